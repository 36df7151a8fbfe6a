import type { TextStreamPart, ToolSet } from 'ai'
import type { Judge } from './judge.js'

/** Where a gated tool keeps its judge. */
export const JUDGE = Symbol('callgate.judge')

/**
 * For `streamText`'s `experimental_transform`. It sends the page what the route found about each call of a
 * gated tool: its label, who decided, the narrow grants to offer, and whether it needs a person.
 */
export function describeCalls<Tools extends ToolSet>(options: {
  tools: Tools
}): TransformStream<TextStreamPart<Tools>, TextStreamPart<Tools>> {
  const invalidIds = new Set<string>()

  function describe(part: TextStreamPart<Tools>): TextStreamPart<Tools> {
    // A result repeats the tool's metadata, and the page keeps the latest.
    if (part.type !== 'tool-call' && part.type !== 'tool-result' && part.type !== 'tool-error') return part
    if (part.type === 'tool-call') invalidIds[part.invalid ? 'add' : 'delete'](part.toolCallId)
    const tool = options.tools?.[part.toolName] as
      { [JUDGE]?: Judge; metadata?: { callgate?: object } } | undefined
    const judge = tool?.[JUDGE]
    if (!judge || invalidIds.has(part.toolCallId)) return part
    // The SDK checks metadata as JSON, which has no `undefined`.
    const callgate = JSON.parse(JSON.stringify({ ...tool.metadata?.callgate, call: judge.notes(part.input) }))
    return { ...part, toolMetadata: { ...tool.metadata, ...part.toolMetadata, callgate } }
  }

  return new TransformStream({ transform: (part, controller) => controller.enqueue(describe(part)) })
}
