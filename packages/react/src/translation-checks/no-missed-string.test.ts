import { readdirSync, readFileSync } from 'node:fs'
import { parseAst } from 'vite'
import { expect, test } from 'vitest'
import { arabic } from '../../examples/translations/arabic.js'
import { german } from '../../examples/translations/german.js'

const source = new URL('..', import.meta.url)
const components = readdirSync(source, { recursive: true, encoding: 'utf8' })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.tsx?$/.test(file) && !/^strings\/|test-support|\.(test|stories)\./.test(file))
  .map((file) => ({ file, code: readFileSync(new URL(file, source), 'utf8') }))

const sections = Object.values(import.meta.glob<Record<string, object>>('../strings/*', { eager: true }))
  .flatMap((exports) => Object.entries(exports))
  .filter(([name]) => name.endsWith('Strings'))
const keys = sections.flatMap(([, section]) => Object.keys(section)).sort()

const SPOKEN = /^(alt|title|placeholder|label|note|aria-(label|description|roledescription|valuetext))$/

/** The literal words that an expression can give. */
function wordsOf(node: any): string[] {
  if (node?.type === 'JSXText' || node?.type === 'Literal')
    return typeof node.value === 'string' ? [node.value] : []
  if (node?.type === 'TemplateLiteral') return node.quasis.map((quasi: any) => quasi.value.raw)
  if (node?.type === 'JSXExpressionContainer') return wordsOf(node.expression)
  if (node?.type === 'ConditionalExpression') return [node.consequent, node.alternate].flatMap(wordsOf)
  if (node?.type === 'LogicalExpression' || node?.operator === '+')
    return [node.left, node.right].flatMap(wordsOf)
  return []
}

/** The words that some code shows or speaks without asking `strings`. */
function literalWords(node: any): string[] {
  if (typeof node !== 'object' || !node) return []
  const shown =
    node.type === 'JSXAttribute' && SPOKEN.test(node.name.name) ? [node.value] : (node.children ?? [])
  const own = shown.flatMap(wordsOf).filter((text: string) => /\p{L}/u.test(text))
  return [...own, ...Object.values(node).flatMap(literalWords)]
}

const scan = (code: string): string[] => literalWords(parseAst(code, { lang: 'tsx' }))

test('the scan finds words in text, in branches and in labels', () => {
  expect(scan('<b id="x" title={`Stop ${a}`}>Go{a ? "Yes" : b && "No"}{c}…</b>').sort()).toEqual([
    'Go',
    'No',
    'Stop ',
    'Yes',
  ])
})

test('no component has words of its own', () => {
  const markup = components.filter(({ file }) => file.endsWith('.tsx'))
  expect(markup.length).toBeGreaterThan(30)
  expect(markup.flatMap(({ file, code }) => scan(code).map((words) => `${file}: ${words}`))).toEqual([])
})

test('no component reads the English past the host’s strings', () => {
  const direct = new RegExp(`\\b(${sections.map(([name]) => name).join('|')})[.[]`)
  expect(components.filter(({ code }) => direct.test(code)).map(({ file }) => file)).toEqual([])
})

test('every string is used, and no two sections share a name', () => {
  const all = components.map(({ code }) => code).join('\n')
  expect(keys.filter((key) => !new RegExp(`\\b${key}\\b`).test(all))).toEqual([])
  expect(keys).toEqual([...new Set(keys)])
})

test.each(Object.entries({ german, arabic }))(
  'the %s translation has every string and no other',
  (_, strings) => {
    expect(Object.keys(strings).sort()).toEqual(keys)
  },
)
