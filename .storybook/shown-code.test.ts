import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { cutExamples } from './cut-examples.js'
import { partsTable, sectionOf } from './manual.js'
import { readExports } from './read-exports.js'

const root = fileURLToPath(new URL('..', import.meta.url))
const read = (path: string): string => readFileSync(join(root, path), 'utf8')
const filesIn = (folder: string, end: string): [name: string, text: string][] =>
  readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(end))
    .map((name) => [name, read(join(folder, name))])

// A file tagged `!dev` only tests something private, and is in no page.
const stories = filesIn('packages/react/src', '.stories.tsx').filter(([, text]) => !text.includes("'!dev'"))
const cuts = filesIn('packages/react/examples/stories', '.tsx').flatMap(([file, text]) =>
  [...cutExamples(text)].map(([name, code]) => ({ file: `${name}.${file}`, code })),
)

test('the code under each story compiles on its own, against the public exports', () => {
  const folder = join(root, 'packages/react/node_modules/.cache/shown-code')
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(join(folder, 'stories'), { recursive: true })
  cpSync(join(root, 'packages/react/examples/translations'), join(folder, 'translations'), {
    recursive: true,
  })
  for (const { file, code } of cuts) writeFileSync(join(folder, 'stories', file), code)
  const config = {
    extends: join(root, 'tsconfig.json'),
    include: [],
    files: cuts.map(({ file }) => `stories/${file}`),
  }
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config))
  const tsc = spawnSync(process.execPath, [join(root, 'node_modules/typescript/bin/tsc')], {
    cwd: folder,
    encoding: 'utf8',
  })
  expect([tsc.stdout, tsc.status]).toEqual(['', 0])
  expect(cuts.length).toBeGreaterThan(50)
})

test('shown code is short, and imports nothing internal', () => {
  const isPoor = (code: string): boolean =>
    code.split('\n').length > 150 || /from '[^']*\/(internal|src)\b/.test(code)
  expect(cuts.filter(({ code }) => isPoor(code)).map(({ file }) => file)).toEqual([])
})

test('a cut has the imports and declarations that its example uses, and no others', () => {
  const file = [
    "import { a, b, type C } from 'x'",
    "import { d } from 'y'",
    '/** Why. */\nconst one: C = a()',
    'const two = b(d)',
    'export function Shown() { return <p two={one.two}>{{ two: 2 }.two}</p> }',
    'export const Other = () => two',
  ]
  const imports = "import { a, type C } from 'x'\nimport '@callgate/react/styles.css'"
  expect(cutExamples(file.join('\n')).get('Shown')).toBe(`${imports}\n\n${file[2]}\n\n${file[4]}\n`)
})

test.each(stories)('each story of %s shows an example, on the page itself', (_, text) => {
  expect(text.match(/^export const \w+(?!.*\b(example|themed)\(|.*\n\s*\.\.\.themed\()\b/gm)).toBeNull()
  // Controls and the Dark switch do not reach a story in a frame, and its focus scrolls the page.
  expect(text).not.toContain('inline: false')
})

test('each section of the manual that a page shows is there', () => {
  for (const [, text] of [...stories, ...filesIn('.storybook/pages', '.mdx')]) {
    for (const [from, page, anchor] of text.matchAll(/["']([\w/-]+\.md)(?:#([\w-]+))?["']/g)) {
      if (page!.startsWith('docs/') || anchor) expect(sectionOf(read(page!), anchor), from).toBeTruthy()
    }
    const parts = /^\s*(?:parameters: \{.*)?\bparts: \[([^\]]*)\]/m
      .exec(text)?.[1]
      ?.match(/(?<=')\w[^']*(?=')/g)
    if (parts) expect(() => partsTable(read('docs/theming.md'), parts)).not.toThrow()
  }
})

const docs = readExports()

test('each exported component and hook has a description, and is in an example', () => {
  const isShown = (name: string): boolean =>
    cuts.some(({ code }) => RegExp(`<${name}\\b|\\b${name}\\(`).test(code))
  expect(docs.filter(({ description }) => !description).map(({ name }) => name)).toEqual([])
  expect(docs.filter(({ name }) => !name.includes('.') && !isShown(name)).map(({ name }) => name)).toEqual([])
})

test('each exported component has a page, and each hook a section', () => {
  const hasPage = (name: string): boolean =>
    stories.some(([, text]) =>
      text.includes(name.startsWith('use') ? `.storyName = '${name}'` : `title: 'Components/${name}'`),
    )
  expect(docs.map(({ name }) => name).filter((name) => !name.includes('.') && !hasPage(name))).toEqual([])
})

test('each member that useQuestion returns has a type and a description', () => {
  const { returns } = docs.find(({ name }) => name === 'useQuestion')!
  expect(returns).toContainEqual(
    expect.objectContaining({ name: 'setDraft', type: '(text: string | null) => void' }),
  )
  expect(returns!.filter(({ description }) => !description)).toEqual([])
})

test('every part of a question takes asChild', () => {
  const parts = docs.filter(({ name }) => name.startsWith('Question.'))
  expect(parts.length).toBeGreaterThan(10)
  expect(parts.filter(({ props }) => !props?.some(({ name }) => name === 'asChild'))).toEqual([])
})

test('a props table has the types as they are written, and the defaults', () => {
  const prop = (component: string, name: string) =>
    docs.find((doc) => doc.name === component)!.props!.find((one) => one.name === name)
  expect(prop('ApprovalCard', 'call')).toMatchObject({ type: 'PlainCall', required: false })
  expect(prop('AlwaysAllowWarning', 'scope')).toMatchObject({
    type: "'always' | 'session'",
    defaultValue: expect.stringContaining('always'),
  })
  expect(prop('ToolCallList', 'pageSize')).toMatchObject({ type: 'number', defaultValue: '100' })
  expect(prop('ToolCallList', 'ask')).toMatchObject({ defaultValue: 'true' })
  expect(prop('ToolCall', 'onOpenChange')).toMatchObject({ type: '(open: boolean) => void' })
  expect(prop('ToolCall', 'className')).toBeUndefined()
})
