import { isRecord } from '@callgate/core/internal'

/** A JSON Schema that is an object, as opposed to `true` or `false`. */
export type Schema = Record<string, unknown>

/** The JSON Schema of a tool's arguments. */
export interface ObjectSchema {
  type: 'object'
  [keyword: string]: unknown
}

const words = (list: string): Set<string> => new Set(list.split(' '))

/** Keywords that hold one schema. */
export const ONE = words(
  'items contains additionalProperties propertyNames not if then else unevaluatedItems unevaluatedProperties contentSchema',
)
/** Keywords that hold a list of schemas. */
export const LIST = words('allOf anyOf oneOf prefixItems')
/** Keywords that hold schemas by name. */
export const NAMED = words('properties patternProperties dependentSchemas')

/** Keywords that name a dialect or a place, which no longer hold once references have moved to `$defs`. */
export const DROPPED = words(
  '$schema $id id $anchor $dynamicAnchor $dynamicRef $recursiveAnchor $recursiveRef $vocabulary $defs definitions discriminator',
)

const isText = (value: unknown): boolean => typeof value === 'string'
const isNames = (value: unknown): boolean =>
  Array.isArray(value) && value.every(isText) && new Set(value).size === value.length

const CHECKS: [keywords: Set<string>, check: (value: unknown) => boolean][] = [
  [words('title description format pattern $comment contentEncoding contentMediaType'), isText],
  [words('minimum maximum exclusiveMinimum exclusiveMaximum'), (value) => typeof value === 'number'],
  [
    words('minLength maxLength minItems maxItems minContains maxContains minProperties maxProperties'),
    (value) => Number.isInteger(value) && (value as number) >= 0,
  ],
  [words('multipleOf'), (value) => typeof value === 'number' && value > 0],
  [words('uniqueItems deprecated readOnly writeOnly'), (value) => typeof value === 'boolean'],
  [words('examples'), Array.isArray],
  [words('enum allOf anyOf oneOf prefixItems'), (value) => Array.isArray(value) && value.length > 0],
  [NAMED, isRecord],
  [words('dependentRequired'), (value) => isRecord(value) && Object.values(value).every(isNames)],
]

/** Whether draft 2020-12 allows a keyword this value. Any value suits a keyword that it does not define. */
export const isAllowed = (keyword: string, value: unknown): boolean =>
  CHECKS.every(([keywords, check]) => !keywords.has(keyword) || check(value))

/** The schema with one more sentence in its description. */
export function described<Described extends Schema>(schema: Described, sentence: string): Described {
  return { ...schema, description: schema.description ? `${schema.description}\n${sentence}` : sentence }
}

/** A schema's `properties`, once it is known to be sound. */
export const propertiesOf = (schema: Schema): Record<string, Schema> =>
  (schema.properties ?? {}) as Record<string, Schema>

/** A schema's `required`, once it is known to be sound. */
export const requiredOf = (schema: Schema): string[] => (schema.required ?? []) as string[]

/** The schemas directly inside one, each with its keyword, and its name if it has one. */
export function childrenOf(schema: Schema): [child: Schema, keyword: string, name?: string][] {
  return Object.entries(schema).flatMap(([keyword, value]) => {
    if (ONE.has(keyword)) return isRecord(value) ? [[value, keyword]] : []
    if (!LIST.has(keyword) && !NAMED.has(keyword)) return []
    return Object.entries(value as Schema[]).map(([name, child]): [Schema, string, string?] => [
      child,
      keyword,
      name,
    ])
  })
}
