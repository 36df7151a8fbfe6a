import { cover, type Allowed } from './allow.js'
import { formOf, isSelfContained, wrapped } from './form.js'
import type { Command, Line } from './line.js'
import { keyOf, readPattern } from './pattern.js'
import type { Word } from './word.js'

/** More than this is not one choice that a person can read. */
const MAX_PATTERNS = 5
const MAX_PATTERN_LENGTH = 200

/** A form that destroys, or that runs something unseen, is asked about each time. */
function isOfferable(command: Command, form: Word[]): boolean {
  const inner = wrapped(command)
  const { usage, risks, isLauncher, words } = command
  // An exported variable stands in the grant with its value, as an assignment does.
  const isRisky = risks.some(
    ({ word, effect }) => form.includes(word) && (effect === 'runs' || words[0]!.text !== 'export'),
  )
  if (!usage.offerable || isRisky) return false
  return inner ? isOfferable(inner, form) : !isLauncher || command.runsFile
}

function quote({ text }: Word): string {
  if (/^([\p{L}\p{N}_@%+=:,./~-]+|\[)$/u.test(text)) return text
  const [, name = '', value] = /^(\w+=)?(.*)$/s.exec(text)!
  return `${name}'${value!.replaceAll("'", "'\\''")}'`
}

/** The closed patterns that, with those allowed, cover some commands of a line. Undefined when none would. */
export function patternsFor(line: Line, commands: Command[], allowed: Allowed): string[] | undefined {
  const withAdded = { ...allowed, forms: new Map(allowed.forms) }
  const added: string[] = []
  for (const command of commands) {
    if (!Array.isArray(cover(command, withAdded))) continue
    const form = isSelfContained(line, allowed.isFree) && formOf(command, allowed.isFree)
    if (!form || form.length > MAX_PATTERN_LENGTH || !isOfferable(command, form)) return undefined
    const pattern = form.map(quote).join(' ')
    if (pattern.length > MAX_PATTERN_LENGTH || added.push(pattern) > MAX_PATTERNS) return undefined
    if (readPattern(pattern)?.key !== keyOf(form)) return undefined
    withAdded.forms.set(keyOf(form), pattern)
  }
  return added
}
