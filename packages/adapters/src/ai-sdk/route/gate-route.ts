import { wrapLanguageModel, type ToolSet } from 'ai'
import { repairToolCalls } from '../history/repair-middleware.js'
import { describeCalls } from './describe-calls.js'
import { gateTools, type GateToolsOptions } from './gate-tools.js'

type Model = Parameters<typeof wrapLanguageModel>[0]['model']

/**
 * Settings to spread into `streamText`: the tools under `gateTools`, the model under `repairToolCalls`, which holds
 * the cap on results in every request, and `describeCalls`. Call it for each request.
 */
export function gateRoute<Tools extends ToolSet>({
  model,
  tools,
  ...options
}: GateToolsOptions & { model: Model; tools: Tools }): {
  model: ReturnType<typeof wrapLanguageModel>
  tools: Tools
  experimental_transform: typeof describeCalls
} {
  if (typeof model !== 'object' || !model)
    throw new TypeError("gateRoute takes a model, not a model's id. Pass gateway(id), or a provider's model.")
  return {
    model: wrapLanguageModel({ model, middleware: repairToolCalls() }),
    tools: gateTools(tools, options),
    experimental_transform: describeCalls,
  }
}
