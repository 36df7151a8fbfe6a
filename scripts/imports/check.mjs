// Fails if a package's folder imports from a row that is not above its own. Type imports count.
// Cycles between files are oxlint's to find: see import/no-cycle in .oxlintrc.json.
import { readdirSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { parseSync, Visitor } from 'vite'
import { ROWS } from './rows.mjs'

const IS_FOR_TESTS = /\.(test|test-d|stories)\.|(^|\/)test-support\//

function relativeImportsOf(file, code) {
  const found = []
  const add = ({ source }) => found.push(source?.value)
  new Visitor({
    ImportDeclaration: add,
    ImportExpression: add,
    ExportAllDeclaration: add,
    ExportNamedDeclaration: add,
    TSImportType: add,
  }).visit(parseSync(file, code).program)
  return found.filter((path) => path?.startsWith('.')).map((path) => posix.join(posix.dirname(file), path))
}

/** A path's folder under src. A file directly in src stands for itself. */
const folderOf = (path) => path.split('/')[0].replace(/\.[jt]sx?$/, '')

function* faultsOf(pkg, rows) {
  const source = new URL(`../../packages/${pkg}/src/`, import.meta.url)
  const places = new Map(
    rows.flatMap((folders, row) =>
      folders.split(' ').flatMap((group) => group.split('+').map((folder) => [folder, { row, group }])),
    ),
  )
  for (const path of readdirSync(source, { recursive: true })) {
    const file = path.replaceAll('\\', '/')
    if (!/\.tsx?$/.test(file) || IS_FOR_TESTS.test(file)) continue
    const from = places.get(folderOf(file))
    if (!from) {
      yield `packages/${pkg}/src/${folderOf(file)} has no row. Give it one in scripts/imports/rows.mjs.`
      continue
    }
    for (const target of relativeImportsOf(file, readFileSync(new URL(file, source), 'utf8'))) {
      const to = places.get(folderOf(target))
      const isAllowed = !IS_FOR_TESTS.test(target) && to && (to.row < from.row || to.group === from.group)
      if (!isAllowed) yield `packages/${pkg}/src/${file} imports ${target}, which is not in a row above it.`
    }
  }
}

const faults = new Set(Object.entries(ROWS).flatMap(([pkg, rows]) => [...faultsOf(pkg, rows)]))
for (const fault of faults) console.error(fault)
process.exitCode = faults.size > 0 ? 1 : 0
