import { expect, test } from 'vitest'
import { paintCode, tintCode } from './syntax-colours.js'
import { tintTerminal } from './terminal-colours.js'
import { withoutEscapes } from './terminal.js'
import type { Tint } from './tints.js'

const pieces = (text: string, tints: Tint[]) =>
  tints.map(({ start, end, look }) => [text.slice(start, end), look])
const coloured = (text: string) => pieces(withoutEscapes(text), tintTerminal(text))

test.each([
  ['cursor moves and erasures', '\x1b[2K\x1b[1G\x1b[?25la\x1b[0K\x1b[2 q', 'a'],
  ['a window title', '\x1b]0;build\x07a', 'a'],
  ['a link’s address', '\x1b]8;;https://example.com\x1b\\a\x1b]8;;\x1b\\', 'a'],
  ['a character set and a saved cursor', '\x1b(B\x1b7a\x1b8\x1b[m', 'a'],
  ['the one-byte spelling', '\x9b31ma', 'a'],
  ['a code that is cut off', 'a\x1b[38;5', 'a'],
  ['a progress bar’s earlier states', '10%\r\x1b[K50%\r\x1b[Kdone\r\x1b[0m\r\nnext', 'done\nnext'],
])('drops %s', (_, text, plain) => {
  expect(withoutEscapes(text)).toBe(plain)
})

test('a string that never ends does not swallow the lines after it', () => {
  expect(withoutEscapes('\x1b]0;a\nb')).toMatch(/a\nb$/)
})

test('text with no escape codes is left alone', () => {
  expect(withoutEscapes('a\rb [31m\x07')).toBe('a\rb [31m\x07')
})

test.each([
  ['32', 'green'],
  ['1;31', 'red bold'],
  ['93', 'yellow'],
  ['34', 'blue'],
  ['35', 'magenta'],
  ['36', 'cyan'],
  ['90', 'grey'],
  ['38;5;196', 'red'],
  ['38;2;0;200;0', 'green'],
  ['38:2::0:0:255', 'blue'],
  ['4:3', 'underline'],
  ['30;42', 'on green'],
  ['7', 'on grey'],
])('the code %s looks %s', (code, look) => {
  expect(coloured(`a\x1b]0;t\x07\x1b[${code}mb\nc\x1b[0md`)).toEqual([['b\nc', look]])
})

test.each(['30', '37', '97', '8', '5'])(
  'the code %s, which could hide or flash text, leaves it plain',
  (code) => {
    expect(coloured(`\x1b[${code}ma`)).toEqual([])
  },
)

test('a colour outlasts the line that was written over', () => {
  expect(coloured('\x1b[32m10%\rdone')).toEqual([['done', 'green']])
})

test('code is coloured by its file’s extension, and a line’s CR stays with its LF', () => {
  const code = 'def f(): # 😀 note\r\n  return "a"\r\n'
  const found = pieces(code, tintCode(code, 'py'))
  expect(found).toContainEqual(['return', 'magenta'])
  expect(found).toContainEqual([expect.stringMatching(/^# 😀 note(\r\n)?$/), 'grey'])
  expect(tintCode(code, 'unheard-of')).toEqual([])
})

test('a diff is coloured by line', () => {
  const diff = '@@ -1 +1 @@\n-a\n+b\n c'
  expect(pieces(diff, tintCode(diff, 'diff')).slice(1)).toEqual([
    ['-a', 'red'],
    ['+b', 'green'],
  ])
})

test('of a long file, only the piece that is asked for is coloured', () => {
  const code = 'return x\n'.repeat(500_000)
  expect(paintCode(code, 'js')(9000, 9009)).toEqual([{ start: 9000, end: 9006, look: 'magenta' }])
})

test('a comment keeps its colour from one piece into the next', () => {
  const paint = paintCode('/* one\nreturn */ return', 'js')
  paint(0, 7)
  expect(paint(7, 23).map(({ end, look }) => [end, look])).toEqual([
    [16, 'grey'],
    [23, 'magenta'],
  ])
})
