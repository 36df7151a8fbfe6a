import type { Message } from '@ag-ui/client'
import type { HistoryFormat } from '@callgate/core'
import { shortHash } from '../short-hash.js'
import { readContent, toolMessage, writeContent } from './content.js'

/** AG-UI messages, for `patchToolCalls`. The ids of the messages that it adds are the same on every pass. */
export const agUi: HistoryFormat<Message> = {
  callsIn: (message) =>
    (message.role === 'assistant' ? (message.toolCalls ?? []) : []).map(({ id, function: called }) => ({
      id,
      name: called.name,
      argString: called.arguments,
    })),
  resultsIn: (message) =>
    message.role === 'tool'
      ? [
          {
            id: message.toolCallId,
            content: readContent(message.content),
            isError: !!message.error,
            original: message,
          },
        ]
      : [],
  writeResults: (answers, turn) =>
    answers.map(
      (answer, index) =>
        answer.original ?? toolMessage(`${turn.id}-result-${index}`, answer.call.id!, answer),
    ),
  writeText: (text, parts) => ({
    id: `kept-${shortHash(text)}`,
    role: 'user',
    content: writeContent(text, parts),
  }),
  // The client never sends an activity, so one may stand between a call and its result.
  continuesTurn: (message) => message.role === 'activity',
}
