import type { ModelMessage, ToolApprovalRequest, ToolApprovalResponse } from 'ai'

/**
 * The answer that the SDK is acting on for a call, if it is resuming one. This must pick what the SDK picks,
 * since only that answer's signature is checked: the first in the last message, for a call with no result.
 * The SDK runs the last call with an id, so an answer is superseded if a later call or question has that id.
 */
export function findAnswer(
  messages: ModelMessage[],
  toolCallId: string,
): (ToolApprovalResponse & { isSigned: boolean; isSuperseded: boolean }) | undefined {
  const last = messages.at(-1)
  if (last?.role !== 'tool') return undefined
  if (last.content.some((part) => part.type === 'tool-result' && part.toolCallId === toolCallId))
    return undefined
  const answers = last.content.filter((part) => part.type === 'tool-approval-response')
  if (answers.length === 0) return undefined

  const questions = new Map<string, ToolApprovalRequest>()
  let latest: object | undefined
  for (const { role, content } of messages) {
    if (role !== 'assistant' || typeof content === 'string') continue
    for (const part of content) {
      if (part.type !== 'tool-approval-request' && part.type !== 'tool-call') continue
      if (part.type === 'tool-approval-request') questions.set(part.approvalId, part)
      if (part.toolCallId === toolCallId) latest = part
    }
  }
  const answer = answers.find(({ approvalId }) => questions.get(approvalId)?.toolCallId === toolCallId)
  if (!answer) return undefined
  const question = questions.get(answer.approvalId)!
  return { ...answer, isSigned: !!question.signature, isSuperseded: question !== latest }
}
