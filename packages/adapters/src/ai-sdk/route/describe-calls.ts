import type { TextStreamPart, ToolSet } from 'ai'
import { ENDING_TEXTS } from '../endings.js'
import { asJson, LATE_STOPS, type ToolNotes } from '../notes.js'
import { HeldBack } from './approvals.js'
import { GATED, toolIn } from './gated-tool.js'
import { problemIn, refusalIn } from './refusal.js'

type Part = TextStreamPart<ToolSet>
type CallPart = Extract<Part, { type: 'tool-call' | 'tool-result' | 'tool-error' }>

function toldOf(approvalIds: string[]): Part[] {
  if (approvalIds.length === 0) return []
  return [
    { type: 'text-start', id: LATE_STOPS, providerMetadata: { callgate: { approvalIds } } },
    { type: 'text-end', id: LATE_STOPS },
  ]
}

/**
 * For `streamText`'s `experimental_transform`. It sends the page what the route found about each call of a
 * gated tool: its words and preview, who decided, the narrow grants to offer, and why it did not run.
 */
export function describeCalls<Tools extends ToolSet>({
  tools,
}: {
  tools: Tools
}): TransformStream<TextStreamPart<Tools>, TextStreamPart<Tools>> {
  /** The notes on this reply's calls. */
  const seen = new Map<string, Partial<ToolNotes>>()
  for (const name of Object.keys(tools ?? {})) {
    const gated = toolIn(tools, name)![GATED]
    if (gated) gated.approvals.isDescribed = true
  }

  function noted(
    part: CallPart | Extract<Part, { type: 'tool-input-start' }>,
    notes: Partial<ToolNotes>,
  ): Part {
    const metadata = toolIn(tools, part.toolName)?.metadata as { callgate?: object } | undefined
    const callgate = asJson({ version: 1, ...metadata?.callgate, ...notes })
    return {
      ...part,
      toolMetadata: { ...metadata, ...part.toolMetadata, callgate: callgate as never },
    } as Part
  }

  async function describeCall(part: CallPart): Promise<Part> {
    const judge = toolIn(tools, part.toolName)?.[GATED]?.judge
    if (!judge) return part
    const { toolCallId, input } = part
    const code = refusalIn('error' in part ? part.error : undefined)?.code
    if (part.type === 'tool-call') {
      const call = part.invalid
        ? judge.wordsForInvalid(input)
        : { ...judge.notes(input), preview: await judge.preview(input, toolCallId) }
      seen.set(toolCallId, { call, problem: problemIn(part.error), ...code })
    }
    // A result repeats the tool's metadata, and the page keeps the latest. It already has an approved call's.
    if (!seen.has(toolCallId) && !code) return { ...part, toolMetadata: undefined } as Part
    return noted(part, { ...(seen.get(toolCallId) ?? { call: judge.words(input) }), ...code })
  }

  /** Ends a call of an earlier reply. It goes as a result, since the SDK may hide the text of an error. */
  const ended = (toolCallId: string, toolName: string, ending: 'late' | 'expired'): Part =>
    noted({ type: 'tool-result', toolCallId, toolName, input: {}, output: ENDING_TEXTS[ending] }, { ending })

  async function describe(part: Part): Promise<Part | Part[]> {
    if (part.type === 'tool-call' || part.type === 'tool-result' || part.type === 'tool-error')
      return describeCall(part)
    // `ai` 6 sends a tool's metadata only with the whole input, too late to mask a value that streams.
    if (part.type === 'tool-input-start')
      return toolIn(tools, part.toolName)?.[GATED] ? noted(part, {}) : part
    if (part.type === 'tool-output-denied') {
      const closing = await toolIn(tools, part.toolName)?.[GATED]?.approvals.denialOf(part.toolCallId)
      if (closing === 'late') return ended(part.toolCallId, part.toolName, 'late')
      return closing === 'unrecorded' ? [] : part
    }
    if (part.type !== 'error') return part
    if (part.error instanceof HeldBack && part.error.closing === 'late') return toldOf(part.error.lateStops)
    const { name, toolCallId, message } = (part.error ?? {}) as Error & { toolCallId: string }
    if (name !== 'AI_InvalidToolApprovalSignatureError') return part
    console.warn(message)
    return ended(toolCallId, '', 'expired')
  }

  return new TransformStream({
    transform(part, controller) {
      // Deltas are most of a stream, and need no turn of their own.
      if (part.type.endsWith('-delta')) return controller.enqueue(part)
      return describe(part as Part).then((described) => {
        for (const next of [described].flat()) controller.enqueue(next as TextStreamPart<Tools>)
      })
    },
  })
}
