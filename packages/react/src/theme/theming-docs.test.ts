import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { TOKEN_NAMES } from './token-names.js'

const source = new URL('..', import.meta.url)
const page = readFileSync(new URL('../../../docs/theming.md', source), 'utf8')
const code = readdirSync(source, { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.(tsx|css)$/.test(file) && !/test|stories/.test(file))
  .map((file) => readFileSync(new URL(file.replaceAll('\\', '/'), source), 'utf8'))
  .join('\n')
const namesIn = (pattern: RegExp): string[] => [
  ...new Set([...code.matchAll(pattern)].map((match) => match[1]!)),
]

test.each([
  ['variable', TOKEN_NAMES.map((name) => `--cg-${name}`)],
  ['part', namesIn(/\bpart=["']([\w-]+)/g)],
  ['data attribute', namesIn(/\b(data-cg-[a-z-]+)/g)],
])('the theming page lists every %s', (_, names) => {
  expect(names.length).toBeGreaterThan(10)
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([])
})
