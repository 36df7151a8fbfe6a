import { parseSync, type ESTree, type Plugin } from 'vite'

type Statement = ESTree.Program['body'][number]

/** The names that a piece of code refers to. The name of a property or an attribute is no reference. */
function namesUsedIn(node: unknown, found = new Set<string>()): Set<string> {
  if (typeof node !== 'object' || node === null) return found
  const { type, name, computed } = node as { type?: string; name?: unknown; computed?: boolean }
  if (typeof name === 'string') found.add(name)
  for (const [key, child] of Object.entries(node)) {
    const isLabel =
      ((key === 'key' || key === 'property') && !computed) || (key === 'name' && type === 'JSXAttribute')
    if (!isLabel) namesUsedIn(child, found)
  }
  return found
}

function namesDeclaredBy(statement: Statement): string[] {
  const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement
  if (node?.type === 'VariableDeclaration') return node.declarations.flatMap(({ id }) => [...namesUsedIn(id)])
  return node && 'id' in node && node.id && 'name' in node.id ? [node.id.name] : []
}

/** Each exported component of a file, as a module of its own with the imports and declarations that it uses. */
export function cutExamples(code: string): Map<string, string> {
  const { body } = parseSync('examples.tsx', code).program
  const withComments = (index: number): string =>
    code.slice(body[index - 1]?.end ?? 0, body[index]!.end).trim()

  function importOf(statement: ESTree.ImportDeclaration, used: Set<string>): string[] {
    const kept = statement.specifiers.filter(({ local }) => used.has(local.name))
    if (kept.length === statement.specifiers.length) return [code.slice(statement.start, statement.end)]
    if (kept.length === 0) return []
    const names = kept.map(({ start, end }) => code.slice(start, end)).join(', ')
    return [
      `import ${statement.importKind === 'type' ? 'type ' : ''}{ ${names} } from '${statement.source.value}'`,
    ]
  }

  function cut(name: string): string {
    const used = new Set([name])
    const isUsed = (statement: Statement): boolean => namesDeclaredBy(statement).some((one) => used.has(one))
    for (let known = 0; known < used.size;) {
      known = used.size
      for (const statement of body.filter(isUsed)) namesUsedIn(statement, used)
    }
    const imports = body.flatMap((node) => (node.type === 'ImportDeclaration' ? importOf(node, used) : []))
    const declarations = body.flatMap((node, index) => (isUsed(node) ? [withComments(index)] : []))
    // Storybook adds the stylesheet itself, so that one story can do without it.
    imports.push("import '@callgate/react/styles.css'")
    return `${[imports.join('\n'), ...declarations].join('\n\n')}\n`
  }

  const exported = body.filter(({ type }) => type === 'ExportNamedDeclaration').flatMap(namesDeclaredBy)
  return new Map(exported.map((name) => [name, cut(name)]))
}

/** Gives each example component its own code, as `source`. */
export const exampleSources = (): Plugin => ({
  name: 'example-sources',
  enforce: 'pre',
  transform: {
    filter: { id: /\/examples\/stories\/[^/]+\.tsx$/ },
    handler(code) {
      const sources = [...cutExamples(code)].map(([name, cut]) => `${name}.source = ${JSON.stringify(cut)}`)
      return { code: [code, ...sources].join('\n'), map: null }
    },
  },
})
