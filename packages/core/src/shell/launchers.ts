import { couldBeFlag, programOf, spanOf, unknownWord, type Word } from './word.js'

/** What a launcher starts: a command, shell source, or something that can't be told. */
export type Launch = { command: Word[] } | { script: Word[] } | 'unknown'

interface Launcher {
  /** Its options, with `=` after each that takes a value. Any other option makes the launch unknown. */
  options?: string
  /** How many operands come before the command. */
  operands?: number
  /** It joins the remaining words and hands them to a shell. */
  script?: boolean
}

const PACKAGE_RUNNER: Launcher = { options: '-y -q -p= --yes --no --no-install --quiet --package=' }
const LAUNCHERS = new Map<string, Launcher>(
  Object.entries({
    builtin: {},
    bunx: PACKAGE_RUNNER,
    busybox: {},
    caffeinate: { options: '-d -i -m -s -u -t= -w=' },
    chroot: { operands: 1 },
    command: { options: '-p' },
    'cross-env': {},
    doas: { options: '-n -u=' },
    env: { options: '- -i -0 -v -u= -C= --ignore-environment --null --unset= --chdir=' },
    eval: { script: true },
    exec: { options: '-c -l' },
    ionice: { options: '-t -c= -n= --class= --classdata=' },
    nice: { options: '-n= --adjustment= -0 -1 -2 -3 -4 -5 -6 -7 -8 -9' },
    nohup: {},
    npx: PACKAGE_RUNNER,
    setsid: { options: '-c -f -w --fork --wait' },
    ssh: { options: '-4 -6 -n -q -t -T -v -i= -l= -p=', operands: 1, script: true },
    stdbuf: { options: '-i= -o= -e= --input= --output= --error=' },
    sudo: { options: '-E -H -S -b -k -n -g= -p= -u= --preserve-env --non-interactive --group= --user=' },
    taskset: { options: '-a -c', operands: 1 },
    time: { options: '-l -p -v -f= --portability --verbose --format=' },
    timeout: {
      options: '-v -k= -s= --foreground --preserve-status --verbose --kill-after= --signal=',
      operands: 1,
    },
    watch: { options: '-b -c -d -e -g -p -t -n= --color --differences --no-title --interval=', script: true },
    xargs: {
      options:
        '-0 -r -t -x -a= -d= -E= -I= -L= -n= -P= -s= --null --no-run-if-empty --verbose --arg-file= --delimiter= --max-args= --max-procs=',
    },
    'bundle exec': {},
    'npm exec': PACKAGE_RUNNER,
    'pnpm dlx': {},
    'pnpm exec': {},
    'poetry run': {},
    'uv run': { options: '-q --frozen --locked --no-sync --with= --python=' },
    'yarn dlx': {},
    'yarn exec': { script: true },
  } satisfies Record<string, Launcher>),
)
const SHELL = /^(ba|da|a|k|z)?sh$/
const SHELL_OPTIONS = '-c -e -l -n -u -v -x -o= --login --noprofile --norc'
/** These run commands too, by grammars that are not read here. */
const UNREAD =
  /^(alias|at|batch|bind|chrt|cmd|compgen|complete|csh|enable|entr|fakeroot|fc|fish|flock|gdb|hash|let|ltrace|mapfile|nsenter|parallel|pkexec|powershell|pwsh|readarray|runuser|screen|script|sg|strace|su|systemd-run|tcsh|tmux|trap|unbuffer|unshare|valgrind|wsl|xvfb-run)$/
/** The actions with which `find` starts a command. */
export const FIND_LAUNCHES = ['-exec', '-execdir', '-ok', '-okdir']

/** What a command launches, or undefined when it is no launcher. */
export function launchesOf(words: Word[]): Launch[] | undefined {
  const program = programOf(words[0]!)
  const args = words.slice(1)
  if (UNREAD.test(program)) return ['unknown']
  if (SHELL.test(program)) return launchesOfShell(args)
  if (program === 'source' || program === '.') return launchesOfFile(args[0])
  if (program === 'find') return launchesOfFind(args)
  if (program === 'command' && args[0]?.exact && /^-[vV]$/.test(args[0].text)) return []

  const launcher = LAUNCHERS.get(program) ?? LAUNCHERS.get(`${program} ${args.shift()?.text}`)
  if (!launcher) return undefined
  const parsed = parseOptions(args, launcher.options)
  const operands = parsed?.rest.splice(0, launcher.operands ?? 0)
  if (!parsed || operands?.some((word) => !word.exact)) return ['unknown']
  const { rest, options } = parsed
  if (rest.length === 0) return []
  if (launcher.script) return [{ script: rest }]
  if (program !== 'xargs') return [{ command: rest }]
  const placeholder = options.get('-I')
  const input = unknownWord(spanOf(rest), '', true)
  return [{ command: placeholder === undefined ? [...rest, input] : fill(rest, placeholder) }]
}

function launchesOfShell(args: Word[]): Launch[] {
  if (args.length === 1 && args[0]!.exact && args[0]!.text === '--version') return []
  const parsed = parseOptions(args, SHELL_OPTIONS)
  const first = parsed?.rest[0]
  if (!first || first.text.startsWith('+')) return ['unknown']
  return parsed.options.has('-c') ? [{ script: [first] }] : launchesOfFile(first)
}

/** A rule can name a script file, but not source that arrives through a pipe. */
function launchesOfFile(file: Word | undefined): Launch[] {
  return file?.exact && !/^-|(^|\/)(dev|proc)\//.test(file.text) ? [] : ['unknown']
}

function launchesOfFind(args: Word[]): Launch[] | undefined {
  const launches: Launch[] = []
  let command: Word[] | undefined
  for (const word of args) {
    if (!command) {
      if (word.exact && FIND_LAUNCHES.includes(word.text)) command = []
    } else if (word.exact && (word.text === ';' || (word.text === '+' && command.at(-1)?.text === '{}'))) {
      launches.push(command.length > 0 ? { command: fill(command, '{}') } : 'unknown')
      command = undefined
    } else command.push(word)
  }
  if (command) launches.push('unknown')
  return launches.length > 0 ? launches : undefined
}

/** Marks the words into which a launcher puts its input. */
function fill(words: Word[], placeholder: string): Word[] {
  return words.map((word) => {
    const at = word.text.indexOf(placeholder)
    return at < 0 && word.exact ? word : unknownWord(word, word.text.slice(0, Math.max(at, 0)), word.splits)
  })
}

/** Splits leading options from the rest, as `getopt` does. Undefined when one of them is not known. */
function parseOptions(args: Word[], spec = ''): { options: Map<string, string>; rest: Word[] } | undefined {
  const known = spec.split(' ')
  const options = new Map<string, string>()
  let index = 0
  while (index < args.length && couldBeFlag(args[index]!)) {
    const { text, exact } = args[index++]!
    if (!exact) return undefined
    if (text === '--') break
    const long = text === '-' || text.startsWith('--')
    const names = long ? text.split('=', 1) : [...text.slice(1)].map((letter) => `-${letter}`)
    for (const [position, name] of names.entries()) {
      if (known.includes(name)) {
        options.set(name, '')
        continue
      }
      if (!known.includes(`${name}=`)) return undefined
      const attached = long ? text !== name : position < names.length - 1
      const next = attached ? undefined : args[index++]
      if (!attached && !next?.exact) return undefined
      options.set(name, next?.text ?? text.slice(long ? name.length + 1 : position + 2))
      break
    }
  }
  return { options, rest: args.slice(index) }
}
