import { ExactNumber, isRecord } from '@callgate/core/internal/json'
import { flatten, partOf, type Schema } from '../arguments/schema-parts.js'
import { printJson } from '../long-text/print-json.js'
import { isObject, readDraft, tidyNumber, Unfinished, withValue } from './draft.js'
import { optionsOf } from './options.js'
import { allFields, typeAskedFor, typeOf, type Field } from './plan.js'

/** A schema's own value, such as a default or an option, as a draft holds it. */
export const asDraft = (value: unknown): unknown =>
  value === undefined ? undefined : readDraft(printJson(value))

/** What a schema's defaults add up to. Objects that may be left out are left out. */
export function defaultsOf(schema: Schema, root: unknown, depth = 0): unknown {
  if (schema.default !== undefined) return asDraft(schema.default)
  if (!isRecord(schema.properties) || depth > 2) return undefined
  const required = Array.isArray(schema.required) ? schema.required : []
  const entries = Object.entries(schema.properties).map(([key, given]) => {
    const part = flatten(given, root)
    return [key, required.includes(key) ? defaultsOf(part, root, depth + 1) : asDraft(part.default)]
  })
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
}

function blank(type: string | undefined, like?: unknown): unknown {
  if (type === 'string') return ''
  if (type === 'boolean') return false
  if (type === 'array') return []
  if (type !== 'object') return new Unfinished(type === 'number' ? 'number' : 'json', '')
  const entries = Object.entries(isObject(like) ? like : {})
  return Object.fromEntries(entries.map(([key, item]) => [key, blank(typeOf(item), item)]))
}

/** A value to start from, for a new item or a group that was left out. With no schema, it follows `like`. */
export function blankOf(schema: Schema, root: unknown, like?: unknown): unknown {
  const type = typeAskedFor(schema)
  const first = optionsOf(schema)?.listed[0]?.value
  return defaultsOf(schema, root) ?? asDraft(first) ?? (type ? blank(type) : blank(typeOf(like), like))
}

/** The item that Add puts at the end of a list. */
export const nextItemOf = ({ schema, value }: Field, root: unknown): unknown =>
  blankOf(flatten(partOf(schema, 0), root), root, Array.isArray(value) ? value.at(-1) : undefined)

/** What a field holds once it is emptied: nothing if its key is optional, null if that is allowed, or `blank`. */
export const emptied = ({ presence, schema }: Field, blank: unknown): unknown =>
  presence === 'optional' ? undefined : schema.nullable === true ? null : blank

/** What a field shows without holding it: a box that nobody ticked says no, and a list with no items is empty. */
function shownValue({ control, value, presence, schema, options }: Field): unknown {
  if (value instanceof Unfinished && control === 'number') return tidyNumber(value.typed)
  if (value !== undefined || presence !== 'required') return value
  if (control === 'boolean') return schema.default === true
  if (control === 'list' || control === 'choices') return []
  if (control === 'group') return {}
  if (control === 'choice' && 'const' in schema) return asDraft(options!.listed[0]!.value)
  return schema.nullable === true && control !== 'secret' && control !== 'fixed' ? null : undefined
}

/** The value that a form stands for, as it is sent: with what its fields show, and the secrets typed in them. */
export function completed(root: Field, secrets: ReadonlyMap<string, string>): unknown {
  let whole = root.value
  for (const field of allFields(root)) {
    const typed = field.control === 'secret' && secrets.get(field.id)
    const value = typed ? secretValue(typed, field.schema) : shownValue(field)
    if (value !== field.value) whole = withValue(whole, field.path, value)
  }
  return whole
}

function secretValue(typed: string, schema: Schema): unknown {
  const type = typeAskedFor(schema) ?? 'string'
  if (type === 'string') return typed
  return type === 'number' ? tidyNumber(typed) : (readDraft(typed) ?? new Unfinished('json', typed))
}

/** A number field's text. */
export const numberText = (value: unknown): string =>
  value instanceof Unfinished ? value.typed : value instanceof ExactNumber ? value.text : ''
