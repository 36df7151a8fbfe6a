import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'

const root = fileURLToPath(new URL('..', import.meta.url))
const read = (path: string) => readFileSync(join(root, path), 'utf8')
const docs = readdirSync(join(root, 'docs'), { recursive: true, encoding: 'utf8' })
const packageReadmes = readdirSync(join(root, 'packages')).map((name) => join('packages', name, 'README.md'))
const pages = [
  'README.md',
  ...packageReadmes,
  ...docs.filter((name) => name.endsWith('.md')).map((name) => join('docs', name)),
]

const unindented = (code: string) => `\n${code.trim().replace(/\r?\n\s*/g, '\n')}\n`
const examples = pages.flatMap((page) =>
  [...read(page).matchAll(/<!-- example: (\S+) -->\s+```\w*\r?\n([^]*?)```/g)].map(([, file, code]) => ({
    page,
    file: file!,
    code: code!,
  })),
)

test.each(examples)('$page shows the tested code of $file', ({ file, code }) => {
  expect(unindented(read(file))).toContain(unindented(code))
})

test.each(pages)('all the TypeScript in %s comes from a file', (page) => {
  expect(read(page).match(/(?<!<!-- example: \S+ -->\s+)```tsx?\r?\n.*/g)).toBeNull()
})

test.each(packageReadmes)('%s links to nothing that its tarball lacks', (page) => {
  expect(read(page).match(/\]\((?!https?:|#)[^)]*\)/g)).toBeNull()
})

const anchorsOf = (page: string) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading!
      .toLowerCase()
      .replace(/[^\w\- ]/g, '')
      .replaceAll(' ', '-'),
  )

test.each(pages)('the links in %s lead somewhere', (page) => {
  const prose = read(page).replace(/```[^]*?```|`[^`\n]*`/g, '')
  const broken = [...prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page
    return !existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor))
  })
  expect(broken.map(([link]) => link)).toEqual([])
})

test('the README leads to every page of the manual', () => {
  const readme = read('README.md')
  const manual = docs.filter((name) => name.endsWith('.md')).map((name) => name.replaceAll('\\', '/'))
  expect(manual.filter((name) => !readme.includes(`](docs/${name})`))).toEqual([])
})
