import { isToolUIPart, type UIMessage } from 'ai'
import { notesOf, type ClosedQuestion } from '../notes.js'
import { isAutomatic } from '../tool-part.js'

/** The questions of the latest reply that were denied or stopped. The route uses up their approvals. */
export function closedQuestions(messages: readonly UIMessage[]): ClosedQuestion[] {
  const reply = messages.findLast(({ role }) => role === 'assistant')
  return (reply?.parts ?? []).filter(isToolUIPart).flatMap((part): ClosedQuestion[] => {
    const { approval, toolCallId, state } = part
    if (part.providerExecuted || isAutomatic(part)) return []
    if (approval?.approved === false)
      return [{ approvalId: approval.id, ...(state === 'approval-responded' && { toolCallId }) }]
    const { approvalId } = notesOf(part)
    return approvalId ? [{ approvalId }] : []
  })
}
