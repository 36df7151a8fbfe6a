/** One member of a JSON object: its name, and its value as it was written. */
export type Member = [name: string, text: string]

/** The members of valid JSON text, with every digit kept. Anything but an object has none. */
export function membersOf(text: string): Member[] {
  const members: Member[] = []
  if (!/^\s*\{/.test(text)) return members
  let depth = 0
  let start = 0
  let name: string | undefined
  for (let at = 0; at < text.length; at++) {
    const mark = text[at]!
    if (mark === '"') {
      while (++at < text.length && text[at] !== '"') if (text[at] === '\\') at++
      continue
    }
    if (depth === 1 && mark === ':') name = JSON.parse(text.slice(start, at)) as string
    else if (depth === 1 && name !== undefined && ',}'.includes(mark))
      members.push([name, text.slice(start, at).trim()])
    if ('{['.includes(mark)) depth++
    if ('}]'.includes(mark)) depth--
    if (depth === 1 && '{:,'.includes(mark)) start = at + 1
  }
  return members
}

/** The JSON text of an object with these members. */
export const objectText = (members: Member[]): string =>
  `{${members.map(([name, text]) => `${JSON.stringify(name)}:${text}`).join()}}`
