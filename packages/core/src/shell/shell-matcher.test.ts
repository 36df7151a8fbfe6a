import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { shellMatcher } from './index.js'

// Every command here is only judged. None is run.
const ALLOWED = [
  ...'ls grep head echo cat find sort uniq sed awk rg printf ['.split(' '),
  ...'timeout xargs env nice nohup command exec watch eval sudo bash npx'.split(' '),
  'git status',
  'git log',
  'git branch',
  'npm test',
]

/** One case a line; `⏎` stands for a line break inside a case. */
function cases(text: TemplateStringsArray): string[] {
  return text.raw[0]!.trim()
    .split('\n')
    .map((line) => line.trim().replaceAll('⏎', '\n').replaceAll('´', '`').replaceAll('§', '$'))
}

const covers = (line: string, patterns = ALLOWED): boolean => shellMatcher.allows(line, patterns).covered
const marks = (line: string): string[] =>
  shellMatcher.allows(line, ALLOWED).uncovered.map(({ start, end }) => line.slice(start, end))

const HARMLESS = cases`
  ls -la *.ts {a,b} ~/x "$HOME" §{HOME:-/} $((1 + 2))
  'ls'; "git" st\atus; $'\x6cs'
  ls >/dev/null 2>&1; ls &>/dev/null; echo a >&2; ls 2>&-
  grep a < notes.txt; grep a <<< "b"; grep a < <(ls)
  cat <<'E'⏎$(touch x)⏎E
  cat <<E⏎$(ls)⏎E
  echo '$(touch x)' \; touch x # ; touch x
  ls \⏎ -la
  (ls; { git status; }) | head &
  if [ -f "$f" ]; then ls; else echo no; fi
  [[ -d src ]] && ls src
  for f in *.ts; do head "$f"; done
  case $a in b) ls;; esac
  ! time ls
  echo $(git status) ´ls´
  LC_ALL=C sort a | uniq -c
  git --no-pager log --oneline -- src/*.ts
  git log --format="%h $x" main -- $files
  git branch -a
  timeout -s KILL --kill-after=2 5 nice -n 5 env -u A npm test
  find . -name *.ts -print0 | xargs -0 -n1 grep a
  ls | xargs -I{} head {}
  bash -lc 'ls && git status'
  command -v touch
  sed -n '1,20p;/a/{s/[a-z]/w/g;p}' notes.txt
  sed -E -e 's|a/b|c|' notes.txt
  awk -F: '$1 > 5 || $2 { print $1 }' notes.txt
  rg --pretty a src/*.ts
  printf '%s' "$a"
`

const UNCOVERED = cases`
  ls || touch x
  ls |& touch x
  (touch x)
  { ls; touch x; }
  if ls; then ls; elif touch x; then ls; fi
  while ls; do touch x; done
  for f in $(touch x); do ls; done
  for PATH in .; do ls; done
  case $(touch x) in a) ls;; esac
  [[ -n $(touch x) ]] && ls
  ls() { ls | ls & }; ls
  coproc ls
  echo "a $(touch x)"
  echo ´echo \´touch x\´´
  echo §{a:-$(touch x)}
  echo "§{a:-'$(touch x)'}"
  echo §{a/b/´touch x´}
  echo {a,$(touch x)} 
  echo [$(touch x)]
  echo @(a|$(touch x))
  echo $"$(touch x)"
  echo §{ touch x; }
  echo $(( $(touch x) ))
  echo $((a)) 
  echo $[a]
  echo §{a[b]}
  echo §{a:b}
  echo §{!a}
  echo §{a@P}
  echo §{PATH:=.}
  [[ a -eq 1 ]] && ls
  [ -v 'a[$(touch x)]' ]
  printf -v PATH .
  cat <(touch x)
  ls > >(touch x)
  cat < $(touch x)
  cat <<< $(touch x)
  cat <<E⏎$(touch x)⏎E
  cat <<E⏎a⏎E⏎touch x
  cat <<E⏎a
  ls >> x
  ls &> x
  ls >| x
  ls >& x
  ls <> x
  ls > /dev/null/../x
  ls > $null
  > x; ls
  { ls; } > x
  ls {fd}>/dev/null
  cat < /dev/tcp/example.com/80
  ls &>/dev/null touch x
  echo $'\'; touch x; #'
  PATH=.; ls
  A=$(touch x) ls
  LANG=$a ls
  env PATH=. ls
  sudo LD_PRELOAD=a ls
  /bin/ls
  LS
  'git status'
  l*
  {ls,touch} x
  ls$a
  git $a
  git -C x status
  git -c core.pager=touch log
  git log --output=x
  git log --out x
  git log --{output=x,oneline}
  git log --grep -- --output=x
  git log $a
  git log *
  git branch -D main
  npm test --script-shell=touch
  find . -delete
  find . -de'lete'
  find . -{delete,print}
  find . -fprint x
  find . -exec ls {} +
  find * 
  ls | xargs find
  ls | xargs env
  ls | xargs -I ls ls
  ls | xargs -I{} bash -c 'echo {}'
  sort -ro x a
  uniq a b
  rg --pre touch a
  sed -ni p a
  sed 'w x' a
  sed 's/a/b/e' a
  sed -e p -e '1e touch x' a
  sed -f script a
  awk 'BEGIN { system("touch x") }'
  awk '{ print > "x" }'
  awk -f script
  awk -F -F -F , 'BEGIN { system("touch x") }'
  uniq a -- -b
  npm test $(echo --script-shell=touch)
  timeout --unheard-of 5 ls
  timeout $a ls
  timeout -s ls 5 touch x
  env -S 'touch x'
  nice nohup command exec touch x
  watch ls \; touch x
  eval 'ls; touch x'
  eval ls $a
  bash -c 'touch x' ls
  echo touch x | bash
  bash <(echo touch x)
  npx touch x
  ls &&
  ls )
  # ls
`

describe('allow', () => {
  test.each(HARMLESS)('the harmless %j is covered, and no deny rule doubts it', (line) => {
    expect(marks(line)).toEqual([])
    expect(covers(line)).toBe(true)
    expect(shellMatcher.denies(line, 'git push')).toBe(false)
  })

  test.each([...UNCOVERED, 'ls\0', 'ls \r touch x'])('%j is not covered, and some part is marked', (line) => {
    expect(covers(line)).toBe(false)
    expect(marks(line)).not.toEqual([])
  })

  test('a line too long to read is neither covered nor cleared', () => {
    const line = `echo ${'a'.repeat(32_768)}`
    expect([covers(line), shellMatcher.denies(line, 'git push')]).toEqual([false, undefined])
  })

  test('a launcher needs a rule of its own', () => {
    expect(covers('sudo ls', ['ls'])).toBe(false)
  })

  test.each([
    ['sed -i s/a/b/ x', 'sed -i'],
    ['CI=1 npm test -- a', 'CI=1 npm test'],
    ['timeout 5 npm test -- a', 'timeout 5 npm test'],
    ['npx tsc --noEmit', 'npx tsc'],
    ['./build.sh fast', './build.sh'],
  ])('%j is covered by the rule that spells it out, %j', (line, pattern) => {
    expect(shellMatcher.allows(line, ['ls', pattern])).toEqual({
      covered: true,
      used: [pattern],
      uncovered: [],
    })
  })

  test.each(['', ' ', '*', 'ls *', 'ls; ls', 'ls > x', '$(ls)', '"ls'])(
    'the pattern %j allows nothing',
    (pattern) => {
      expect(covers('ls', [pattern])).toBe(false)
      expect(shellMatcher.denies('ls', pattern)).toBeUndefined()
    },
  )

  test.each([
    ['ls && touch x | head; rm y', ['touch x', 'rm y']],
    ['echo "😀 $(touch x)" > out', ['touch x', '> out']],
    ['timeout 5 touch x', ['touch x']],
    ['setsid -f ls', ['setsid -f']],
    ['find . -delete', ['-delete']],
    ['PATH=. ls', ['PATH=.']],
    ["bash -c 'ls; touch x'", ['touch x']],
    ['echo `echo \\`touch x\\``', ['`echo \\`touch x\\``']],
  ])('in %j the marked parts are %j', (line, parts) => {
    expect(marks(line)).toEqual(parts)
  })

  test.each(['$(', '( ', 'eval ', 'nice ', '${a:-'])('endless nesting of %j is not covered', (opening) => {
    expect(covers(`${opening.repeat(600)}ls`)).toBe(false)
  })
})

describe('deny', () => {
  test.each(cases`
    /usr/bin/git push
    GIT.exe push
    git-push
    git -C -C push
    nice /a=b/git push
    \git p"us"h
    git $'\x70ush'
    git -C x -c a=b --git-dir=y --no-pager push
    A=b git 2>&1 push
    sudo -u root git push
    env A=b timeout 5 nohup git push
    ls | xargs git push
    find . -exec git push \;
    sh -ec "ls; eval 'git push'"
    f() { git push; }
    cat <<E⏎$(git push)⏎E
    $a; git push $b
    git push; echo "unclosed
  `)('`git push` hits %j', (line) => {
    expect(shellMatcher.denies(line, 'git push')).toBe(true)
  })

  test.each(cases`
    git $X
    git "$X" origin
    git pu{sh,ll}
    git pus?
    git "$\⏎X"
    $GIT push
    git -C $X status
    git -c alias.p=push p
    echo push | xargs git
    echo git push | sh
    eval "$X"
    su -c 'git push'
    rg --pre ./x a
    echo "unclosed
  `)('whether `git push` hits %j cannot be told', (line) => {
    expect(shellMatcher.denies(line, 'git push')).toBeUndefined()
  })

  test.each(cases`
    echo git push > x
    git commit -m push
    git stash push
    git -C push status
    git pushes
    git add $X
    git
  `)('`git push` misses %j', (line) => {
    expect(shellMatcher.denies(line, 'git push')).toBe(false)
  })

  test.each([
    ['rm -rf', 'rm -fr x', true],
    ['rm -rf', 'rm x -r -v -f', true],
    ['rm -rf', 'rm -r x', false],
    ['rm -rf', 'rm $X', undefined],
    ['git push --force', 'git push origin main --force', true],
    ['git push --force', 'git push --forc', undefined],
    ['git push --force', 'git push origin', false],
    ['npm publish', 'npm --prefix x publish', true],
    ['cargo publish', 'cargo --color never publish', undefined],
    ['sudo', 'ls | sudo tee x', true],
  ])('%j against %j gives %s', (pattern, line, verdict) => {
    expect(shellMatcher.denies(line, pattern)).toBe(verdict)
  })
})

describe('suggest', () => {
  test.each([
    ['git status --short', ['git status']],
    ['git --no-pager diff a', ['git diff']],
    ['git -C "my app" status -s', ["git -C 'my app' status"]],
    ['git stash list', ['git stash list']],
    ['npm run build -- --watch', ['npm run build -- --watch']],
    ['ls -la | wc -l | head; ls', ['ls', 'wc']],
    ['python3 -m pytest -q', ['python3 -m pytest']],
    ['node build.js fast', ['node build.js fast']],
    ['timeout 5 npm test -- a', ['timeout 5 npm test']],
    ['CI=1 npm test', ['CI=1 npm test']],
    ['touch x', ['touch x']],
  ])('for %j it offers %j', (line, patterns) => {
    expect(shellMatcher.suggest(line, ['head'])).toEqual(patterns)
  })

  test.each(cases`
    git
    npm run
    python
    node -e 1
    bash -c ls
    env
    xargs
    sudo ls
    rm -rf build
    find . -delete
    ls > x
    $CMD
  `)('for %j it offers nothing', (line) => {
    expect(shellMatcher.suggest(line, [])).toEqual([])
  })
})

describe('properties', () => {
  const quoted = (script: string): string => `'${script.replaceAll("'", "'\\''")}'`
  const wrappers = fc.array(
    fc.constantFrom<(inner: string) => string>(
      (inner) => `ls && ${inner}`,
      (inner) => `${inner} | head`,
      (inner) => `ls\n${inner}`,
      (inner) => `( ${inner} )`,
      (inner) => `{ ${inner}; } 2>&1`,
      (inner) => `echo "$( ${inner} )"`,
      (inner) => `echo \${a:-$( ${inner} )}`,
      (inner) => `cat <( ${inner} )`,
      (inner) => `if ${inner}; then ls; fi`,
      (inner) => `for f in a; do ${inner}; done`,
      (inner) => `timeout 5 bash -c ${quoted(inner)}`,
      (inner) => `eval ${quoted(inner)}`,
    ),
    { maxLength: 4 },
  )

  test('however a command is nested, the verdict on the line is the verdict on that command', () => {
    fc.assert(
      fc.property(wrappers, (wraps) => {
        const nest = (command: string): string => wraps.reduce((inner, wrap) => wrap(inner), command)
        expect(covers(nest('git status'))).toBe(true)
        expect(covers(nest('touch x'))).toBe(false)
        expect(shellMatcher.denies(nest('git push'), 'git push')).toBe(true)
      }),
      { seed: 5, numRuns: 150 },
    )
  })

  test('for any text, marks are ordered and in range, and a suggestion covers the line', () => {
    const pieces = [
      ...'\'"`\\(){}<>|&;\n#*$=',
      ' ',
      ' ',
      ' ',
      '$(',
      'ls ',
      'git ',
      'log ',
      'timeout 5 ',
      'a',
      '-c ',
    ]
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 10 }), (line) => {
        const edges = shellMatcher.allows(line, ['ls']).uncovered.flatMap(({ start, end }) => [start, end])
        expect([0, ...edges, line.length]).toEqual([0, ...edges, line.length].toSorted((a, b) => a - b))
        const offered = shellMatcher.suggest(line, ['ls'])
        if (offered.length > 0) expect(covers(line, ['ls', ...offered])).toBe(true)
      }),
      { seed: 5, numRuns: 1000 },
    )
  })
})
