import type { HistoryCall, HistoryFormat } from '@callgate/core'
import type { ModelMessage, ToolContent } from 'ai'
import { inputText } from '../tool-part.js'
import { readResult, writeResult } from './tool-results.js'

type Reply = ToolContent[number]

// An answered approval is paired like a call and its result, so that repair keeps the answer in one message
// with the call's result. Left alone in the last message, an old answer would make the SDK run the call again.
const approvalKey = (approvalId: string): string => `approval:${approvalId}`
const keyOf = (reply: Reply): string =>
  reply.type === 'tool-result' ? reply.toolCallId : approvalKey(reply.approvalId)
const repliesIn = (message: ModelMessage | undefined): Reply[] =>
  message?.role === 'tool' ? message.content : []

function isAnsweredAfter(index: number, messages: readonly ModelMessage[], key: string): boolean {
  for (let at = index + 1; at < messages.length; at++)
    if (repliesIn(messages[at]).some((reply) => keyOf(reply) === key)) return true
  return false
}

function callsIn(message: ModelMessage, index: number, messages: readonly ModelMessage[]): HistoryCall[] {
  if (message.role !== 'assistant' || typeof message.content === 'string') return []
  let end = index + 1
  while (messages[end]?.role === 'tool') end++
  const replied = new Set(
    messages
      .slice(index + 1, end)
      .flatMap(repliesIn)
      .map(keyOf),
  )
  const justAnswered = new Set(end === messages.length ? repliesIn(messages.at(-1)).map(keyOf) : [])
  const resumed = new Set(
    message.content
      .filter((part) => part.type === 'tool-approval-request')
      .filter((request) => justAnswered.has(approvalKey(request.approvalId)))
      .map((request) => request.toolCallId),
  )

  return message.content.flatMap((part): HistoryCall[] => {
    if (part.type === 'tool-approval-request') {
      const id = approvalKey(part.approvalId)
      const isAnswered = replied.has(id) || isAnsweredAfter(index, messages, id)
      return isAnswered ? [{ id, name: 'approval', argString: '' }] : []
    }
    if (part.type !== 'tool-call') return []
    const isOwedNothing = part.providerExecuted || resumed.has(part.toolCallId)
    if (isOwedNothing && !replied.has(part.toolCallId)) return []
    return [{ id: part.toolCallId, name: part.toolName, argString: inputText(part.input) }]
  })
}

/**
 * The AI SDK's `ModelMessage`s, for `patchToolCalls`. A call that the last message has just answered is left
 * for the SDK to resume. Ids stay as they are, since an approval's signature covers its call's id.
 */
export const modelMessages: HistoryFormat<ModelMessage, Reply> = {
  callsIn,
  resultsIn: (message) =>
    repliesIn(message).map((reply) =>
      reply.type === 'tool-result'
        ? readResult(reply)
        : { id: keyOf(reply), content: reply.approved ? 'Approved.' : 'Denied.', original: reply },
    ),
  writeResults(answers) {
    const content = answers.map((answer) => answer.original ?? writeResult(answer))
    return [{ role: 'tool', content }]
  },
  writeText: (text) => ({ role: 'user', content: [{ type: 'text', text }] }),
}
