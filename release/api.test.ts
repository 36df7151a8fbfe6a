// Holds today's exports against each package's released/api.ts, by compiling a program that swaps one for the other.
import { spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { parseSync } from 'vite'
import { expect, test } from 'vitest'
import { GROWTH, HOST_MADE } from './growth.js'

const pathOf = (path: string): string => fileURLToPath(new URL(path, import.meta.url))
const RECORDS = ['core', 'react', 'adapters', 'server'].map((pkg) =>
  pathOf(`../packages/${pkg}/released/api.ts`),
)

/** One line of code, and what it means when the line does not compile. */
type Check = [code: string, failure: string]

function checksOf(record: string, id: string): Check[] {
  const code = readFileSync(record, 'utf8')
  return parseSync(record, code).program.body.flatMap(({ declaration: node }: any): Check[] => {
    if (!node) return []
    const recorded: string = (node.id ?? node.declarations[0].id).name
    const [entry, name] = recorded.split('$') as [string, string]
    const { gains, widens = [], needsLess } = GROWTH[name] ?? {}
    const [was, now] = [`${id}.${recorded}`, `${id}.${entry}.${name}`]
    const keeps = (before: string, after: string): Check => [
      `{ const lost: never = null! as Lost<${before}, ${after}> }`,
      `${name} has lost a member`,
    ]
    if (!/Interface|TypeAlias/.test(node.type)) {
      return [
        [`{ const was: typeof ${was} = null! as typeof ${now} }`, `${name} cannot be used as before`],
        ...(needsLess ? [] : [keeps(`typeof ${was}`, `typeof ${now}`)]),
      ]
    }
    const parameters: any[] = node.typeParameters?.params ?? []
    const applied = (list: string[]): string => (list.length > 0 ? `<${list}>` : '')
    const all = applied(parameters.map(() => 'Sample'))
    const required = applied(parameters.filter((parameter) => !parameter.default).map(() => 'Sample'))
    const checks = [keeps(was + all, now + all)]
    for (const args of new Set([all, required])) {
      if (!gains)
        checks.push([
          `{ const now: ${now}${args} = null! as ${was}${args} }`,
          `a host's ${name} no longer fits`,
        ])
      if (widens === true || HOST_MADE.test(name)) continue
      const read = widens.length ? `Omit<${was}${args}, '${widens.join("' | '")}'>` : was + args
      checks.push([`{ const was: ${read} = null! as ${now}${args} }`, `${name} cannot be read as before`])
    }
    return checks
  })
}

/** Compiles the checks of some records, and says what has broken. */
function breaksOf(records: string[], name: string): string[] {
  const lines: Check[] = [
    [`import type { Lost, Sample } from ${JSON.stringify(pathOf('lost.js'))}`, ''],
    ...records.flatMap((record, index): Check[] => [
      [`import type * as r${index} from ${JSON.stringify(record.replace(/ts$/, 'js'))}`, ''],
      ...checksOf(record, `r${index}`),
    ]),
  ]
  const folder = pathOf(`../node_modules/.cache/${name}`)
  mkdirSync(folder, { recursive: true })
  writeFileSync(`${folder}/checks.ts`, lines.map(([code]) => code).join('\n'))
  const config = { extends: pathOf('../tsconfig.json'), include: [], files: ['checks.ts'] }
  writeFileSync(`${folder}/tsconfig.json`, JSON.stringify(config))
  const tsc = [pathOf('../node_modules/typescript/bin/tsc'), '--pretty', 'false']
  const { status, stdout, stderr } = spawnSync(process.execPath, tsc, { cwd: folder, encoding: 'utf8' })
  if (status === 0) return []
  return (stdout + stderr)
    .trim()
    .split(/\n(?=\S)/)
    .map((error) => error.replace(/^checks\.ts\((\d+).*?TS\d+/, (_, line) => lines[line - 1]![1]))
}

test('a program written against the released exports still compiles', () => {
  expect(breaksOf(RECORDS, 'released-api').join('\n')).toBe('')
})

test('the check notices each way of breaking a program', () => {
  const breaks = breaksOf([pathOf('broken-record.ts')], 'broken-api')
  expect(breaks.map((text) => text.split(':')[0])).toEqual(
    expect.arrayContaining([
      'gone cannot be used as before',
      'isEnded cannot be used as before',
      'Status cannot be read as before',
      "a host's GateClient no longer fits",
      'GateOptions has lost a member',
      'Gate has lost a member',
    ]),
  )
})

test('every package still exports its released files', () => {
  const exportsOf = (pkg: string): string[] =>
    Object.keys(JSON.parse(readFileSync(pathOf(`../packages/${pkg}/package.json`), 'utf8')).exports)
  for (const pkg of ['core', 'react', 'adapters', 'server'])
    expect(exportsOf(pkg)).toContain('./package.json')
  expect(exportsOf('react')).toContain('./styles.css')
})

test.each(RECORDS.map((record) => [/(\w+).released/.exec(record.slice(pathOf('..').length))![1], record]))(
  'each released value of %s is there at run time, and not only as a type',
  async (_, record) => {
    const code = readFileSync(record!, 'utf8')
    const values = [...code.matchAll(/^export declare \w+ (\w+)\$(\w+)/gm)]
    expect(values.length).toBeGreaterThan(3)
    for (const [, alias, name] of values) {
      const [, pkg, path] = RegExp(`as ${alias} from '@callgate/(\\w+)(.*)'`).exec(code)!
      const { exports } = JSON.parse(readFileSync(pathOf(`../packages/${pkg}/package.json`), 'utf8'))
      const entry = await import(pathOf(`../packages/${pkg}/${exports[`.${path}`]['@callgate/source']}`))
      expect(entry[name!], name).toBeDefined()
    }
  },
)
