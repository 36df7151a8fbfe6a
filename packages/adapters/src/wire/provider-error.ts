/** A provider's refusal of a request, or its error in the middle of a stream. */
export class ProviderError extends Error {
  override name = 'ProviderError'
  /** The HTTP status, if the request itself was refused. */
  status: number | undefined
  /** What the provider sent. */
  body: unknown

  constructor(body: unknown, status?: number) {
    const said = messageIn(body)
    super(
      status ? `The provider answered ${status}${said ? `: ${said}` : '.'}` : said || 'The provider failed.',
    )
    this.status = status
    this.body = body
  }
}

function messageIn(body: unknown): string {
  if (typeof body === 'string') return body.trim().slice(0, 1000)
  if (Array.isArray(body)) return messageIn(body[0])
  if (typeof body !== 'object' || body === null) return ''
  const { error, message, detail } = body as Record<string, unknown>
  return messageIn(error) || messageIn(message) || messageIn(detail) || messageIn(JSON.stringify(body))
}
