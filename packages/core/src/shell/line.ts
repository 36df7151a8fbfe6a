import { forEachChild, parse, type Command as CommandNode, type SyntaxNode } from 'unbash'
import type { Span } from '../policy/rule.js'
import { risksOf, type Risk } from './flags.js'
import { launchesOf } from './launchers.js'
import { effectOf, type Effect } from './syntax.js'
import { programOf, readWord, spanOf, type Word } from './word.js'

/** One program that a line starts. */
export interface Command {
  /** The `NAME=value` words before it, apart from harmless ones. */
  assignments: Word[]
  /** Its name, then its arguments. */
  words: Word[]
  risks: Risk[]
  isLauncher: boolean
  /** The command whose arguments these words are, as `timeout` is in `timeout 5 ls`. */
  launcher: Command | undefined
  launched: Command[]
}

/** A part of a line that no rule can cover. */
export interface Hazard extends Span {
  effect: Effect
}

/** Everything that a line of Bash does, wherever in it that is written. */
export interface Line {
  commands: Command[]
  hazards: Hazard[]
}

interface Reading extends Line {
  source: string
  nesting: number
}

/** Where in the whole line a parsed node is. */
type Locate = (node: { pos: number; end: number }) => Span

/** Each level of nesting parses its text again, so these bound the time that one line can take. */
const MAX_LENGTH = 32_768
const MAX_NESTING = 100
const MAX_LAUNCH_DEPTH = 8
const ASSIGNMENT = /^[^=]+=/
const TAKES_ASSIGNMENTS = /^(cross-env|env|sudo)$/
const HARMLESS_ASSIGNMENT = /^((LANG|LC_[A-Z]+)=(C|POSIX|\w+\.(UTF-8|utf8))|(NO|FORCE)_COLOR=\w*)$/
/** Parsers disagree about control characters, and about an expansion that is continued on the next line. */
const DISPUTED = /[^\P{Cc}\t\n]|\$\\\n/u

/** Parses a line of Bash. It never throws: what can't be read becomes a hazard. */
export function readLine(source: string): Line {
  const reading: Reading = { source, nesting: 0, commands: [], hazards: [] }
  const unread: Hazard = { start: 0, end: source.length, effect: 'runs' }
  if (source.length > MAX_LENGTH) return { commands: [], hazards: [unread] }
  try {
    readScript(reading, source, ({ pos, end }) => ({ start: pos, end }), 0)
  } catch {
    // Deep enough nesting overflows the stack.
    reading.hazards.push(unread)
  }
  return reading
}

function readScript(reading: Reading, script: string, locate: Locate, depth: number): void {
  const tree = parse(script)
  if (DISPUTED.test(script) || tree.errors?.length) {
    reading.hazards.push({ ...locate({ pos: 0, end: script.length }), effect: 'runs' })
  }
  visit(reading, tree, locate, depth)
}

function visit(reading: Reading, node: SyntaxNode, locate: Locate, depth: number): void {
  if (reading.nesting > MAX_NESTING) {
    reading.hazards.push({ ...locate(node), effect: 'runs' })
    return
  }
  reading.nesting++
  const effect = effectOf(node)
  if (effect) reading.hazards.push({ ...locate(node), effect })
  if (node.type === 'Command') readCommand(reading, node, locate, depth)
  // Positions in a script between escaped backticks index its decoded text, not the line.
  const decoded = 'script' in node && node.script?.source !== undefined
  forEachChild(node, (child) => visit(reading, child, decoded ? () => locate(node) : locate, depth))
  reading.nesting--
}

function readCommand(reading: Reading, node: CommandNode, locate: Locate, depth: number): void {
  const assignments = node.prefix.flatMap((item) =>
    item.type === 'Assignment' ? readWord(item, locate(item)) : [],
  )
  const words = node.name ? [node.name, ...node.args].map((word) => readWord(word, locate(word))) : []
  // A plain `sh` reads `a &>file b` as two commands.
  const lastWord = node.args.at(-1)?.pos ?? 0
  if (node.redirects.some(({ operator, pos }) => operator.startsWith('&') && pos < lastWord)) {
    reading.hazards.push({ ...locate(node), effect: 'runs' })
  }
  addCommand(reading, assignments, words, undefined, depth)
}

function addCommand(
  reading: Reading,
  assigned: Word[],
  words: Word[],
  launcher: Command | undefined,
  depth: number,
): void {
  const [name] = words
  if (!name) {
    if (assigned.length > 0) reading.hazards.push({ ...spanOf(assigned), effect: 'changes' })
    return
  }
  // A package runner hands a name with spaces in it to a shell.
  if (!name.exact || (launcher && /[\s;&|$`]/.test(name.text)) || depth > MAX_LAUNCH_DEPTH) {
    reading.hazards.push({ ...spanOf(words), effect: 'runs' })
    return
  }
  const launches = launchesOf(words)
  const command: Command = {
    assignments: assigned.filter((word) => !word.exact || !HARMLESS_ASSIGNMENT.test(word.text)),
    words: withoutPagerOption(words),
    risks: risksOf(words),
    isLauncher: !!launches,
    launcher,
    launched: [],
  }
  reading.commands.push(command)
  launcher?.launched.push(command)
  for (const launch of launches ?? []) {
    if (launch === 'unknown') reading.hazards.push({ ...spanOf(words), effect: 'runs' })
    else if ('script' in launch) readLaunchedScript(reading, launch.script, depth + 1)
    else {
      const assigns = TAKES_ASSIGNMENTS.test(programOf(name))
      const at = launch.command.findIndex((word) => !assigns || word.splits || !ASSIGNMENT.test(word.text))
      const count = at < 0 ? launch.command.length : at
      addCommand(reading, launch.command.slice(0, count), launch.command.slice(count), command, depth + 1)
    }
  }
}

function readLaunchedScript(reading: Reading, words: Word[], depth: number): void {
  const span = spanOf(words)
  if (words.some((word) => !word.exact)) {
    reading.hazards.push({ ...span, effect: 'runs' })
    return
  }
  const script = words.map((word) => word.text).join(' ')
  const at = reading.source.slice(span.start, span.end).indexOf(script)
  const offset = span.start + at
  readScript(
    reading,
    script,
    ({ pos, end }) => (at < 0 ? span : { start: offset + pos, end: offset + end }),
    depth,
  )
}

/** `git --no-pager log` is `git log`. */
function withoutPagerOption(words: Word[]): Word[] {
  const option = words[1]
  return programOf(words[0]!) === 'git' && option?.exact && option.text === '--no-pager'
    ? words.toSpliced(1, 1)
    : words
}
