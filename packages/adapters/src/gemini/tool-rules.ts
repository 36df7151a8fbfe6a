import { childrenOf, requiredOf, type ObjectSchema, type Schema } from '../wire/schema/keywords.js'
import { DEFS } from '../wire/schema/portable.js'
import type { ToolRules } from '../wire/tool-list.js'

/** The references in a schema that no optional property, and no list that may be empty, stands above. */
function unavoidableRefs(schema: Schema): Schema[] {
  const inner = childrenOf(schema).flatMap(([child, keyword, name]) => {
    const isOptional = keyword === 'properties' && !requiredOf(schema).includes(name!)
    return isOptional || (keyword === 'items' && !schema.minItems) ? [] : unavoidableRefs(child)
  })
  return schema.$ref ? [schema, ...inner] : inner
}

/** Gemini refuses a loop of references that a value cannot leave. The reference that closes one takes any value. */
function cutLoops(defs: Record<string, Schema>): void {
  const walked = new Map<string, 'open' | 'done'>()
  function walk(name: string): void {
    if (walked.has(name)) return
    walked.set(name, 'open')
    for (const node of unavoidableRefs(defs[name]!)) {
      const target = (node.$ref as string).slice(DEFS.length)
      if (walked.get(target) === 'open') delete node.$ref
      else walk(target)
    }
    walked.set(name, 'done')
  }
  Object.keys(defs).forEach(walk)
}

/** Gemini takes no other keyword beside a reference. */
function isolateRefs(schema: Schema): void {
  for (const [child] of childrenOf(schema)) isolateRefs(child)
  if (!schema.$ref || Object.keys(schema).length === 1) return
  const { $ref } = schema
  delete schema.$ref
  if (schema.anyOf) schema.allOf = [...((schema.allOf as Schema[] | undefined) ?? []), { $ref }]
  else schema.anyOf = [{ $ref }]
}

function adapt(schema: ObjectSchema): ObjectSchema {
  const defs = (schema.$defs ?? {}) as Record<string, Schema>
  cutLoops(defs)
  for (const each of [schema, ...Object.values(defs)]) isolateRefs(each)
  return schema
}

/** What Gemini demands of a function. */
export const TOOL_RULES: ToolRules = {
  provider: 'Gemini',
  name: /^[a-zA-Z_][a-zA-Z0-9_.:-]{0,127}$/,
  nameRule:
    '1 to 128 letters, digits, underscores, dots, colons and dashes, and starts with a letter or an underscore',
  adapt,
}
