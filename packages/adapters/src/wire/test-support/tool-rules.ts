// What each provider refuses in a tool list. It shares no code with the formats. Each rule names its source.
import { Ajv2020 } from 'ajv/dist/2020.js'
import type { FormatName } from './provider-rules.js'

const ajv = new Ajv2020({ strict: false, validateFormats: false })
const META = 'https://json-schema.org/draft/2020-12/schema'

type Visit = (node: any, avoidable: boolean) => void

/** Visits a schema and those inside it. One is `avoidable` below an optional property, or a list that may be empty. */
function walk(node: any, visit: Visit, avoidable = false): void {
  if (typeof node !== 'object' || !node) return
  visit(node, avoidable)
  for (const [name, child] of Object.entries(node.properties ?? {}))
    walk(child, visit, avoidable || !node.required?.includes(name))
  walk(node.items, visit, avoidable || !node.minItems)
  const { anyOf, oneOf, allOf, prefixItems, patternProperties, dependentSchemas } = node
  for (const group of [anyOf, oneOf, allOf, prefixItems, patternProperties, dependentSchemas])
    for (const child of Object.values(group ?? {})) walk(child, visit, avoidable)
  for (const keyword of ['additionalProperties', 'propertyNames', 'contains', 'not', 'if', 'then', 'else'])
    walk(node[keyword], visit, avoidable)
}

const targetOf = (root: any, ref: string): any =>
  ref.startsWith('#')
    ? ref
        .split('/')
        .slice(1)
        .reduce((node, key) => node?.[key], root)
    : undefined

function loops(root: any, schema: any, path: unknown[]): boolean {
  let found = path.includes(schema)
  if (!found)
    walk(schema, ({ $ref }, avoidable) => {
      if ($ref && !avoidable) found ||= loops(root, targetOf(root, $ref), [...path, schema])
    })
  return found
}

function schemaFaults(name: FormatName, root: any): string[] {
  // Anthropic: "It must match JSON Schema draft 2020-12" (anthropics/claude-code#63673). The others check it too.
  if (!ajv.validate(META, root)) return [`the schema is not valid: ${ajv.errorsText()}`]
  const faults: string[] = []
  // OpenAI: "must have type 'object' and not have 'oneOf'/'anyOf'/'allOf'/'enum'/'not' at the top level"
  // (langchain-ai/langchainjs#9804). Anthropic refuses the first three (makenotion/notion-mcp-server#341).
  if (root.type !== 'object' || !root.properties) faults.push('the root is not an object with properties')
  for (const keyword of ['oneOf', 'anyOf', 'allOf', 'enum', 'not'])
    if (keyword in root) faults.push(`the root has ${keyword}`)
  // "Property keys should match pattern" (anthropics/claude-code#79418).
  if (
    name === 'anthropic' &&
    Object.keys(root.properties ?? {}).some((key) => !/^[a-zA-Z0-9_.-]{1,64}$/.test(key))
  )
    faults.push('a property name is not valid')

  const all = [root, ...Object.values(root.$defs ?? {}), ...Object.values(root.definitions ?? {})]
  for (const schema of all)
    walk(schema, (node) => {
      if (node.$ref && !targetOf(root, node.$ref)) faults.push(`${node.$ref} leads nowhere`)
      // OpenAI: "is not a 'regex'", for what only JavaScript compiles.
      for (const pattern of [node.pattern ?? '', ...Object.keys(node.patternProperties ?? {})])
        if (/\\p\{|\(\?<\w/.test(pattern)) faults.push(`${pattern} is not a regex`)
      // OpenAI: "regex lookaround is not supported" (SmartBear/smartbear-mcp#491). RE2 has none either.
      if (/\(\?<?[=!]/.test(node.pattern ?? '')) faults.push('a pattern has lookaround')
      // vercel/ai#20621.
      if (name.startsWith('openai') && node.propertyNames) faults.push('propertyNames is not permitted')
      // OpenAI: "array schema missing items" (mark3labs/mcphost#35), beside prefixItems too (PrefectHQ/fastmcp#2464).
      if (name.startsWith('openai') && [node.type].flat().includes('array') && typeof node.items !== 'object')
        faults.push('an array has no items')
      if (name !== 'gemini') return
      // "required[0]: property is not defined" (iBUHub/AIStudioToAPI#154).
      if (node.required?.some((key: string) => !Object.hasOwn(node.properties ?? {}, key)))
        faults.push('a required property is not defined')
      // @google/genai, GenerateContentConfig.responseJsonSchema: this rule and the next.
      if (node.$ref && Object.keys(node).some((key) => key[0] !== '$')) faults.push('a $ref has siblings')
    })
  if (name === 'gemini' && all.some((schema) => loops(root, schema, [])))
    faults.push('required references loop')
  return faults
}

// The openai package, FunctionDefinition; Anthropic's guide to defining tools; @google/genai, FunctionDeclaration.
const NAMES: Record<FormatName, RegExp> = {
  openaiChat: /^[\w-]{1,64}$/,
  openaiResponses: /^[\w-]{1,64}$/,
  anthropic: /^[\w-]{1,128}$/,
  gemini: /^[a-zA-Z_][\w.:-]{0,127}$/,
}

/** The name and the schema of each tool in a request's list. */
export const declared = (tools: any[]): { name: string; schema: any }[] =>
  tools
    .flatMap((entry) => entry.functionDeclarations ?? entry.function ?? entry)
    .map((tool) => ({
      name: tool.name,
      schema: tool.parameters ?? tool.input_schema ?? tool.parametersJsonSchema,
    }))

/** What a provider would refuse in a request's `tools`. */
export function toolFaults(name: FormatName, tools: any[] | undefined): string[] {
  // vLLM refuses `tools: []`.
  if (tools?.length === 0) return ['the tool list is empty']
  const list = declared(tools ?? [])
  const faults = list.flatMap((tool) => [
    ...(NAMES[name].test(tool.name) ? [] : [`the name "${tool.name}" is not valid`]),
    ...schemaFaults(name, tool.schema),
  ])
  return new Set(list.map((tool) => tool.name)).size < list.length
    ? [...faults, 'two tools share a name']
    : faults
}

/** Whether a schema that a format wrote takes a value. */
export const takes = (schema: object, value: unknown): boolean => ajv.compile(schema)(value)
