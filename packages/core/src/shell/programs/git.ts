import type { Word } from '../word.js'
import { anyOf, flags, like, oneOf, type Finder } from './finders.js'
import { letters, type Program, type Programs } from './program.js'

const DIFF = `${letters('bMpRsuwz')} -U=number --cached --check --color --diff-filter= --exit-code --ignore-all-space
  --ignore-space-change --name-only --name-status --no-color --no-ext-diff --no-patch --no-renames --numstat --patch
  --minimal --no-prefix --patience --quiet --raw --relative --shortstat --find-renames --function-context -W --compact-summary --staged --stat --summary --unified --word-diff`
const LOG = `${DIFF} -# -i -n= -G= -S= --abbrev-commit --after= --all --author= --before= --branches --count --date=
  --decorate --first-parent --follow --format --graph --grep= --left-right --max-count= --merges --no-decorate
  --no-merges --no-walk --oneline --full-history --topo-order --date-order --pickaxe-regex -E --regexp-ignore-case --pretty --reverse --since= --skip= --tags --until=`
const WRITES_OUTPUT = flags('--output --ext-diff')
const REMOTE_PROGRAM = flags('--exec --receive-pack --upload-pack')
const MOVES_REF = flags('-c -C -d -D -f -m -M --copy --delete --force --move')

const reader = (options: string, more?: Program): Program => ({
  plain: true,
  here: true,
  operands: ['spec'],
  options,
  ...more,
})

/** Git's settings can name a program to run, or an alias for any subcommand. */
function riskySettings(args: Word[]): Word[] {
  const risky: Word[] = []
  for (let index = 0; index < args.length; index++) {
    const word = args[index]!
    if (!word.exact || /^--(config-env|exec-path)/.test(word.text)) risky.push(word)
    if (!word.text.startsWith('-')) break
    const value =
      /^(-[Cc]|--(attr-source|config-env|git-dir|namespace|work-tree))$/.test(word.text) && args[++index]
    if (!value) continue
    const isHarmless = /^(color\.[\w.]+=\w+|core\.quotepath=\w+|core\.pager=cat)$/i.test(value.text)
    if (!value.exact || (word.text === '-c' && !isHarmless)) risky.push(value)
  }
  return risky
}

/** Given paths rather than a branch, `git checkout` discards their changes. */
const checkedOutPaths: Finder = (args) => {
  if (args.some(({ text }) => text === '-b')) return []
  const operands = args.filter(({ text }) => !text.startsWith('-'))
  return operands.filter(
    ({ text, exact }, index) => index > 0 || !exact || /^[.:]|\.[a-z]\w*$|\/$|\*/i.test(text),
  )
}

/** Git, and the command line of GitHub. */
export const GIT_PROGRAMS: Programs = {
  git: {
    options:
      '-C=dir -P --no-pager -c=named --attr-source=named --config-env=named --git-dir=named --namespace=named --work-tree=named',
    needsOperand: true,
    runs: riskySettings,
  },
  'git status': reader(
    `${letters('bsvz')} -u -uall -uno --branch --ignored --porcelain --short --untracked-files`,
  ),
  'git diff,diff-tree': reader(`${DIFF} -r --no-commit-id`, { changes: WRITES_OUTPUT }),
  'git log,rev-list,show,whatchanged': reader(LOG, { changes: WRITES_OUTPUT }),
  'git shortlog': reader('-e -n -s --all --no-merges --since=', { changes: WRITES_OUTPUT }),
  'git blame': reader('-e -l -s -w -L= --date= --line-porcelain --porcelain', { changes: WRITES_OUTPUT }),
  'git grep': reader(
    `${letters('cEFhHiIlLnoPqvw')} ${letters('ABCe', '=')} --cached --count --files-with-matches --heading --ignore-case --line-number --name-only`,
    { operands: ['text', 'spec'], instead: '-e', runs: flags('-O --open-files-in-pager') },
  ),
  'git ls-files,ls-tree': reader(
    `${letters('cdmorstz')} --cached --exclude-standard --modified --name-only --others`,
  ),
  'git cat-file,check-ignore,describe,merge-base,rev-parse,show-ref': reader(
    `-p -s -t -v --abbrev --abbrev-ref --always --dirty --git-dir --is-ancestor --is-inside-work-tree --short
      --show-toplevel --tags --verify`,
  ),
  'git branch': reader(
    '-a -r -v --all --contains! --list! --merged! --no-merged! --remotes --show-current --sort=',
    {
      operands: ['named'],
      changes: MOVES_REF,
    },
  ),
  'git branch --contains,--list,--merged,--no-merged': reader('-a -r -v --all --remotes --sort='),
  'git tag': reader('--sort=', { operands: ['named'], changes: MOVES_REF }),
  'git tag -l,--list': reader('--sort=', { operands: ['text'] }),
  'git remote': reader('-v --verbose', {
    operands: undefined,
    changes: oneOf('prune remove rename rm set-url'),
  }),
  'git reflog': reader('-# -n= --date= --oneline', {
    operands: undefined,
    changes: anyOf(oneOf('delete drop expire'), WRITES_OUTPUT),
  }),
  'git stash': { options: '-q -m=', changes: anyOf(oneOf('clear drop'), WRITES_OUTPUT) },
  'git stash list,show': reader(DIFF),
  'git stash push': { options: '-q -m= --message= -u! --include-untracked!', operands: ['use'] },
  'git worktree': { changes: anyOf(oneOf('prune remove'), flags('-f --force')) },
  'git worktree list': reader('--porcelain'),

  'git add': { options: '-A -u -v -N --all --update --verbose', operands: ['use'] },
  'git commit': {
    options: '-a -q -s -v -m= -F=read --all --message= --file=read --quiet --signoff --no-edit --amend!',
    operands: ['use'],
    input: true,
  },
  'git mv': { options: '-v', operands: ['use'], changes: flags('-f --force') },
  'git checkout': {
    options: '-q -b!=',
    operands: ['named'],
    changes: anyOf(oneOf('--'), flags('-B -f -p --force --ours --patch --theirs'), checkedOutPaths),
  },
  'git switch': {
    options: '-q -c!=',
    operands: ['named'],
    changes: flags('-C -f --discard-changes --force-create'),
  },
  'git restore': {
    changes: (args) =>
      args.some(({ text }) => /^(-S|--staged)$/.test(text)) ? flags('-W --worktree')(args) : args,
  },
  'git restore --staged': { operands: ['use'] },
  'git reset': { changes: flags('--hard --keep --merge') },
  'git clean': { changes: flags('-f -i --force --interactive') },
  'git rm': { changes: flags('-f -r --force') },
  'git gc,prune': { changes: flags('--prune --expire') },
  'git update-ref': { changes: (args) => args },
  'git push': {
    options: '-q -v',
    operands: ['named'],
    changes: anyOf(
      flags('-d -f --all --delete --force-if-includes --force-with-lease --mirror --prune'),
      like(/^[+:]/),
    ),
    runs: REMOTE_PROGRAM,
  },
  'git fetch,ls-remote,pull': { options: '-q -v', operands: ['named'], runs: REMOTE_PROGRAM },
  'git archive': { changes: flags('-o --output'), runs: flags('--exec') },
  'git bisect,submodule': { runs: oneOf('run foreach') },
  'git clone': { runs: flags('-c -u --config --template --upload-pack') },
  'git difftool,rebase': { runs: flags('-x --exec --extcmd') },
  'git filter-branch': { runs: like(/^--/) },

  gh: { needsOperand: true, changes: (args) => oneOf('delete')(args.slice(0, 2)) },
  'gh api': { changes: flags('-X -f -F --field --input --method --raw-field') },
  'gh issue,pr,release,run checks,diff,list,status,view': {
    options:
      '-L= -s= --author= --comments --json= --label= --limit= --log --log-failed --name-only --search= --state=',
    operands: ['use'],
  },
  'gh issue,pr create': { options: '-b= -t= --body= --title= --draft!', operands: ['named'] },
}
