import type { Tool } from '@callgate/core'
import type { ObjectSchema } from './schema/keywords.js'
import { portableSchema } from './schema/portable.js'

/** What a request says about a tool. */
export type ToolDescription = Pick<Tool, 'name' | 'description' | 'parameters'>

/** What `tools` takes beside the tools. */
export interface ToolOptions {
  /** Tools that the request declares in another way, each by its name or that of its namespace or toolset. */
  except?: readonly string[]
  /** Lists only the members of this namespace, under their own names. */
  namespace?: string
  /** Skips the check of names, for a compatible server that takes more than the format's own provider. */
  anyName?: boolean
}

/** What a provider demands of a tool. */
export interface ToolRules {
  provider: string
  name: RegExp
  /** The same rule in words. */
  nameRule: string
  /** Adapts a portable schema further. It may change the one that it is given. */
  adapt?(schema: ObjectSchema): ObjectSchema
}

/** A tool as a provider takes it. */
export interface Described {
  name: string
  description?: string
  schema: ObjectSchema
}

/** The tools of one request. Throws on one that would get the whole request refused, and cannot be adapted. */
export function describeTools(
  tools: readonly ToolDescription[],
  rules: ToolRules,
  { except = [], namespace, anyName }: ToolOptions = {},
): Described[] {
  const prefix = namespace ? `${namespace}.` : ''
  const names = new Set<string>()
  return tools.flatMap(({ name: given, description, parameters }) => {
    if (typeof given !== 'string') throw new TypeError('A tool has no name. Give it one.')
    if (!given.startsWith(prefix) || except.some((family) => `${given}.`.startsWith(`${family}.`))) return []
    const name = given.slice(prefix.length)
    if (!anyName && !rules.name.test(name))
      throw new TypeError(
        `${rules.provider} refuses the tool name ${JSON.stringify(name)}. A name has ${rules.nameRule} (${rules.name.source}). ` +
          'Rename the tool, or if it belongs to a namespace or a toolset, name that in `except`.',
      )
    if (names.has(name)) throw new TypeError(`Two tools have the name "${name}". Give one another name.`)
    names.add(name)
    const schema = portableSchema(given, parameters)
    return { name, ...(description ? { description } : {}), schema: rules.adapt?.(schema) ?? schema }
  })
}
