import type { PlainCall } from './plain-call.js'

/** More than a line can show. */
export const LINE_LENGTH = 200

/** How much text is read to fill a line, since layout and escapes shrink. */
export const TEXT_READ = 1600

// Stops once the line is full, so that the cost does not grow with the value.
function printStart(value: unknown, room: number): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, Math.max(room, 0)))
  if (!value || typeof value !== 'object') return String(value)
  const list = Array.isArray(value)
  let text = ''
  for (const key of list ? value.keys() : Object.keys(value)) {
    if (text.length >= room) break
    text += (text && ',') + (list ? '' : `${printStart(key, room)}:`)
    text += printStart((value as Record<string, unknown>)[key], room - text.length - 1)
  }
  return list ? `[${text}]` : `{${text}}`
}

/** The start of the arguments as JSON on one line. Text comes first, since it keeps every digit. */
export function condense({ args, argsText }: PlainCall): string {
  const text = argsText
    ? argsText
        .slice(0, TEXT_READ)
        .replace(/("(?:\\.|[^"\\])*"?)|[ \t\r\n]+/g, '$1')
        // Some models escape every letter outside ASCII.
        .replace(/\\\\|\\u(?!00[0-7])([\da-f]{4})/gi, (all, code?: string) =>
          code ? String.fromCharCode(parseInt(code, 16)) : all,
        )
    : printStart(args ?? {}, LINE_LENGTH)
  return text === '{}' ? '' : text
}
