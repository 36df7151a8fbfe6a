import { assigningFormat, subscriptTest, testGrammar } from './builtins.js'
import { findGrammar, FIND_LAUNCHES } from './find.js'
import { anyOf, flags, like, oneOf, secondOperand } from './finders.js'
import { patchGrammar } from './patch.js'
import { letters, type Program, type Programs } from './program.js'
import { awkGrammar, riskyAwkPrograms, riskySedScripts, sedGrammar } from './text-programs.js'

const reader = (options: string, more?: Program): Program => ({
  plain: true,
  operands: ['read'],
  options,
  ...more,
})
const printer = (options = '', more?: Program): Program => ({
  plain: true,
  operands: ['text'],
  options,
  ...more,
})
const SEARCH = `-# ${letters('ABCem', '=')} -f=read --after-context= --before-context= --context= --regexp= --max-count=
  --color --count --files-with-matches --files-without-match --fixed-strings --ignore-case --invert-match
  --line-number --no-filename --no-messages --null --only-matching --quiet --text --with-filename --word-regexp`

/** The programs that read, write and print, and the shell's own commands. */
export const FILE_PROGRAMS: Programs = {
  cat: reader(`${letters('AbeEnstTuv')} --number --show-all`),
  'head,tail': reader(`-# -n= -c= --lines= --bytes= ${letters('fFqv')}`),
  wc: reader(`${letters('clLmw')} --lines --words --bytes --chars`),
  nl: reader(letters('bnsvw', '=')),
  'tac,rev,realpath,readlink': reader('-e -f -m'),
  'cksum,md5,md5sum,sha1sum,sha256sum,sha512sum,shasum': reader('-b -q'),
  'od,hexdump': reader(`${letters('bcCdvx')} ${letters('AjnNt', '=')}`),
  strings: reader('-a -n='),
  cut: reader(`-s ${letters('bcdf', '=')} --delimiter= --fields= --complement`),
  column: reader('-t -s='),
  paste: reader('-s -d='),
  fold: reader('-s -w='),
  expand: reader('-t='),
  'cmp,comm': reader(letters('123bls')),
  diff: reader(
    `${letters('abBcdiNpqrsuwy')} -U= -x= --brief --color --exclude= --recursive --side-by-side --unified`,
  ),
  stat: reader('-f -L -t -x -c= --format= --printf='),
  file: reader('-b -i -L --brief --mime --mime-type', { changes: flags('-C --compile') }),
  sort: reader(`${letters('bdfghMnrRsuVz')} -k= -t= -o=write --key= --numeric-sort --reverse --unique`, {
    changes: flags('-o --output'),
    runs: flags('--compress-program'),
  }),
  uniq: reader(`${letters('cdDiu')} ${letters('fsw', '=')} --count`, {
    operands: ['read', 'write'],
    changes: secondOperand(/^-[fsw]$/),
  }),
  // It reads only an option's first letter, so the `s` of `-ps` takes no value. Its switches are left unknown.
  xxd: reader(letters('cglos', '='), {
    operands: ['read', 'write'],
    changes: secondOperand(/^-[cglos]$/),
  }),
  'base64,iconv,shuf': { changes: flags('-o -R --output') },
  ls: reader(
    `${letters('1aAcCdfFgGhilmnopqrRsStuUvX')} --all --color --full-time --group-directories-first --sort= --time-style=`,
    {
      here: true,
    },
  ),
  tree: reader(`${letters('aCdfFhis')} -L= -I= -P= --dirsfirst --gitignore --noreport --prune`, {
    here: true,
    changes: flags('-o -R --output'),
  }),
  df: reader(letters('hik'), { here: true }),
  du: reader(`${letters('achkms')} -d= --max-depth= --exclude=`, { here: true }),
  'grep,egrep,fgrep': reader(
    `${SEARCH} ${letters('abcEFGhHiIlLnoPqrRsvwxzZ')} --binary-files= --exclude= --exclude-dir= --extended-regexp
      --include=names --line-buffered --line-regexp --perl-regexp --recursive --colour --null-data`,
    { operands: ['text', 'read'], instead: '-e -f --regexp', recursive: '-r -R --recursive' },
  ),
  rg: reader(
    `${SEARCH} ${letters('0acFHiIlnNoPpqsSuUvwx')} ${letters('MrtT', '=')} -g=names --glob=names --iglob=names
      --column --files --heading --hidden --json --max-columns= --max-depth= --multiline --no-heading --no-ignore
      --count-matches --crlf --line-regexp --max-filesize= --multiline-dotall --no-ignore-vcs --no-line-number --trim
      --case-sensitive --pcre2 --pretty --smart-case --sort= --stats --type= --type-not= --vimgrep`,
    {
      operands: ['text', 'read'],
      instead: '-e -f --regexp --files',
      here: true,
      runs: flags('--pre --hostname-bin'),
    },
  ),
  'fd,fdfind': reader(
    `${letters('0aFgHiIps')} ${letters('deEt', '=')} --exclude= --extension= --glob --hidden --max-depth= --type=`,
    { operands: ['text', 'read'], here: true, runs: flags('-x -X --exec-batch') },
  ),
  find: {
    plain: true,
    here: true,
    grammar: findGrammar,
    changes: oneOf(['-delete -fls -fprint -fprint0 -fprintf', ...FIND_LAUNCHES].join(' ')),
    runs: (args) => oneOf(FIND_LAUNCHES.join(' '))(args).filter((word) => !word.exact),
  },
  'sed,gsed': { plain: true, grammar: sedGrammar, changes: flags('-i -I --in-place'), runs: riskySedScripts },
  'awk,gawk,mawk,nawk': { plain: true, grammar: awkGrammar, runs: riskyAwkPrograms },
  jq: reader(`${letters('acCejMnrRsS')} --compact-output --raw-output --slurp --sort-keys --tab`, {
    operands: ['text', 'read'],
    // A filter can print the environment, and load a file as a module.
    changes: like(/(?<![.\w])(env|ENV|import|include)\b/),
  }),
  yq: { changes: flags('-i -s --inplace --in-place --split-exp') },
  'bat,less,man': { changes: flags('-o -O --log-file'), runs: flags('-P -H --pager --html') },

  apply_patch: { plain: true, grammar: patchGrammar },
  mkdir: { plain: true, operands: ['write'], options: '-p -v --parents' },
  touch: { plain: true, operands: ['write'], options: '-a -c -m' },
  tee: { plain: true, operands: ['write'], options: '-a --append' },
  cp: {
    plain: true,
    operands: ['read'],
    destination: true,
    options: `${letters('afinprRuv')} --force --recursive --verbose`,
    recursive: '-a -r -R --recursive',
  },
  mv: { plain: true, operands: ['write'], destination: true, options: '-f -i -n -v --force --verbose' },
  rm: {
    plain: true,
    once: true,
    operands: ['delete'],
    options: `${letters('dfirRv')} --force --recursive --verbose`,
    recursive: '-r -R --recursive',
  },
  'rmdir,unlink': { plain: true, once: true, operands: ['delete'], options: '-v' },
  'chmod +x,u+x': { operands: ['use'] },
  'chgrp,chmod,chown,dd,kill,killall,ln,mkfs,nc,pkill,scp,shred,truncate': { once: true },
  rsync: { once: true, changes: like(/^--(del|remove-s)/), runs: flags('-e --rsh --rsync-path') },
  tar: {
    changes: flags('--remove-files'),
    runs: anyOf(
      (args) => like(/^[a-zA-Z]*[IF]/)(args.slice(0, 1)),
      flags(
        '-I -F --checkpoint-action --info-script --new-volume-script --rsh-command --to-command --use-compress-program',
      ),
    ),
  },

  'cd,pushd': { plain: true, operands: ['dir'], needsOperand: true },
  'echo,true,false,:,sleep,seq,exit,break,continue,basename,dirname,tr': printer('', { raw: true }),
  'pwd,whoami,nproc,uname': printer(letters('amrsLP')),
  'which,type': printer('-a'),
  'command -v,-V': printer(),
  // With no option, it prints every variable.
  set: {
    plain: true,
    grammar: (args) =>
      args.length && args.every(({ text, exact }) => exact && /^[-+][eux]+$/.test(text)) ? [] : undefined,
  },
  'set -o,-eo,-euo,-euxo pipefail': { plain: true },
  printf: printer('', { raw: true, runs: assigningFormat }),
  'test,[': { plain: true, raw: true, grammar: testGrammar, runs: subscriptTest },
  date: {
    plain: true,
    // Any operand but a format sets the clock.
    grammar: (args) =>
      args.every(({ text, exact }) => exact && /^(\+|-[uR]$|-I)/.test(text))
        ? args.map((word) => ({ word, role: 'text' }))
        : undefined,
    changes: (args) => flags('-s --set')(args).filter(({ text }) => !text.startsWith('-I')),
  },
  // These take variable names, whose subscripts Bash evaluates.
  'declare,export,local,read,readonly,typeset,unset': {
    needsOperand: true,
    changes: like(/^[A-Z_]/),
    runs: (args) =>
      args.filter(({ text, exact }) => /^[^=]*\[|^-\w*[aAin]/.test(text) || (!exact && !text.includes('='))),
  },
}
