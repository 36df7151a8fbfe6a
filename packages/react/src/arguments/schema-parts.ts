import { isRecord, own } from '@callgate/core/internal/json'

/** A JSON Schema, whose keywords may hold anything. */
export type Schema = Record<string, unknown>

const MAX_HOPS = 12

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

function follow(root: unknown, ref: string): unknown {
  if (ref !== '#' && !ref.startsWith('#/')) return undefined
  const steps = ref.split('/').slice(1)
  return steps.reduce((at, step) => {
    const key = step.replace(/%20/g, ' ').replaceAll('~1', '/').replaceAll('~0', '~')
    return Array.isArray(at) ? at[Number(key)] : isRecord(at) ? own(at, key) : undefined
  }, root)
}

function merge(base: Schema, over: Schema): Schema {
  const merged = { ...base, ...over }
  if (isRecord(base.properties) && isRecord(over.properties))
    merged.properties = { ...base.properties, ...over.properties }
  if (base.required && over.required) merged.required = [...listOf(base.required), ...listOf(over.required)]
  return merged
}

/**
 * One schema with its `$ref` and `allOf` folded in, and each way of allowing null written as `nullable`.
 * What is left of `oneOf` or `anyOf` is in `anyOf`. What can't be read gives `{}`, which says nothing.
 */
export function flatten(schema: unknown, root: unknown, budget = { hops: MAX_HOPS * 20 }, depth = 0): Schema {
  if (!isRecord(schema) || depth > MAX_HOPS) return {}
  const { $ref, allOf, oneOf, anyOf = oneOf, ...rest } = schema
  // Only a reference can make a small schema unfold without end.
  if ($ref && budget.hops-- < 0) return {}
  const inner = (part: unknown): Schema => flatten(part, root, budget, depth + 1)
  const parts = [...(typeof $ref === 'string' ? [follow(root, $ref)] : []), ...listOf(allOf)].map(inner)

  const branches = listOf(anyOf).map(inner)
  const kept = branches.filter((branch) => branch.type !== 'null' && branch.const !== null)
  if (kept.length) parts.push(kept.length === 1 && !('const' in kept[0]!) ? kept[0]! : { anyOf: kept })
  const flat = [...parts, rest].reduce(merge)

  const types = listOf(flat.type).filter((type) => type !== 'null')
  if (kept.length < branches.length || types.length < listOf(flat.type).length) flat.nullable = true
  if (listOf(flat.enum).includes(null)) flat.nullable = true
  if (types.length === 1) flat.type = types[0]
  return flat
}

/** The schema of one key of an object, or of one item of a list, not yet flattened. */
export function partOf(schema: Schema, key: string | number): unknown {
  if (typeof key === 'number') return schema.prefixItems ? undefined : schema.items
  return (
    (isRecord(schema.properties) ? own(schema.properties, key) : undefined) ?? schema.additionalProperties
  )
}

/** A keyword's text, if it has any. */
export const textOf = (value: unknown): string | undefined =>
  typeof value === 'string' && value.trim() ? value : undefined
