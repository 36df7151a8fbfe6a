import { isToolUIPart, type UIMessage } from 'ai'
import { notesOf, type ClosedQuestion } from '../notes.js'
import { isAutomatic, lastStepStart, type ToolPart } from '../tool-part.js'
import { closedInBrowser } from './closed-in-browser.js'

function closedOf(part: ToolPart, isLastStep: boolean): ClosedQuestion | undefined {
  const { approval, toolCallId, state } = part
  if (part.providerExecuted || isAutomatic(part)) return undefined
  const { approvalId, ending } = notesOf(part)
  // Only once: a claim cannot tell another instance that it was this Stop which used the approval.
  if (approvalId && isLastStep && (ending === 'cancelled' || state === 'output-denied'))
    return { approvalId, isStop: true }
  if (approval?.approved === false)
    return { approvalId: approval.id, ...(state === 'approval-responded' && { toolCallId }) }
  if (approvalId) return { approvalId }
  const isClosedElsewhere = state === 'approval-responded' && closedInBrowser.has(approval.id)
  return isClosedElsewhere ? { approvalId: approval.id } : undefined
}

/** The questions of the latest reply that were denied or stopped. The route uses up their approvals. */
export function closedQuestions(messages: readonly UIMessage[]): ClosedQuestion[] {
  const reply = messages.findLast(({ role }) => role === 'assistant')
  const stepStart = reply ? lastStepStart(reply) : 0
  return (reply?.parts ?? []).flatMap(
    (part, place) => (isToolUIPart(part) && closedOf(part, place >= stepStart)) || [],
  )
}
