import { described, propertiesOf, type ObjectSchema } from '../wire/schema/keywords.js'
import type { ToolRules } from '../wire/tool-list.js'

const PROPERTY_NAME = /^[\w.-]{1,64}$/

/** Anthropic refuses an argument named `$top` or `filter[id]`. Declared by a pattern, it keeps its name. */
function adapt(schema: ObjectSchema): ObjectSchema {
  const properties = Object.entries(propertiesOf(schema))
  const odd = properties.filter(([name]) => !PROPERTY_NAME.test(name))
  if (odd.length === 0) return schema
  const patterns = odd.map(([name, property]) => [
    `^${name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')}$`,
    property,
  ])
  return described(
    {
      ...schema,
      properties: Object.fromEntries(properties.filter(([name]) => PROPERTY_NAME.test(name))),
      patternProperties: { ...(schema.patternProperties as object), ...Object.fromEntries(patterns) },
    },
    `These arguments are described in patternProperties: ${odd.map(([name]) => JSON.stringify(name)).join(', ')}.`,
  )
}

/** What Anthropic demands of a tool. */
export const TOOL_RULES: ToolRules = {
  provider: 'Anthropic',
  name: /^[a-zA-Z0-9_-]{1,128}$/,
  nameRule: '1 to 128 letters, digits, underscores and dashes',
  adapt,
}
