import {
  forEachChild,
  parse,
  type AndOr,
  type Command as CommandNode,
  type For,
  type Pipeline,
  type Redirect,
  type Redirection,
  type SyntaxNode,
  type Word as WordNode,
} from 'unbash'
import type { Span } from '../policy/rule.js'
import { after, moved, staying, union, type Directories, type Outcome } from './directories.js'
import { printedBy } from './found.js'
import { launchesOf, ownWords } from './launchers.js'
import { levelsOf } from './levels.js'
import type { Command, Line } from './line.js'
import { createPathBudget, type PathBudget } from './path-budget.js'
import { OF_FILE, OF_TWO_FILES } from './programs/builtins.js'
import { risksOf } from './risks.js'
import { effectOf, readsEnvironment, SINK } from './syntax.js'
import { usageOf } from './usage.js'
import { expand, globsOf, programOf, readWord, spanOf, type Bindings, type Word } from './word.js'

interface Reading extends Line {
  source: string
  nesting: number
  /** How many more characters of loop bodies may be read again. */
  loopBudget: number
  /** How many more words may be read. Those that a launcher hands on count again. */
  wordBudget: number
  pathBudget: PathBudget
  /** Something may have changed a loop's variable. */
  setsVariables: boolean
}

/** What surrounds a part of the line. */
interface Scope {
  /** Where in the whole line a parsed node is. */
  locate(node: { pos: number; end: number }): Span
  /** How many launchers it is inside. */
  depth: number
  bindings: Bindings
  fed: boolean
  /** The paths that are piped to it, when that is all that is. */
  input?: string[]
  /** The here-document that a command is given, when its text is known. */
  document?: Word
  indirect: boolean
}

/** Each level of nesting parses its text again, so these bound the time that one line can take. */
export const MAX_LENGTH = 32_768
const MAX_WORDS = 20_000
const MAX_NESTING = 100
const MAX_LAUNCH_DEPTH = 8
const ASSIGNMENT = /^[^=]+=/
const TAKES_ASSIGNMENTS = /^(cross-env|env|sudo)$/
const SETS_VARIABLES = /^(\.|declare|eval|export|getopts|local|read|readonly|source|typeset|unset|wait)$/
const HARMLESS_ASSIGNMENT = /^((LANG|LC_[A-Z]+)=(C|POSIX|\w+\.(UTF-8|utf8))|(NO|FORCE)_COLOR=\w*)$/
/** Parsers disagree about control characters, and about an expansion that is continued on the next line. */
const DISPUTED = /[^\P{Cc}\t\n]|\$\\\n/u

/** Parses a line of Bash. It never throws: what can't be read becomes a hazard. */
export function readLine(source: string): Line {
  const reading: Reading = {
    source,
    nesting: 0,
    loopBudget: MAX_LENGTH,
    wordBudget: MAX_WORDS,
    pathBudget: createPathBudget(),
    setsVariables: false,
    commands: [],
    hazards: [],
    redirections: [],
    hidesCommands: false,
    readsEnvironment: false,
    losesDirectory: false,
  }
  const locate: Scope['locate'] = ({ pos, end }) => ({ start: pos, end })
  const whole = { start: 0, end: source.length }
  try {
    if (source.length > MAX_LENGTH) unread(reading, whole)
    else
      readScript(reading, source, { locate, depth: 0, bindings: new Map(), fed: false, indirect: false }, [
        '.',
      ])
  } catch {
    // Deep enough nesting overflows the stack.
    unread(reading, whole)
  }
  return reading
}

let latest: { source: string; line: Line } | undefined

/** One decision asks about the same line once for each rule, so the latest parse is kept. */
export function lineOf(source: string): Line {
  if (latest?.source !== source) latest = { source, line: readLine(source) }
  return latest.line
}

function unread(reading: Reading, { start, end }: Span): void {
  reading.hazards.push({ start, end, effect: 'runs' })
  reading.hidesCommands = reading.setsVariables = true
}

const leaves = (before: Directories, { ok, failed }: Outcome): boolean =>
  [...ok, ...failed].some((folder) => !before.includes(folder))

function readScript(reading: Reading, script: string, scope: Scope, at: Directories): Outcome {
  const tree = parse(script)
  if (DISPUTED.test(script) || tree.errors?.length)
    unread(reading, scope.locate({ pos: 0, end: script.length }))
  return visit(reading, tree, scope, at)
}

function visit(reading: Reading, node: SyntaxNode, scope: Scope, at: Directories): Outcome {
  const span = scope.locate(node)
  const effect = reading.nesting > MAX_NESTING ? 'runs' : effectOf(node)
  if (effect === 'runs') unread(reading, span)
  else if (effect) {
    const redirects = node.type === 'Redirect' && node.operator !== '<'
    reading.hazards.push({ ...span, effect, redirects })
    reading.setsVariables ||= !redirects
  }
  if (reading.nesting > MAX_NESTING) return staying(at)
  reading.readsEnvironment ||= readsEnvironment(node, scope.bindings)
  reading.nesting++
  const outcome = follow(reading, node, scope, at)
  reading.nesting--
  return outcome
}

/** Reads what is inside a node in the order that Bash runs it, to know each command's folder. */
function follow(reading: Reading, node: SyntaxNode, scope: Scope, at: Directories): Outcome {
  switch (node.type) {
    case 'Command':
      return readCommand(reading, node, scope, at)
    case 'AndOr':
      return readAndOr(reading, node, scope, at)
    case 'Pipeline':
      return readPipeline(reading, node, scope, at)
    case 'Script':
    case 'CompoundList':
      return node.commands.reduce(
        (last, next) => visit(reading, next, scope, union(last.ok, last.failed)),
        staying(at),
      )
    case 'Statement': {
      const outcome = visit(reading, node.command, scope, at)
      return node.background ? staying(at) : outcome
    }
    case 'Subshell':
      visit(reading, node.body, scope, at)
      return staying(at)
    case 'CommandExpansion':
    case 'ProcessSubstitution': {
      // Positions in a script between escaped backticks index its decoded text, not the line.
      const locate = node.script?.source === undefined ? scope.locate : () => scope.locate(node)
      const inner = { ...scope, locate, input: undefined, fed: scope.fed || node.text.startsWith('>') }
      const outcome = node.script && visit(reading, node.script, inner, at)
      // `${ …; }` runs in the shell itself.
      if (outcome && node.text.startsWith('${')) reading.losesDirectory ||= leaves(at, outcome)
      return staying(at)
    }
    case 'Redirected': {
      for (const redirect of node.redirects) visit(reading, redirect, scope, at)
      const { ok, failed } = visit(reading, node.command, withInput(scope, node.redirects), at)
      return { ok, failed: union(failed, at) }
    }
    case 'Redirect':
      readRedirect(reading, node, scope, at)
      break
    case 'TestUnary':
      // In `[[ ]]`, `-a` is never "and".
      if (node.operator === '-a' || OF_FILE.test(node.operator))
        readFileTest(reading, node, [node.operand], scope, at)
      break
    case 'TestBinary':
      if (OF_TWO_FILES.test(node.operator)) readFileTest(reading, node, [node.left, node.right], scope, at)
      break
    case 'For':
      return readFor(reading, node, scope, at)
    case 'Select':
      reading.setsVariables = true
  }
  // Any branch may be taken, or not.
  let reached = at
  forEachChild(node, (child) => {
    const { ok, failed } = visit(
      reading,
      child,
      scope.input ? { ...scope, input: undefined } : scope,
      reached,
    )
    reached = union(reached, ok, failed)
  })
  if (/^(While|Select|ArithmeticFor|Function)$/.test(node.type))
    reading.losesDirectory ||= leaves(at, staying(reached))
  return staying(reached)
}

function readAndOr(reading: Reading, { commands, operators }: AndOr, scope: Scope, at: Directories): Outcome {
  let { ok, failed } = visit(reading, commands[0]!, scope, at)
  for (const [index, command] of commands.slice(1).entries()) {
    const isAnd = operators[index] === '&&'
    const next = visit(reading, command, scope, isAnd ? ok : failed)
    ok = isAnd ? next.ok : union(ok, next.ok)
    failed = isAnd ? union(failed, next.failed) : next.failed
  }
  return { ok, failed }
}

function readPipeline(
  reading: Reading,
  { commands, operators }: Pipeline,
  scope: Scope,
  at: Directories,
): Outcome {
  let last = staying(at)
  let inner = scope
  for (const [index, node] of commands.entries()) {
    const count = reading.commands.length
    last = visit(reading, node, inner, at)
    const command = reading.commands[count]
    const isSimple =
      node.type === 'Command' &&
      operators[index] === '|' &&
      node.redirects.every(
        ({ target }: Redirection & { target?: { text: string } }) => target?.text === '/dev/null',
      )
    const paths = command?.usage.paths.flatMap(({ words }) => words.slice(-1))
    const input =
      isSimple && command?.usage.plain && !command.assignments.length
        ? printedBy(command.words, paths!, inner.input)
        : undefined
    inner = { ...scope, fed: true, input }
  }
  // Some shells run the last command of a pipeline in the shell itself.
  return staying(union(at, last.ok, last.failed))
}

/** Reads the body once for each item, with the variable known. */
function readFor(reading: Reading, node: For, scope: Scope, at: Directories): Outcome {
  const name = node.name.text
  for (const word of node.wordlist ?? []) visit(reading, word, scope, at)
  const items =
    node.wordlist?.flatMap((word) => expand(readWord(word, scope.locate(word), scope.bindings))) ?? []
  reading.setsVariables ||= scope.bindings.has(name)
  reading.loopBudget -= items.length * (node.body.end - node.body.pos)
  const isKnown =
    items.length > 0 &&
    reading.loopBudget > 0 &&
    items.every((item) => globsOf(item) && !item.splits && item.text[0] !== '~')
  const readBody = (item?: Word): void => {
    const bindings = new Map(scope.bindings)
    if (item) bindings.set(name, item)
    else bindings.delete(name)
    const outcome = visit(reading, node.body, { ...scope, bindings, input: undefined }, at)
    reading.losesDirectory ||= leaves(at, outcome)
  }
  if (isKnown && !reading.setsVariables) for (const item of items) readBody(item)
  if (!isKnown || reading.setsVariables) readBody()
  return staying(at)
}

function readRedirect(reading: Reading, node: Redirect, scope: Scope, directories: Directories): void {
  if (!node.target) return unread(reading, scope.locate(node))
  const word = readWord(node.target, scope.locate(node.target), scope.bindings)
  const isStream = word.exact
    ? SINK.test(word.text) || (node.operator.endsWith('&') && /^(\d+-?|-)$/.test(word.text))
    : node.target.parts?.length === 1 && node.target.parts[0]!.type === 'ProcessSubstitution'
  const accesses =
    node.operator === '<>'
      ? (['read', 'write'] as const)
      : ([node.operator[0] === '<' ? 'read' : 'write'] as const)
  const globs = isStream ? [] : (globsOf(word) ?? [undefined])
  for (const glob of isStream || reading.pathBudget.spend(globs) ? globs : [undefined]) {
    for (const access of accesses)
      reading.redirections.push({ ...scope.locate(node), path: { words: [word], glob, access }, directories })
  }
}

/** The shell itself looks at the files of a `[[ ]]`, as it opens those of a redirection. */
function readFileTest(
  reading: Reading,
  test: SyntaxNode,
  files: WordNode[],
  scope: Scope,
  directories: Directories,
): void {
  for (const file of files) {
    const word = readWord(file, scope.locate(file), scope.bindings)
    const globs = globsOf(word) ?? [undefined]
    for (const glob of reading.pathBudget.spend(globs) ? globs : [undefined])
      reading.redirections.push({
        ...scope.locate(test),
        path: { words: [word], glob, access: 'read' },
        directories,
      })
  }
}

function withInput(scope: Scope, redirects: readonly Redirection[]): Scope {
  const feeds = redirects.some(
    (redirect) =>
      redirect.operator[0] === '<' &&
      !(redirect.type === 'Redirect' && redirect.target?.text === '/dev/null'),
  )
  return feeds ? { ...scope, fed: true, input: undefined } : scope
}

function documentOf({ redirects: [only, other] }: CommandNode, { locate }: Scope): Word | undefined {
  if (other || only?.type !== 'HereDoc' || only.descriptor) return undefined
  if (!only.delimiter?.quoted && /[$`\\]/.test(only.body.text)) return undefined
  return { ...locate(only), text: only.body.text, tail: '', exact: true, splits: false }
}

function readCommand(reading: Reading, node: CommandNode, scope: Scope, at: Directories): Outcome {
  const { locate, bindings } = scope
  const assignments = node.prefix.flatMap((item) =>
    item.type === 'Assignment' ? readWord(item, locate(item)) : [],
  )
  const args = node.args.map((word) => readWord(word, locate(word), bindings))
  const words = node.name ? [readWord(node.name, locate(node.name)), ...args] : []
  // A plain `sh` reads `a &>file b` as two commands.
  const lastWord = node.args.at(-1)?.pos ?? 0
  if (node.redirects.some(({ operator, pos }) => operator.startsWith('&') && pos < lastWord))
    unread(reading, locate(node))
  // Code after an `exit` may never run, but is still judged.
  const here = at.length ? at : [undefined]
  addCommand(
    reading,
    { assigned: assignments, words },
    { ...withInput(scope, node.redirects), document: documentOf(node, scope) },
    here,
  )
  forEachChild(node, (child) => void visit(reading, child, scope, here))
  const exits =
    words[0]?.text === 'exit' && args.length < 2 && args.every(({ exact }) => exact) && !node.redirects.length
  return exits ? staying([]) : after(words, here)
}

function addCommand(
  reading: Reading,
  { assigned, words, launcher }: { assigned: Word[]; words: Word[]; launcher?: Command },
  scope: Scope,
  directories: Directories,
): void {
  const [name] = words
  if (!name) {
    if (assigned.length > 0) reading.hazards.push({ ...spanOf(assigned), effect: 'changes' })
    reading.setsVariables ||= assigned.length > 0
    return
  }
  reading.wordBudget -= words.length
  const isTooMuch = reading.wordBudget < 0 || scope.depth > MAX_LAUNCH_DEPTH
  // A package runner hands a name with spaces in it to a shell.
  if (!name.exact || (launcher && /[\s;&|$`]/.test(name.text)) || isTooMuch)
    return unread(reading, spanOf(words))
  const levels = levelsOf(words)
  const launches = launchesOf(words, levels, scope.input)
  const risks = risksOf(levels)
  const command: Command = {
    assignments: assigned.filter((word) => !word.exact || !HARMLESS_ASSIGNMENT.test(word.text)),
    words: withoutPagerOption(words),
    risks,
    usage: usageOf(ownWords(words, launches), risks, reading.pathBudget, scope.document),
    directories,
    fed: scope.fed,
    isLauncher: !!launches,
    transparent:
      !!launches?.length &&
      /^[a-z]+$|^\/(usr\/)?bin\/[a-z]+$/.test(name.text) &&
      launches.every((launch) => launch !== 'unknown' && launch.transparent),
    runsFile: launches?.length === 0 && !levels.at(-1)!.entry.launches,
    launcher,
    launched: [],
    indirect: scope.indirect,
  }
  reading.commands.push(command)
  launcher?.launched.push(command)
  reading.hidesCommands ||= risks.some(({ effect }) => effect === 'runs')
  reading.setsVariables ||= reading.hidesCommands || SETS_VARIABLES.test(name.text)
  if (launcher) reading.losesDirectory ||= leaves(directories, after(words, directories))

  const indirect = scope.indirect || !command.transparent || command.assignments.length > 0
  const inner = { ...scope, depth: scope.depth + 1, input: undefined, document: undefined, indirect }
  for (const launch of launches ?? []) {
    if (launch === 'unknown') {
      unread(reading, spanOf(words))
      continue
    }
    const at = (launch.moves ?? []).reduce(moved, directories)
    if ('script' in launch) {
      const outcome = readLaunchedScript(reading, launch.script, inner, at)
      if (name.text === 'eval') reading.losesDirectory ||= leaves(at, outcome)
    } else {
      const assigns = TAKES_ASSIGNMENTS.test(programOf(name))
      const first = launch.command.findIndex((word) => !assigns || word.splits || !ASSIGNMENT.test(word.text))
      const count = first < 0 ? launch.command.length : first
      const parts = {
        assigned: launch.command.slice(0, count),
        words: launch.command.slice(count),
        launcher: command,
      }
      addCommand(reading, parts, inner, at)
    }
  }
}

function readLaunchedScript(reading: Reading, words: Word[], scope: Scope, at: Directories): Outcome {
  const span = spanOf(words)
  if (words.some((word) => !word.exact)) {
    unread(reading, span)
    return staying(at)
  }
  const script = words.map((word) => word.text).join(' ')
  const found = reading.source.slice(span.start, span.end).indexOf(script)
  const offset = span.start + found
  const locate: Scope['locate'] = ({ pos, end }) =>
    found < 0 ? span : { start: offset + pos, end: offset + end }
  return readScript(reading, script, { ...scope, locate, bindings: new Map() }, at)
}

/** `git --no-pager log` is `git log`. */
function withoutPagerOption(words: Word[]): Word[] {
  const option = words[1]
  return programOf(words[0]!) === 'git' && option?.exact && option.text === '--no-pager'
    ? words.toSpliced(1, 1)
    : words
}
