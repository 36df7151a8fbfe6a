import { canonical } from '@callgate/core/internal'
import { described, propertiesOf, requiredOf, type Schema } from './keywords.js'

/** What a schema says of an object, with its unions and intersections worked out. */
interface Shape {
  /** Each property's schema. */
  properties: Map<string, Schema>
  required: string[]
  /** What the properties alone no longer say. */
  notes: string[]
  isObject: boolean
}

const NOTHING: Shape = { properties: new Map(), required: [], notes: [], isObject: true }

/** The properties of several shapes. Where they differ on one, `keyword` joins its schemas. */
function mergeProperties(shapes: Shape[], keyword: 'allOf' | 'anyOf'): Shape['properties'] {
  const versions = new Map<string, Map<string, Schema>>()
  for (const [name, schema] of shapes.flatMap((shape) => [...shape.properties])) {
    const known = versions.get(name) ?? new Map<string, Schema>()
    versions.set(name, known)
    // An empty schema is most often a name that was only listed in `required`.
    if (Object.keys(schema).length > 0) known.set(canonical(schema), schema)
  }
  return new Map(
    [...versions].map(([name, known]) => {
      const schemas = [...known.values()]
      return [name, schemas.length > 1 ? { [keyword]: schemas } : (schemas[0] ?? {})]
    }),
  )
}

/** One branch of a union in words, such as `op = "move", from, to, force (optional)`. */
function summarise({ properties, required }: Shape, { description }: Schema): string {
  const members = [...properties].map(([name, schema]) => {
    const values = 'const' in schema ? [schema.const] : (schema.enum as unknown[] | undefined)
    const value = values?.length === 1 ? ` = ${JSON.stringify(values[0])}` : ''
    return `${name}${value}${required.includes(name) ? '' : ' (optional)'}`
  })
  return `- ${members.join(', ') || 'no arguments'}${description ? `: ${description}` : ''}`
}

function union(schemas: Schema[], shapeOf: (schema: Schema) => Shape): Shape {
  const branches = schemas
    .map((schema) => [shapeOf(schema), schema] as const)
    .filter(([shape]) => shape.isObject)
  const shapes = branches.map(([shape]) => shape)
  const choice = ['The arguments take one of these forms:', ...branches.map((branch) => summarise(...branch))]
  return {
    properties: mergeProperties(shapes, 'anyOf'),
    required:
      shapes[0]?.required.filter((name) => shapes.every((shape) => shape.required.includes(name))) ?? [],
    notes: [
      ...new Set([
        ...(shapes.length > 1 ? [choice.join('\n')] : []),
        ...shapes.flatMap((shape) => shape.notes),
      ]),
    ],
    isObject: shapes.length > 0,
  }
}

/**
 * A root that is a plain object schema, since Anthropic and OpenAI refuse a union or an intersection there.
 * The description says what the properties cannot. Undefined if the schema takes no object.
 */
export function flattenRoot(root: Schema, resolve: (ref: string) => Schema): Schema | undefined {
  const shapes = new Map<Schema, Shape>()

  function shapeOf(schema: Schema): Shape {
    if (shapes.has(schema)) return shapes.get(schema)!
    shapes.set(schema, NOTHING)
    const { type = 'object', $ref, allOf = [], anyOf, oneOf } = schema
    const members = [...(allOf as Schema[]), ...($ref ? [resolve($ref as string)] : [])]
    const parts = [
      { ...NOTHING, properties: new Map(Object.entries(propertiesOf(schema))), required: requiredOf(schema) },
      ...members.map(shapeOf),
      ...[anyOf, oneOf].flatMap((branches) => (branches ? union(branches as Schema[], shapeOf) : [])),
    ]
    const descriptions = members.flatMap((member) => (member.description as string | undefined) ?? [])
    shapes.set(schema, {
      properties: mergeProperties(parts, 'allOf'),
      required: [...new Set(parts.flatMap((part) => part.required))],
      notes: [...new Set([...descriptions, ...parts.flatMap((part) => part.notes)])],
      isObject: [type].flat().includes('object') && parts.every((part) => part.isObject),
    })
    return shapes.get(schema)!
  }

  const { properties, required, notes, isObject } = shapeOf(root)
  if (!isObject) return undefined
  const {
    $ref: _ref,
    allOf: _all,
    anyOf: _any,
    oneOf: _one,
    not: _not,
    enum: _enum,
    const: _const,
    ...rest
  } = root
  const flat = {
    ...rest,
    properties: Object.fromEntries(properties),
    ...(required.length > 0 && { required }),
  }
  return notes.reduce<Schema>(described, flat)
}
