import { spawnSync } from 'node:child_process'
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join, posix } from 'node:path'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { shellMatcher } from './index.js'
import { readLine } from './read-line.js'

// These lines are run. They are made only of the pieces below: builtins, quoting, and `mark`, which notes that
// it ran. Bash gets no PATH, so it can start no program, and no piece redirects output.
const BASH = ['/bin/bash', '/usr/bin/bash'].find(existsSync)
const RUNS = Number(process.env.BASH_RUNS ?? 900)
const SEED = Number(process.env.BASH_SEED ?? 13)

/** Runs each line in a subshell in a throwaway folder, and gives the folders in which each ran `mark`. */
function runAll(lines: string[]): string[][] {
  const top = realpathSync(mkdtempSync(join(tmpdir(), 'callgate-bash-')))
  onTestFinished(() => rmSync(top, { recursive: true }))
  const start = join(top, 'up/up/up/up/up/up/up/up/start')
  mkdirSync(join(start, 'a/b'), { recursive: true })
  writeFileSync(join(top, 'lines'), lines.map((line) => `${line}\0`).join(''))
  const script = `PATH=; set=1; shopt -s extglob
    mark() { printf '%s %s\\n' "$index" "$PWD" >&7; }
    index=0
    while IFS= read -r -d '' line; do (eval "$line"; wait) </dev/null >/dev/null 2>&1; index=$((index + 1)); done <"$1" 7>>"$2"`
  const log = join(top, 'log')
  const { status } = spawnSync(BASH!, ['--norc', '-c', script, 'bash', join(top, 'lines'), log], {
    cwd: start,
    env: {},
  })
  expect(status).toBe(0)
  const marks = lines.map((): string[] => [])
  for (const [, index, folder] of readFileSync(log, 'utf8').matchAll(/^(\d+) (.*)$/gm))
    marks[Number(index)]!.push(posix.relative(start, folder!) || '.')
  return marks
}

/** `@@` stands for what is inside, `§` for a dollar sign and `´` for a backtick. */
const wrappers = (text: string): fc.Arbitrary<string> =>
  fc.constantFrom(
    ...text
      .replaceAll('§', '$')
      .replaceAll('´', '`')
      .trim()
      .split(/\s*\n\s*| {2,}/),
  )
const wrap = (inner: string, wrapper: string): string =>
  wrapper.replaceAll('⏎', '\n').replace('@@', () => inner)

const CALLS = wrappers(String.raw`
  §(mark)  ´mark´  <(mark)  §((§(mark)))  §[§(mark)]  \x24(mark)  \§(mark)  \´mark\´  §\⏎(mark)  ;mark;  ⏎mark⏎  a[§(mark)]
`)
const IN_WORD = wrappers(String.raw`
  @@  '@@'  "@@"  §'@@'  §"@@"  \@@  \\@@  a@@b  #@@  \'@@\'  \"@@\"  {a,@@}  [@@]  @(a|@@)  '@@  @@"  }@@  '}'@@
  §{x:-@@}  §{x-@@}  §{set:+@@}  §{x:?@@}  §{set#@@}  §{set%%@@}  §{set/@@/a}  §{set/1/@@}  §{set^@@}  §{set:@@}  §{set[@@]}
  §(echo @@)  ´echo @@´  §((@@))
`)
const IN_LINE = wrappers(String.raw`
  echo @@  echo "@@"  : <<E⏎@@⏎E  : <<'E'⏎@@⏎E  : <<-E⏎@@⏎E  : <<E\⏎F⏎@@⏎EF  : <<E⏎E\⏎⏎@@⏎E  : <<< @@  : < @@  : <<@@⏎E
  [[ @@ ]] && :  [[ a == @@ ]] && :  [[ a =~ @@ ]] && :  [[ -v @@ ]] && :  [[ 1 -eq @@ ]] && :  [ -v @@ ]  test -n @@
  case @@ in a) :;; esac  case a in @@) :;; esac  for f in @@; do echo §f; done  for f in @@; do [ -v "§f" ]; done
  for f in @@; do eval "echo §f"; done  eval echo @@  printf %s @@  printf -v @@ a  echo a # @@  : §(: <<E⏎@@⏎E⏎)
`)

test.skipIf(!BASH)('whatever Bash runs, the matcher saw or refused', { timeout: 120_000 }, () => {
  const line = fc
    .tuple(CALLS, fc.array(IN_WORD, { maxLength: 3 }), IN_LINE)
    .map(([call, words, outer]) => [...words, outer].reduce(wrap, call))
  const lines = fc.sample(line, { seed: SEED, numRuns: RUNS })
  const marks = runAll(lines)
  const isCovered = (text: string): boolean =>
    shellMatcher.allows(text, ['echo', ':', '[', 'test', 'printf', 'eval']).covered
  const ran = lines.filter((_, index) => marks[index]!.length)
  expect(ran.filter((text) => isCovered(text) || shellMatcher.denies(text, 'mark') === false)).toEqual([])
  // Neither side is trivial: Bash runs many, and the matcher clears many.
  expect(Math.min(ran.length, lines.filter(isCovered).length)).toBeGreaterThan(RUNS / 10)
})

const STEP = wrappers(
  'mark  mark  cd a  cd b  cd ..  cd missing  pushd a  popd  cd -  command cd a  false  exit',
)
const JOIN = fc.constantFrom(' && ', ' || ', '; ', '\n', ' | ')
const GROUP = wrappers(`
  @@  @@  ( @@ )  { @@; }  ! { @@; }  : §( @@ )  if @@; then mark; else mark; fi  for f in 1 2; do @@; done
  eval '@@'  case a in a) @@;; esac  { @@; } <missing  time { @@; }
`)

test.skipIf(!BASH)(
  'wherever Bash runs a command, the reader expected it or lost track',
  { timeout: 120_000 },
  () => {
    const chain = (part: fc.Arbitrary<string>): fc.Arbitrary<string> =>
      fc.tuple(part, fc.array(fc.tuple(JOIN, part), { maxLength: 2 })).map((parts) => parts.flat(2).join(''))
    const group = fc.tuple(chain(STEP), GROUP).map(([inner, outer]) => wrap(inner, outer))
    const lines = fc.sample(
      chain(group).map((text) => `${text} && mark`),
      { seed: SEED, numRuns: RUNS / 3 },
    )
    const marks = runAll(lines)
    let followed = 0
    const surprises = lines.filter((text, index) => {
      const { commands, losesDirectory } = readLine(text)
      const expected = commands.flatMap(({ words, directories }) =>
        words[0]!.text === 'mark' ? directories : [],
      )
      if (losesDirectory || expected.includes(undefined)) return false
      if (marks[index]!.some((folder) => folder !== '.')) followed++
      const folders = expected.map((folder) => posix.normalize(folder!))
      return marks[index]!.some((folder) => !folders.includes(folder))
    })
    expect(surprises).toEqual([])
    expect(followed).toBeGreaterThan(RUNS / 100)
  },
)
