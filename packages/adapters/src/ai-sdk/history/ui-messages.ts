import type { HistoryCall, HistoryFormat } from '@callgate/core'
import { PLACEHOLDER, STOP_ERRORS } from '@callgate/core/adapter'
import { getToolName, isToolUIPart, type UIMessage } from 'ai'
import { closePart, inputText, isOpen, lastStepStart, mapToolParts } from '../tool-part.js'

/** Ids can recur within a message, so a call is found again by its place, which travels as its `type`. */
function callsIn(message: UIMessage, index: number, messages: readonly UIMessage[]): HistoryCall[] {
  if (message.role !== 'assistant') return []
  const resumesFrom = index === messages.length - 1 ? lastStepStart(message) : Infinity
  return message.parts.flatMap((part, place): HistoryCall[] => {
    if (!isToolUIPart(part) || !isOpen(part)) return []
    if (part.state === 'approval-responded' && place >= resumesFrom) return []
    // A provider may give its own call's result in a later reply.
    if (part.providerExecuted && part.state !== 'approval-requested') return []
    const argString = part.state === 'input-streaming' ? '{}' : inputText(part.input)
    return [{ id: part.toolCallId, name: getToolName(part), argString, type: String(place) }]
  })
}

/** The AI SDK's `UIMessage`s, for `patchToolCalls`. A call that was just answered is left for the SDK to resume. */
export const uiMessages: HistoryFormat<UIMessage> = {
  layout: 'inline',
  callsIn,
  resultsIn: () => [],
  writeResults(answers, message) {
    const byPlace = new Map(answers.map((answer) => [Number(answer.call.type), answer]))
    const repaired = mapToolParts(message, (part, place) => {
      const answer = byPlace.get(place)
      if (!answer) return part
      // Unlike other histories, a part can show that its call never got as far as running.
      const neverRan = part.state === 'input-streaming' || part.state === 'approval-requested'
      // Even what `generate` wrote is an error: an output would have to fit the tool's schema.
      return closePart(
        part,
        neverRan && answer.text === PLACEHOLDER ? STOP_ERRORS.cancelled.message : answer.text,
      )
    })
    return [repaired]
  },
  writeText: (text) => ({ id: 'callgate-note', role: 'user', parts: [{ type: 'text', text }] }),
}
