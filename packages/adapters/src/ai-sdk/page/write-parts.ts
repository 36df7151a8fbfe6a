import { toolOutput, type Call } from '@callgate/core'
import { STOP_ERRORS } from '@callgate/core/adapter'
import type { LinkAnswer } from '@callgate/core/link'
import { getToolName, isToolUIPart, type AbstractChat, type UIMessage } from 'ai'
import { closePart, isOpen, mapToolParts, type ToolPart } from '../tool-part.js'
import { stopStatus, type Row, type TrackedPart } from './tracked-part.js'

/** The chat, as far as writing to it goes. */
export type WritableChat = Pick<
  AbstractChat<UIMessage>,
  'messages' | 'addToolOutput' | 'addToolApprovalResponse'
>

function replaceParts(chat: WritableChat, rows: readonly Row[], parts: Map<TrackedPart, ToolPart>): void {
  if (parts.size === 0) return
  const changed = new Set([...parts.keys()].map((tracked) => tracked.row))
  chat.messages = rows.map((row) =>
    changed.has(row)
      ? mapToolParts(row.message, (part, place) => parts.get(row.parts.get(place)!) ?? part)
      : row.message,
  )
}

/** Ends open parts in the messages, so that they stay ended after a reload. It starts no request. */
export function closeParts(chat: WritableChat, rows: readonly Row[], open: Iterable<TrackedPart>): void {
  const parts = new Map<TrackedPart, ToolPart>()
  for (const tracked of open) {
    // A provider may give its own call's result in a later reply.
    const isProviders = tracked.part.providerExecuted && tracked.part.state === 'input-available'
    if (isOpen(tracked.part) && !isProviders)
      parts.set(tracked, closePart(tracked.part, STOP_ERRORS[stopStatus(tracked)].message))
  }
  replaceParts(chat, rows, parts)
}

/** Gives the chat the answer to the route's question. */
export async function writeAnswer(
  chat: WritableChat,
  { part }: TrackedPart,
  answer: LinkAnswer,
): Promise<void> {
  if (part.state !== 'approval-requested') return
  const reason = answer.action === 'deny' ? answer.message : undefined
  await chat.addToolApprovalResponse({ id: part.approval.id, approved: answer.action === 'allow', reason })
}

/** Gives the chat the end of a call that ran in the page. */
export async function writeOutput(
  chat: WritableChat,
  rows: readonly Row[],
  tracked: TrackedPart,
  call: Call,
): Promise<void> {
  const { toolCallId } = tracked.part
  if (!isOpen(tracked.part)) return
  const { text } = toolOutput(call)
  const end =
    call.status === 'succeeded'
      ? { state: 'output-available' as const, output: call.edited ? text : (call.result ?? null) }
      : { state: 'output-error' as const, errorText: text }
  const namesakes = chat.messages
    .flatMap((message) => message.parts)
    .filter((part) => isToolUIPart(part) && part.toolCallId === toolCallId)
  // `addToolOutput` finds parts by id alone, so it would write over an earlier call with the same id.
  if (namesakes.length > 1)
    replaceParts(chat, rows, new Map([[tracked, { ...tracked.part, ...end } as ToolPart]]))
  else await chat.addToolOutput({ tool: getToolName(tracked.part), toolCallId, ...end })
}
