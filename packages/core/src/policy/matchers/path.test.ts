import { posix } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { pathMatcher } from './path.js'

const verdicts = (value: string, folder: string): [boolean, boolean | undefined] => [
  pathMatcher.allows(value, [folder]).covered,
  pathMatcher.denies(value, folder),
]

test.each([
  ['src/a.ts', 'src'],
  ['src', './src/'],
  ['./lib/..//src/./a.ts', 'src'],
  ['src/..a/b..', 'src'],
  ['src/a%20b/$id.tsx', 'src'],
  ['a.ts', '.'],
  ['/../etc/hosts', '/etc'],
  ['../shared/a', '../shared'],
  ['~/notes/a', '~/notes'],
  ['src\\lib\\..\\a.ts', 'src/'],
  ['c:/Work/SRC\\a.ts', 'C:\\work\\src'],
  ['\\\\Server\\share\\a\\b', '\\\\server\\Share\\a'],
])('%j is in %j', (value, folder) => {
  expect(verdicts(value, folder)).toEqual([true, true])
})

test.each([
  ['src-old/a.ts', 'src'],
  ['src/../a.ts', 'src'],
  ['src\\..\\a.ts', 'src'],
  ['lib/src/a.ts', 'src'],
  ['src', 'src/lib'],
  ['/work/../etc', '/work'],
  ['D:\\work\\a', 'C:\\work'],
  ['C:\\work/..\\a', 'C:\\work'],
])('%j is outside %j', (value, folder) => {
  expect(verdicts(value, folder)).toEqual([false, false])
})

test.each([
  ['/work/src/a', 'src'],
  ['src/a', '/work/src'],
  ['src/../../work/src/a', 'src'],
  ['../a', '.'],
  ['~/a', '.'],
  ['~/.ssh/id', '/home/owner/.ssh'],
  ['~/../a', '~'],
  ['$HOME/a', '.'],
  ['%TEMP%\\a', '.'],
  [' /etc/hosts', '.'],
  ['//etc/hosts', '/etc'],
  ['SRC/a', 'src'],
  ['cafe\u0301/a', 'café'],
  ['C:\\src. \\a', 'C:\\src'],
  ['C:\\src::$INDEX_ALLOCATION\\a', 'C:\\src'],
  ['C:\\PROGRA~1\\a', 'C:\\Program Files'],
  ['C:src\\a', 'C:\\src'],
  ['\\\\?\\C:\\src\\a', 'C:\\src'],
  ['\\\\server\\share\\..\\other\\a', '\\\\server\\share'],
  ['src/..\\a', 'src'],
  ['%73rc/a', 'src'],
  ['lib/%2e%2e/src/a', 'src'],
  ['s*/a', 'src'],
  ['src/a\0.txt', 'src'],
  ['file:///etc/hosts', '.'],
  ['', '.'],
  ['a', ''],
])('whether %j is in %j cannot be told', (value, folder) => {
  expect(verdicts(value, folder)).toEqual([false, undefined])
})

test.each(['src/%2e%2e/a', 'src/.. /a', 'src/a\\b/../../c'])(
  '%j may leave src, so only a deny holds',
  (value) => {
    expect(verdicts(value, 'src')).toEqual([false, true])
  },
)

test.each([
  ['./src/lib/../a.ts', 'src'],
  ['src/lib/', 'src/lib'],
  ['/home/owner/app/a.ts', '/home/owner/app'],
  ['c:\\work\\a.ts', 'C:/work'],
])('for %j the folder %j is suggested', (value, folder) => {
  expect(pathMatcher.suggest(value, [])).toEqual([folder])
})

test.each([
  'a.ts',
  '/a',
  '~/a',
  '/home/owner/a',
  '/root/a',
  'C:\\a',
  'C:\\Users\\owner\\a',
  '../b/a',
  '\\\\server\\share\\a',
  './~/a',
])('nothing is suggested for %j', (value) => {
  expect(pathMatcher.suggest(value, [])).toEqual([])
})

test('verdicts agree with how Node resolves a POSIX path', () => {
  const path = fc
    .array(fc.constantFrom('a', 'ab', 'b', '.', '..', ''), { maxLength: 6 })
    .map((names) => names.join('/'))
  fc.assert(
    fc.property(path, path, (value, folder) => {
      const [allowed, denied] = verdicts(value, folder)
      const relative = posix.relative(posix.resolve('/a/b', folder), posix.resolve('/a/b', value))
      const inside = !relative.startsWith('..')
      if (allowed) expect(inside).toBe(true)
      if (denied === false) expect(inside).toBe(false)
    }),
    { seed: 5, numRuns: 2000 },
  )
})
