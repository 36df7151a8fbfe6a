import { parse } from 'unbash'
import { readLine, type Command } from './line.js'

const MAX_REMEMBERED = 5000
const remembered = new Map<string, Command | undefined>()

function parsePattern(pattern: string): Command | undefined {
  const { commands, errors } = parse(pattern)
  const node = commands[0]?.command
  if (errors?.length || commands.length !== 1 || node?.type !== 'Command' || node.redirects.length > 0)
    return undefined
  const [command] = readLine(pattern).commands
  const isPlain = command && [...command.assignments, ...command.words].every((word) => word.exact)
  return isPlain && command.words[0]!.start === node.name?.pos ? command : undefined
}

/** The command that a rule's pattern spells, or undefined when it is not one command of plain words. */
export function readPattern(pattern: string): Command | undefined {
  // Every call is held against every rule, so parsing a pattern each time would be most of a decision.
  if (remembered.size > MAX_REMEMBERED) remembered.clear()
  if (!remembered.has(pattern)) remembered.set(pattern, parsePattern(pattern))
  return remembered.get(pattern)
}
