/** A prompt's address, if it is one that may be opened: any other scheme could run code or start a program. */
export function webAddress(text: string | undefined): URL | undefined {
  try {
    const address = new URL(text ?? '')
    return /^https?:$/.test(address.protocol) ? address : undefined
  } catch {
    return undefined
  }
}
