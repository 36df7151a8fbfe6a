import { FIND_LAUNCHES } from './launchers.js'
import { subcommandIndex } from './subcommand.js'
import type { Effect } from './syntax.js'
import { riskyAwkPrograms, riskySedScripts } from './text-programs.js'
import { couldBe, couldBeFlag, programOf, type Word } from './word.js'

/** A word that makes a command do more than its name says. A rule covers it only by naming it. */
export interface Risk {
  word: Word
  effect: Effect
}

type Finder = (args: Word[]) => Word[]
type Finders = Partial<Record<Effect, Finder>>

/** Whether a word could be a flag: in a cluster (`-ro`), shortened (`--out`) or with its value attached. */
function couldSet(word: Word, flag: string): boolean {
  if (!couldBeFlag(word)) return false
  const name = word.text.split('=', 1)[0]!
  const long = name.startsWith('--')
  if (word.splits || (!word.exact && name === word.text && (!long || flag.startsWith(name)))) return true
  if (flag.length === 2) return !long && name.includes(flag[1]!)
  return flag.startsWith('--')
    ? name.length > 2 && flag.startsWith(name)
    : name === flag || name === `-${flag}`
}

function flags(list: string): Finder {
  const names = list.split(' ')
  return (args) => {
    // After an option, `--` may be that option's value rather than the end of the options.
    const end = args.findIndex((word, index) => {
      const before = args[index - 1]
      return word.exact && word.text === '--' && !(before && couldBeFlag(before))
    })
    return args
      .slice(0, end < 0 ? undefined : end)
      .filter((word) => names.some((flag) => couldSet(word, flag)))
  }
}

function oneOf(list: string): Finder {
  return (args) => args.filter((word) => list.split(' ').some((text) => couldBe(word, text)))
}

/** For a filter whose second operand is a file to write. */
function secondOperand(valued: RegExp): Finder {
  return (args) => {
    let optionsEnded = false
    const operands = args.filter((word, index) => {
      if (optionsEnded || !word.exact) return true
      optionsEnded = word.text === '--'
      return !/^-./.test(word.text) && !valued.test(args[index - 1]?.text ?? '')
    })
    return operands.filter((word, index) => index > 0 || !word.exact)
  }
}

/** `test -v 'a[$(…)]'` evaluates the subscript. */
const subscriptTest: Finder = (args) =>
  args.filter((word, index) => {
    const next = args[index + 1]
    return word.splits || (couldBe(word, '-v') && !!next && (!next.exact || next.text.includes('[')))
  })
/** These builtins take variable names, whose subscripts Bash evaluates. */
const variableNames: Finders = {
  changes: (args) => args.filter(({ text }) => /^[A-Z_]/.test(text)),
  runs: (args) =>
    args.filter(({ text, exact }) => /^[^=]*\[|^-\w*[aAin]/.test(text) || (!exact && !text.includes('='))),
}

const GIT_READER: Finders = { changes: flags('--output --ext-diff') }
/** By program, or by program and subcommand. Names that share an entry are joined by commas. */
const FINDERS: Record<string, Finders> = {
  'awk,gawk,mawk,nawk': { runs: riskyAwkPrograms },
  'bat,less,man': { changes: flags('-o -O --log-file'), runs: flags('-P -H --pager --html') },
  'base64,iconv,shuf,tree': { changes: flags('-o -R --output') },
  curl: {
    changes: flags(
      '-o -O -c -D -K -T --output --remote-name-all --config --upload-file --cookie-jar --dump-header --trace-ascii',
    ),
  },
  date: { changes: (args) => flags('-s --set')(args).filter(({ text }) => !text.startsWith('-I')) },
  'declare,export,local,read,readonly,typeset,unset': variableNames,
  'fd,fdfind': { runs: flags('-x -X --exec-batch') },
  file: { changes: flags('-C --compile') },
  find: {
    changes: oneOf(['-delete -fls -fprint -fprint0 -fprintf', ...FIND_LAUNCHES].join(' ')),
    runs: (args) => oneOf(FIND_LAUNCHES.join(' '))(args).filter((word) => !word.exact),
  },
  'git archive': { changes: flags('-o --output'), runs: flags('--exec') },
  'git bisect,git submodule': { runs: oneOf('run foreach') },
  'git blame,git diff,git diff-tree,git log,git rev-list,git shortlog,git show,git stash,git whatchanged':
    GIT_READER,
  'git branch,git tag': { changes: flags('-c -C -d -D -f -m -M --copy --delete --force --move') },
  'git clone': { runs: flags('-c -u --config --template --upload-pack') },
  'git difftool,git rebase': { runs: flags('-x --exec --extcmd') },
  'git fetch,git ls-remote,git pull,git push': { runs: flags('--exec --receive-pack --upload-pack') },
  'git grep': { runs: flags('-O --open-files-in-pager') },
  'git reflog': { changes: (args) => [...oneOf('delete drop expire')(args), ...GIT_READER.changes!(args)] },
  go: { runs: flags('-exec -toolexec -vettool') },
  make: { runs: flags('-E --eval') },
  'npm,pnpm,yarn': { runs: flags('--script-shell --node-options') },
  printf: { runs: (args) => flags('-v')(args.slice(0, 1)) },
  rg: { runs: flags('--pre --hostname-bin') },
  rsync: { runs: flags('-e --rsh --rsync-path') },
  'sed,gsed': { changes: flags('-i -I --in-place'), runs: riskySedScripts },
  sort: { changes: flags('-o --output'), runs: flags('--compress-program') },
  tar: {
    runs: (args) => [
      ...args.slice(0, 1).filter(({ text }) => /^[a-zA-Z]*[IF]/.test(text)),
      ...flags(
        '-I -F --checkpoint-action --info-script --new-volume-script --rsh-command --to-command --use-compress-program',
      )(args),
    ],
  },
  'test,[': { runs: subscriptTest },
  uniq: { changes: secondOperand(/^-[fsw]$/) },
  xxd: { changes: secondOperand(/^-[cglos]$/) },
  yq: { changes: flags('-i -s --inplace --in-place --split-exp') },
}
const BY_NAME = new Map(
  Object.entries(FINDERS).flatMap(([names, finders]) =>
    names.split(',').map((name) => [name, finders] as const),
  ),
)

/** Git's settings can name a program to run, or an alias for any subcommand. */
function riskyGitOptions(options: Word[]): Word[] {
  return options.flatMap((word, index) => {
    if (!word.exact || /^--(config-env|exec-path)/.test(word.text)) return [word]
    const setting = word.text === '-c' ? options[index + 1] : undefined
    return setting && !/^(color\.[\w.]+=\w+|core\.quotepath=\w+|core\.pager=cat)$/i.test(setting.text)
      ? [setting]
      : []
  })
}

/** The words that make, or could expand so as to make, a command write or launch. */
export function risksOf(words: Word[]): Risk[] {
  const program = programOf(words[0]!)
  const at = program === 'git' ? subcommandIndex(words) : 0
  const subcommand = words[at]
  const finders = BY_NAME.get(at > 0 ? `git ${subcommand?.text}` : program)
  const args = words.slice(at + 1)
  const settings = at > 0 ? riskyGitOptions(words.slice(1, at + 1)) : []
  return [
    ...(finders?.changes?.(args) ?? []).map((word): Risk => ({ word, effect: 'changes' })),
    ...[...settings, ...(finders?.runs?.(args) ?? [])].map((word): Risk => ({ word, effect: 'runs' })),
  ]
}
