import { parseExact } from './parser.js'
import { isSameJson } from './same-json.js'

/** Whether two argument texts say the same, to the last digit. Blank text means `{}`, and broken text equals only itself. */
export function isSameJsonText(first: string, second: string): boolean {
  try {
    return first === second || isSameJson(parseExact(first.trim() || '{}'), parseExact(second.trim() || '{}'))
  } catch {
    return false
  }
}
