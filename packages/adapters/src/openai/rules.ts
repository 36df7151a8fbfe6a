import type { MediaRules } from '../wire/media.js'
import { strictName, writtenName } from '../wire/names.js'
import { childrenOf, described, type ObjectSchema, type Schema } from '../wire/schema/keywords.js'
import { DEFS } from '../wire/schema/portable.js'
import type { ToolRules } from '../wire/tool-list.js'

/** OpenAI refuses `propertyNames`, which Zod, Valibot and Pydantic write for a record. */
function adapt(root: ObjectSchema): ObjectSchema {
  const defs = (root.$defs ?? {}) as Record<string, Schema>
  function describeNames(schema: Schema): void {
    const names = schema.propertyNames as Schema | undefined
    delete schema.propertyNames
    const { type: _type, ...rule } =
      (names?.$ref ? defs[(names.$ref as string).slice(DEFS.length)] : names) ?? {}
    if (Object.keys(rule).length > 0)
      Object.assign(schema, described(schema, `Each key must match ${JSON.stringify(rule)}`))
    for (const [child] of childrenOf(schema)) describeNames(child)
  }
  for (const schema of [root, ...Object.values(defs)]) describeNames(schema)
  return root
}

/** What OpenAI demands of a function. */
export const TOOL_RULES: ToolRules = {
  provider: 'OpenAI',
  name: /^[a-zA-Z0-9_-]{1,64}$/,
  nameRule: '1 to 64 letters, digits, underscores and dashes',
  adapt,
}

/** The media that OpenAI takes. The sizes leave room for a data URL's head, and for the request's text. */
export const MEDIA_RULES: MediaRules = {
  types: /^(image\/(png|jpeg|gif|webp)|application\/pdf)$/,
  imageSize: 20_971_520 - 32,
  count: 500,
  totalSize: 45_000_000,
}

const UNKNOWN_TOOL = /^Unknown tool "([^"]*)"/

/**
 * Makes the function that cures a saved call's name. OpenAI refuses `files.read`, which is a real tool on some
 * compatible servers, so such a name changes only if one of the `results` says that no tool has it.
 */
export function createNameCure(results: () => unknown[]): (name: unknown) => string {
  let unknown: Set<string | undefined> | undefined
  return (given) => {
    const name = writtenName(given)
    if (TOOL_RULES.name.test(name)) return name
    unknown ??= new Set(results().map((text) => UNKNOWN_TOOL.exec(typeof text === 'string' ? text : '')?.[1]))
    return unknown.has(name) ? strictName(name) : name
  }
}
