import { denialError } from '@callgate/core/adapter'
import { asSchema, type FlexibleSchema, type ModelMessage } from 'ai'
import { findAnswer } from './find-answer.js'
import { GATED, toolIn, type SdkTool } from './gated-tool.js'

// The shapes of `ai` 7's `toolApproval`, which `ai` 6 has no types for.
type Status = string | { type: string; reason?: string } | undefined
interface Request {
  toolCall: { toolCallId: string; toolName: string; input: unknown }
  tools?: object
  toolsContext?: Record<string, unknown>
  runtimeContext?: unknown
  messages: ModelMessage[]
}

const typeOf = (status: Status): string =>
  (typeof status === 'object' ? status?.type : status) ?? 'not-applicable'

async function contextOf(tool: SdkTool | undefined, { toolCall, toolsContext }: Request): Promise<unknown> {
  const context = toolsContext?.[toolCall.toolName]
  const schema = (tool as { contextSchema?: FlexibleSchema } | undefined)?.contextSchema
  const checked = schema && (await asSchema(schema).validate?.(context))
  if (checked && !checked.success) throw checked.error
  return checked ? checked.value : context
}

async function ownStatus(own: unknown, request: Request, toolContext: unknown): Promise<Status> {
  if (typeof own === 'function') return own(request)
  const { toolCall, messages, runtimeContext } = request
  const entry: unknown = toolIn(own as object, toolCall.toolName)
  if (typeof entry !== 'function') return entry as Status
  return entry(toolCall.input, { toolCallId: toolCall.toolCallId, messages, toolContext, runtimeContext })
}

/** Joins an app's `toolApproval` to the gate's policy. The stricter of the two wins. */
export function joinApproval<Own>(own: Own): Own {
  async function approval(request: Request): Promise<Status> {
    const { toolCall, tools, messages } = request
    const { toolCallId, toolName, input } = toolCall
    const tool = toolIn(tools, toolName)
    const judge = tool?.execute && tool[GATED]?.judge
    const verdict = judge?.firstVerdict(input)
    if (verdict?.action === 'deny')
      // The run refuses a call that was already approved, and tells the page why.
      return findAnswer(messages, toolCallId)
        ? undefined
        : { type: 'denied', reason: denialError(verdict).message }

    const context = await contextOf(tool, request)
    const status = await ownStatus(own, request, context)
    // The SDK skips `needsApproval` for a tool that `toolApproval` speaks for, but the gate's question is there.
    const isSettled = !judge && (typeof own === 'function' || status != null)
    if (isSettled || typeOf(status) === 'denied' || typeOf(status) === 'user-approval') return status
    const asks = tool?.needsApproval
    const call = { toolCallId, messages, context }
    return (typeof asks === 'function' ? await asks(input, call) : asks) ? 'user-approval' : status
  }
  return approval as Own
}
