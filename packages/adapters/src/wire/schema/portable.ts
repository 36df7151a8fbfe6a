import { isRecord, messageOf, own } from '@callgate/core/internal'
import { flattenRoot } from './flatten-root.js'
import {
  childrenOf,
  DROPPED,
  isAllowed,
  LIST,
  NAMED,
  ONE,
  type ObjectSchema,
  type Schema,
} from './keywords.js'
import { modernise } from './modernise.js'

/** Where every reference of a portable schema points. */
export const DEFS = '#/$defs/'

const TAKES_BOOLEAN = /^(additional|unevaluated)/
// Deeper schemas are written as `{}`, which keeps every walk off the end of the stack.
const MAX_DEPTH = 64

/** What a reference within the document points to. */
function resolve(root: Schema, ref: unknown): Schema | undefined {
  if (typeof ref !== 'string' || !/^#(\/|$)/.test(ref)) return undefined
  const find = (path: string): unknown =>
    path
      .split('/')
      .slice(1)
      .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'))
      .reduce<unknown>((node, step) => (node ? own(node as Schema, step) : undefined), root)
  const target = find(ref) ?? find(ref.replace(/%[0-7][\da-f]/gi, decodeURIComponent))
  return isRecord(target) ? target : undefined
}

/** Writes a schema as valid draft 2020-12. Whatever its references point to moves to `defs`. */
function rewrite(root: Schema): { schema: Schema; defs: Map<string, Schema> } {
  const names = new Map<Schema, string>()
  const taken = new Set<string>()

  function refTo(target: Schema, ref: string): string {
    if (!names.has(target)) {
      const stem = ref === '#' ? 'root' : ref.slice(ref.lastIndexOf('/') + 1).replace(/[^\w.-]/g, '_')
      let name = stem
      for (let count = taken.size; !name || taken.has(name); count++) name = `${stem}_${count}`
      taken.add(name)
      names.set(target, name)
    }
    return DEFS + names.get(target)
  }

  function write(given: unknown, depth: number): Schema {
    if (given === false) return { not: {} }
    if (!isRecord(given) || depth > MAX_DEPTH) return {}
    const inner = (child: unknown): Schema => write(child, depth + 1)
    const entries = Object.entries(modernise(given)).flatMap(([keyword, value]): [string, unknown][] => {
      if (value === undefined || DROPPED.has(keyword) || !isAllowed(keyword, value)) return []
      if (keyword === '$ref') {
        const target = resolve(root, value)
        return target ? [[keyword, refTo(target, value as string)]] : []
      }
      if (ONE.has(keyword))
        return [[keyword, typeof value === 'boolean' && TAKES_BOOLEAN.test(keyword) ? value : inner(value)]]
      if (LIST.has(keyword)) return [[keyword, (value as unknown[]).map(inner)]]
      if (!NAMED.has(keyword)) return [[keyword, value]]
      return [
        [
          keyword,
          Object.fromEntries(Object.entries(value as Schema).map(([name, child]) => [name, inner(child)])),
        ],
      ]
    })
    return Object.fromEntries(entries)
  }

  const schema = write(root, 0)
  const defs = new Map<string, Schema>()
  // The loop also visits the targets that it adds.
  for (const [target, name] of names) defs.set(DEFS + name, write(target, 0))
  return { schema, defs }
}

/** The definitions that a schema still refers to, by name. */
function usedDefs(schema: Schema, defs: Map<string, Schema>): [string, Schema][] {
  const used = new Set<string>()
  const nodes = new Set([schema])
  for (const node of nodes) {
    if (typeof node.$ref === 'string') {
      used.add(node.$ref)
      nodes.add(defs.get(node.$ref)!)
    }
    for (const [child] of childrenOf(node)) nodes.add(child)
  }
  return [...used].map((ref) => [ref.slice(DEFS.length), defs.get(ref)!])
}

function asJson(name: string, value: object): Schema {
  try {
    return JSON.parse(JSON.stringify(value, (_key, item) => (typeof item === 'bigint' ? Number(item) : item)))
  } catch (cause) {
    throw new TypeError(`The parameters of "${name}" are not JSON (${messageOf(cause)}).`, { cause })
  }
}

/** A copy of a tool's schema in the form that providers share. The gate still validates with the original. */
export function portableSchema(name: string, parameters: object | undefined): ObjectSchema {
  const { schema, defs } = rewrite(asJson(name, parameters ?? {}))
  const root = flattenRoot(schema, (ref) => defs.get(ref)!)
  if (!root)
    throw new TypeError(
      `The parameters of "${name}" are not an object, and providers take no others. Put the value in a property.`,
    )
  const { type: _type, ...keywords } = root
  const used = usedDefs(root, defs)
  // A copy, since flattening shares schemas between the root and the definitions.
  return asJson(name, {
    type: 'object',
    ...keywords,
    ...(used.length > 0 && { $defs: Object.fromEntries(used) }),
  }) as ObjectSchema
}
