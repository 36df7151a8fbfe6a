import type { Tool } from '@callgate/core'

/** What an AI SDK tool can tell the gate about itself. Each field means what it does on a Callgate `Tool`. */
export type ToolTraits = Pick<
  Tool,
  | 'kind'
  | 'providerName'
  | 'checkAutoAction'
  | 'confirmAlwaysAllow'
  | 'getArgumentsShortLabel'
  | 'suggestRules'
>

/** An AI SDK tool with traits that `gateTools` reads. The SDK ignores them. */
export const describeTool = <SdkTool extends object>(tool: SdkTool, traits: ToolTraits): SdkTool => ({
  ...tool,
  ...traits,
})
