import type { CallField } from '@callgate/core'
import { ExactNumber, isRecord, own } from '@callgate/core/internal/json'
import { flatten, partOf, textOf, type Schema } from '../arguments/schema-parts.js'
import { isContainer, printJson } from '../long-text/print-json.js'
import { isObject, Unfinished, valueAt } from './draft.js'
import { optionsOf, type Options } from './options.js'
import type { FormProps, Path } from './props.js'

/** How a value is edited. */
export type Control =
  'text' | 'number' | 'boolean' | 'choice' | 'choices' | 'list' | 'group' | 'json' | 'secret' | 'fixed'

/** One value of a draft, with all that is needed to draw it and to check it. */
export interface Field {
  /** The path, as one string. */
  id: string
  path: Path
  control: Control
  value: unknown
  schema: Schema
  words: CallField
  /** Its label, if the tool or the schema gives one. */
  title?: string
  /** Whether the schema asks for its key, allows it, or doesn't name it. An item is `required`. */
  presence: 'required' | 'optional' | 'unlisted' | 'forbidden'
  options?: Options
  children: Field[]
}

/** What decides a draft's fields. */
export interface Blueprint extends Pick<FormProps, 'schema' | 'fields' | 'kind'> {
  /** The ids of fields that were typed in as JSON. They stay JSON, whatever their value becomes. */
  asJson: ReadonlySet<string>
}

/** A list or an object with more values or levels than this is edited as JSON. */
const MAX_VALUES = 200
const MAX_DEPTH = 6
/** However a schema unfolds, no group or list is begun once there are this many fields. */
const MAX_FIELDS = 1000

function countValues(value: unknown): number {
  let total = 1
  for (const item of isContainer(value) ? Object.values(value) : []) {
    if (total > MAX_VALUES) break
    total += countValues(item)
  }
  return total
}

/** A value's type, as a schema names it. */
export function typeOf(value: unknown): string {
  if (value instanceof Unfinished) return value.field
  if (value instanceof ExactNumber) return 'number'
  return Array.isArray(value) ? 'array' : value === null ? 'null' : typeof value
}

/** The one type that a schema asks for, if it asks for one. */
export function typeAskedFor(schema: Schema): string | undefined {
  const type = schema.type ?? (schema.properties ? 'object' : schema.items ? 'array' : undefined)
  return type === 'integer' ? 'number' : textOf(type)
}

/** A text box would change these line ends unseen. */
const hasOddLineEnds = (text: string): boolean =>
  /\r(?!\n)/.test(text) || (text.includes('\r\n') && /(?<!\r)\n/.test(text))

const CONTROLS: Record<string, Control> = {
  string: 'text',
  number: 'number',
  boolean: 'boolean',
  array: 'list',
  object: 'group',
}

/** A control that can't show the value as it is would hide it, so such a value is edited as JSON. */
function controlOf(value: unknown, schema: Schema, items: Schema): Pick<Field, 'control' | 'options'> {
  const json = { control: 'json' } as const
  const isEmpty = value === undefined || (value === null && schema.nullable === true)
  const options = optionsOf(schema)
  if (value instanceof Unfinished && value.field === 'json') return json
  if (options) return { control: 'choice', options }

  const asked = typeAskedFor(schema)
  const type = asked ?? (schema.anyOf || schema.type ? '' : typeOf(value))
  if (!isEmpty && type !== typeOf(value)) return json
  if (typeof value === 'string' && hasOddLineEnds(value)) return json

  const size = isContainer(value) ? Object.keys(value).length : 0
  if (type === 'array') {
    const offered = optionsOf(items)
    const chosen = (value ?? []) as unknown[]
    const repeats = new Set(chosen.map((item) => printJson(item))).size < chosen.length
    // A box can't be ticked twice. One's own answer may equal an option while it is being typed.
    if (offered && (offered.open || !repeats) && size <= MAX_VALUES)
      return { control: 'choices', options: offered }
    if (schema.prefixItems || Array.isArray(schema.items) || (!size && !schema.items)) return json
  }
  // Only JSON lets a person add keys of their own.
  if (type === 'object' && !isRecord(schema.properties) && (asked || !size)) return json
  if (type === 'object' && schema.anyOf && !size) return json
  return { control: own(CONTROLS, type) ?? 'json' }
}

function keysOf(value: unknown, schema: Schema): string[] {
  const listed = isRecord(schema.properties) ? Object.keys(schema.properties) : []
  return [...new Set([...listed, ...Object.keys(isObject(value) ? value : {})])]
}

function presenceOf(key: string, { properties, required, ...rest }: Schema): Field['presence'] {
  if (Array.isArray(required) && required.includes(key)) return 'required'
  if (isRecord(properties) && Object.hasOwn(properties, key)) return 'optional'
  return rest.additionalProperties === false && !rest.patternProperties ? 'forbidden' : 'unlisted'
}

/** Works out the fields of a draft. Each of its values is in exactly one of them. */
export function planFields(root: unknown, { schema: whole, fields = {}, kind, asJson }: Blueprint): Field {
  let made = 0

  function plan(path: Path, given: unknown, presence: Field['presence']): Field {
    made++
    const id = JSON.stringify(path)
    const value = valueAt(root, path)
    const schema = flatten(given, whole)
    const words = (path.length === 1 && own(fields, `${path[0]}`)) || {}
    const title = textOf(words.label) ?? textOf(schema.title)
    const shape = controlOf(value, schema, flatten(partOf(schema, 0), whole))
    const field: Field = { id, path, value, schema, words, title, presence, children: [], ...shape }

    const isPassword = kind === 'reply' && shape.control === 'text' && schema.format === 'password'
    if (words.editable === false) return { ...field, control: 'fixed' }
    if (words.sensitive || isPassword) return { ...field, control: 'secret' }
    if (asJson.has(id)) return { ...field, control: 'json' }
    if (shape.control !== 'list' && shape.control !== 'group') return field

    const size = path.length ? countValues(value) : keysOf(value, schema).length
    if (size > MAX_VALUES || path.length > MAX_DEPTH || made > MAX_FIELDS)
      return { ...field, control: 'json' }
    if (shape.control === 'list') {
      const items = (value ?? []) as unknown[]
      field.children = items.map((_, index) => plan([...path, index], partOf(schema, index), 'required'))
    } else if (isObject(value) || (value === undefined && presence === 'required')) {
      field.children = keysOf(value, schema).map((key) =>
        plan([...path, key], partOf(schema, key), presenceOf(key, schema)),
      )
    }
    return field
  }

  return plan([], whole, 'required')
}

/** A field and all that are inside it. */
export const allFields = (field: Field): Field[] => [field, ...field.children.flatMap(allFields)]
