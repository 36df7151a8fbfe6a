import { readdirSync, readFileSync } from 'node:fs'
import { parseSync, Visitor } from 'vite'
import { expect, test } from 'vitest'
import { TOKEN_NAMES } from '../src/theme/token-names.js'
import released from './styling.json'

const source = new URL('../src/', import.meta.url)
const files = (pattern: RegExp): [string, string][] =>
  readdirSync(source, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => pattern.test(file) && !/test-support|\.(test|stories)\./.test(file))
    .map((file) => [file, readFileSync(new URL(file, source), 'utf8')])

/** Strings and attribute names in the components' code, and the strings that are given as a part. */
const written = new Set<unknown>()
const parts = new Set<unknown>()
for (const [file, code] of files(/\.tsx?$/)) {
  const asParts = (node: { start: number; end: number }): void => {
    for (const [, name] of code.slice(node.start, node.end).matchAll(/["']([\w-]+)["']/g)) parts.add(name)
  }
  const isPart = (name: unknown): boolean => /(^|-)part$|Part$/.test(String(name))
  new Visitor({
    Literal: ({ value }) => written.add(value),
    JSXAttribute({ name, value }) {
      written.add(name.name)
      if (value && isPart(name.name)) asParts(value)
    },
    Property: ({ key, value }: any) => isPart(key.name ?? key.value) && asParts(value),
    AssignmentPattern: ({ left, right }: any) => isPart(left.name) && asParts(right),
    // The standing choices are named by action and scope.
    TemplateLiteral({ quasis: [first] }) {
      const action = /^(allow|deny)-$/.exec(first!.value.raw)?.[1]
      if (action) parts.add(`${action}-session`).add(`${action}-always`)
    },
  }).visit(parseSync(file, code).program)
}
const words = (text: string): string[] => text.split(' ').filter(Boolean)

test('every released variable is read by the stylesheet, and travels to dialogs', () => {
  const css = files(/\.css$/)
    .map(([, code]) => code)
    .join('\n')
  const isKept = (name: string): boolean =>
    RegExp(`var\\(\\s*${name}[,)]`).test(css) && TOKEN_NAMES.some((token) => name === `--cg-${token}`)
  expect(words(released.variables).filter((name) => !isKept(name))).toEqual([])
})

test('every released part is still given to an element', () => {
  expect(words(released.parts).filter((name) => !parts.has(name))).toEqual([])
})

test('every released data attribute and each of its values is still written', () => {
  const names = Object.entries(released.attributes).flatMap(([name, values]) => [name, ...words(values)])
  expect(names.filter((name) => !written.has(name))).toEqual([])
})
