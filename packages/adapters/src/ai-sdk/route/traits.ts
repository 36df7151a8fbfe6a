import type { Tool } from '@callgate/core'
import { isRecord } from '@callgate/core/internal'
import { withFields, type SdkTool } from './gated-tool.js'

type Argument<Hook extends 'preview'> = Parameters<NonNullable<Tool[Hook]>>[1]
type Field<Value, Input> = Omit<NonNullable<NonNullable<Tool['fields']>[string]>, 'format'> & {
  format?(value: Value, input: Input): string
}
type InputOf<Given> = Given extends {
  needsApproval?: boolean | ((input: infer Input, ...rest: never[]) => unknown)
}
  ? Input
  : unknown

/** What an AI SDK tool can tell the gate about itself. Each field means what it does on a Callgate `Tool`. */
export type ToolTraits<Input = unknown> = Pick<
  Tool,
  | 'title'
  | 'scopes'
  | 'kind'
  | 'providerName'
  | 'checkAutoAction'
  | 'confirmAlwaysAllow'
  | 'getArgumentsShortLabel'
  | 'suggestRules'
  | 'resultSize'
> & {
  describe?(input: Input): string | undefined
  preview?(input: Input, context: Argument<'preview'>): ReturnType<NonNullable<Tool['preview']>>
  fields?: unknown extends Input ? Tool['fields'] : { [Name in keyof Input]?: Field<Input[Name], Input> }
  /** The typed spelling of `checkAutoAction`. */
  policy?(input: Input): 'allow' | 'ask' | 'deny' | ReturnType<NonNullable<Tool['checkAutoAction']>>
}

/** An AI SDK tool with traits that `gateTools` reads. The SDK ignores them. */
export const describeTool = <Given extends object>(tool: Given, traits: ToolTraits<InputOf<Given>>): Given =>
  withFields(tool, traits)

/** What `@ai-sdk/mcp` says of a server's tool. */
function mcpTraits(metadata: unknown): Pick<Tool, 'kind' | 'confirmAlwaysAllow'> {
  if (!isRecord(metadata) || typeof metadata.clientName !== 'string') return {}
  const hints = isRecord(metadata.annotations) ? metadata.annotations : {}
  return { kind: 'mcp', confirmAlwaysAllow: hints.destructiveHint === true }
}

/** An AI SDK tool as the gate's policy sees it. */
export function traitsOf(name: string, tool: SdkTool & ToolTraits): Tool {
  const { policy } = tool
  const checkAutoAction: Tool['checkAutoAction'] = (text) => {
    const said = policy!(JSON.parse(text))
    return typeof said === 'string' ? { action: said } : said
  }
  return {
    ...mcpTraits(tool.metadata),
    ...tool,
    ...(policy && { checkAutoAction }),
    name,
    description: undefined,
  }
}
