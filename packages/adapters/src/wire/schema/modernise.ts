import { isRecord } from '@callgate/core/internal'
import { described, type Schema } from './keywords.js'

const TYPES = new Map([
  ...'object array string number integer boolean null'.split(' ').map((type) => [type, type] as const),
  // What schemas that were written from Python's types say.
  ...Object.entries({
    dict: 'object',
    list: 'array',
    str: 'string',
    float: 'number',
    int: 'integer',
    bool: 'boolean',
  }),
])

// Lookaround, backreferences and JavaScript's own syntax. Providers compile patterns with other engines, and
// refuse one that fails there.
const FOREIGN_SYNTAX = /\\[pPu]\{|\\[\dck]|\(\?[<=!]|\[\^?\]|\\[dsw]-[^\]]/

/** Whether every provider can compile a pattern. */
export function isPortablePattern(pattern: string): boolean {
  try {
    return !FOREIGN_SYNTAX.test(new RegExp(pattern, 'u').source.replaceAll('\\\\', '_'))
  } catch {
    return false
  }
}

function writeType(schema: Schema): void {
  const types = [...new Set([schema.type].flat().map((type) => TYPES.get(String(type).toLowerCase())))]
  if (types.length === 0 || types.includes(undefined)) delete schema.type
  else schema.type = Array.isArray(schema.type) ? types : types[0]
}

/** A tuple becomes `prefixItems`. OpenAI wants `items` on every array, beside those too. */
function writeItems(schema: Schema): void {
  if (Array.isArray(schema.items)) [schema.prefixItems, schema.items] = [schema.items, schema.additionalItems]
  delete schema.additionalItems
  const first = Array.isArray(schema.prefixItems) ? schema.prefixItems : []
  if (schema.items === false) {
    schema.maxItems = Math.min(first.length, typeof schema.maxItems === 'number' ? schema.maxItems : Infinity)
    schema.items = {}
  }
  if (first.length > 0 || [schema.type].flat().includes('array')) schema.items ??= {}
}

/** Draft 3 marks a property itself as required. Gemini refuses a required name that has no property. */
function writeRequired(schema: Schema): void {
  const properties = isRecord(schema.properties) ? schema.properties : {}
  const marked = Object.keys(properties).filter(
    (name) => (properties[name] as Schema | null)?.required === true,
  )
  const listed = Array.isArray(schema.required) ? schema.required : []
  const required = [...new Set([...listed, ...marked])].filter((name) => typeof name === 'string')
  if (required.length === 0 && !Array.isArray(schema.required)) return void delete schema.required
  schema.required = required
  const missing = required.filter((name) => !Object.hasOwn(properties, name))
  if (missing.length > 0)
    schema.properties = { ...properties, ...Object.fromEntries(missing.map((name) => [name, {}])) }
}

/** Draft 4 makes a bound exclusive with a flag. */
function writeBounds(schema: Schema): void {
  for (const [flag, bound] of [
    ['exclusiveMinimum', 'minimum'],
    ['exclusiveMaximum', 'maximum'],
  ] as const) {
    if (schema[flag] !== true) continue
    schema[flag] = schema[bound]
    delete schema[bound]
  }
}

function writeDependencies(schema: Schema): void {
  const entries = Object.entries(isRecord(schema.dependencies) ? schema.dependencies : {})
  delete schema.dependencies
  for (const [keyword, isList] of [
    ['dependentRequired', true],
    ['dependentSchemas', false],
  ] as const) {
    const own = entries.filter(([, value]) => Array.isArray(value) === isList)
    if (own.length > 0) schema[keyword] ??= Object.fromEntries(own)
  }
}

/** One level of a schema in the words of draft 2020-12, as every provider takes them. */
export function modernise(given: Schema): Schema {
  const schema = { ...given }
  for (const write of [writeType, writeItems, writeRequired, writeBounds, writeDependencies]) write(schema)
  if (isRecord(schema.patternProperties) && !Object.keys(schema.patternProperties).every(isPortablePattern)) {
    delete schema.patternProperties
    delete schema.additionalProperties
  }
  const { pattern, ...rest } = schema
  if (typeof pattern !== 'string' || isPortablePattern(pattern)) return schema
  return described(rest, `Must match the pattern ${pattern}`)
}
