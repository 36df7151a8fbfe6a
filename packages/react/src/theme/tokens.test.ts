import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { TOKEN_NAMES } from './token-names.js'

const source = new URL('..', import.meta.url)
const files = readdirSync(source, { recursive: true, encoding: 'utf8' })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => file.endsWith('.css') && file !== 'styles.css')
const read = (file: string): string => readFileSync(new URL(file, source), 'utf8')
const namesIn = (css: string, pattern: RegExp): Set<string> =>
  new Set([...css.matchAll(pattern)].map((match) => match[1]!))
const all = files.map(read).join('\n')

test('dialogs carry every variable that a host can set', () => {
  expect(namesIn(all, /var\(\s*--cg-(?!default-)([\w-]+)/g)).toEqual(new Set(TOKEN_NAMES))
})

test('every private variable that is read is also set', () => {
  const set = namesIn(all, /(--_cg-[\w-]+):/g)
  expect([...namesIn(all, /var\(\s*(--_cg-[\w-]+)\s*\)/g)].filter((name) => !set.has(name))).toEqual([])
})

test('no colour is written outside the tokens', () => {
  const literal = /#[\da-f]{3,8}\b|\b(rgb|hsl|oklch)a?\(/i
  expect(files.filter((file) => literal.test(read(file)))).toEqual(['theme/tokens.css'])
})

test('the stylesheet imports every file', () => {
  expect(namesIn(read('styles.css'), /'\.\/(.+?)'/g)).toEqual(new Set(files))
})
