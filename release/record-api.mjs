// Writes each package's released/api.ts from a built checkout of a release: `node release/record-api.mjs ../checkout`.
// A public name is declared as `entry$Name`. Where it mentions another public name it means today's, as it would
// in a host's program, so that a change is reported once, at the name that changed.
import { readFileSync, writeFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { parseSync, Visitor } from 'vite'

const PACKAGES = ['core', 'react', 'adapters', 'server']
const checkout = resolve(process.argv[2])

const entries = PACKAGES.flatMap((pkg) => {
  const folder = resolve(checkout, 'packages', pkg)
  return Object.entries(JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')).exports)
    .filter(([, { types }]) => types)
    .map(([path, { types }]) => ({
      pkg,
      specifier: `@callgate/${pkg}${path.slice(1)}`,
      alias: `${pkg}${path.slice(1)}`.replace(/\W/g, '_'),
      file: resolve(folder, types),
    }))
})
const covered = entries.filter(({ specifier }) => !specifier.endsWith('/internal'))

const fileOf = (specifier, from) =>
  specifier.startsWith('.')
    ? resolve(dirname(from), specifier.replace(/\.js$/, '.d.ts'))
    : entries.find((entry) => entry.specifier === specifier)?.file

const modules = new Map()

/** A declaration file's names: each is declared there, or leads to another module. */
function moduleAt(file) {
  if (modules.has(file)) return modules.get(file)
  const code = readFileSync(file, 'utf8')
  const { program, comments } = parseSync(file, code)
  const module = { file, code, comments, names: new Map(), exported: new Set() }
  modules.set(file, module)
  for (const statement of program.body) {
    const from = statement.source?.value
    if (statement.type === 'ExportAllDeclaration') {
      for (const name of moduleAt(fileOf(from, file)).exported) {
        module.names.set(name, { from, name })
        module.exported.add(name)
      }
    }
    for (const { local, imported, exported } of statement.specifiers ?? []) {
      if (from) module.names.set((exported ?? local).name, { from, name: (imported ?? local).name })
      if (exported) module.exported.add(exported.name)
    }
    const node = statement.declaration ?? statement
    const id = node.id ?? node.declarations?.[0].id
    if (!id) continue
    if (!module.names.has(id.name)) module.names.set(id.name, { module, name: id.name, nodes: [] })
    module.names.get(id.name).nodes.push(node)
    if (statement.declaration) module.exported.add(id.name)
  }
  return module
}

/** Follows a name to its declaration, or to another project's module. Undefined for a global. */
function follow(found, file) {
  const next = found?.from && fileOf(found.from, file)
  return next ? follow(moduleAt(next).names.get(found.name), next) : found
}

const publicNames = covered.flatMap((entry) =>
  [...moduleAt(entry.file).exported].map((name) => ({
    entry,
    name,
    declaration: follow(moduleAt(entry.file).names.get(name), entry.file),
  })),
)

function record(pkg) {
  const imports = new Map()
  const privateNames = new Map()
  const declarations = []

  function nameOf(target) {
    const known = publicNames.find(({ declaration }) => declaration === target)
    const from = known?.entry.specifier ?? target.from
    if (from) {
      if (!imports.has(from)) imports.set(from, known?.entry.alias ?? `_${from.replace(/\W+/g, '_')}`)
      return `${imports.get(from)}.${(known ?? target).name}`
    }
    if (!privateNames.has(target)) {
      const isTaken = [...privateNames.values()].includes(target.name)
      privateNames.set(target, isTaken ? `${target.name}${privateNames.size}` : target.name)
      declarations.push(...print(target, privateNames.get(target)))
    }
    return privateNames.get(target)
  }

  function print({ module, nodes }, name) {
    return nodes.map((node) => {
      const id = node.id ?? node.declarations[0].id
      const edits = module.comments
        .filter(({ start, end }) => start > node.start && end < node.end)
        .map(({ start, end }) => [start, end, ''])
      edits.push([id.start, id.start + id.name.length, name])
      const parameters = new Set()
      const refer = (reference) => {
        while (reference.left) reference = reference.left
        const target =
          !parameters.has(reference.name) && follow(module.names.get(reference.name), module.file)
        if (target) edits.push([reference.start, reference.end, nameOf(target)])
      }
      // TypeScript lets a method's parameter narrow unnoticed, and a function's not.
      const tighten = (members) => {
        for (const { type, key, optional, returnType } of members) {
          const isOverloaded = members.filter((other) => other.key?.name === key?.name).length > 1
          if (type !== 'TSMethodSignature' || isOverloaded) continue
          edits.push(
            [key.end + optional, key.end + optional, ': '],
            [returnType.start, returnType.start + 1, ' =>'],
          )
        }
      }
      new Visitor({
        TSTypeParameter: (parameter) => parameters.add(parameter.name.name),
        TSTypeReference: ({ typeName }) => refer(typeName),
        TSTypeQuery: ({ exprName }) => refer(exprName),
        TSInterfaceHeritage: ({ expression }) => refer(expression),
        TSInterfaceBody: ({ body }) => tighten(body),
        TSTypeLiteral: ({ members }) => tighten(members),
        TSImportType({ start, source, qualifier }) {
          while (qualifier.left) qualifier = qualifier.left
          edits.push([
            start,
            qualifier.end,
            nameOf(follow({ from: source.value, name: qualifier.name }, module.file)),
          ])
        },
      }).visit({ type: 'Program', body: [node] })
      return edits
        .sort(([a], [b]) => b - a)
        .reduce(
          (text, [start, end, put]) => text.slice(0, start) + put + text.slice(end),
          module.code.slice(0, node.end),
        )
        .slice(node.start)
        .replace(/\n\s*\n/g, '\n')
        .replace(/\{\n\s*/g, '{ ')
    })
  }

  const own = publicNames.filter(({ entry }) => entry.pkg === pkg)
  const exported = own.flatMap(({ entry, name, declaration }) => {
    imports.set(entry.specifier, entry.alias)
    return print(declaration, `${entry.alias}$${name}`).map((text) => `export ${text}`)
  })
  return [
    '// The released types, written by release/record-api.mjs. Never edit them: see release/api.test.ts.',
    ...[...imports].map(([from, alias]) => `import type * as ${alias} from '${from}'`),
    `export type { ${[...new Set(own.map(({ entry }) => entry.alias))].join(', ')} }\n`,
    ...exported,
    '',
    ...declarations,
  ].join('\n')
}

for (const pkg of PACKAGES)
  writeFileSync(new URL(`../packages/${pkg}/released/api.ts`, import.meta.url), record(pkg))
