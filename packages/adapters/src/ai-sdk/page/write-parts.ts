import { toolOutput, type Call } from '@callgate/core'
import { resultOutput, STOP_ERRORS } from '@callgate/core/adapter'
import type { LinkAnswer } from '@callgate/core/link'
import { getToolName, isToolUIPart, type AbstractChat, type UIMessage } from 'ai'
import { withNotes } from '../notes.js'
import { closePart, isOpen, mapToolParts, type ToolPart } from '../tool-part.js'
import { closedInBrowser } from './closed-in-browser.js'
import { stopStatus, type Row, type TrackedPart } from './tracked-part.js'

/** The chat, as far as writing to it goes. */
export type WritableChat = Pick<
  AbstractChat<UIMessage>,
  'messages' | 'addToolOutput' | 'addToolApprovalResponse'
>

/** Replaces parts in the messages. It starts no request. */
export function replaceParts(
  chat: WritableChat,
  rows: readonly Row[],
  parts: Map<TrackedPart, ToolPart>,
): void {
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
    if (!isOpen(tracked.part) || isProviders) continue
    const ending = stopStatus(tracked)
    const closed = closePart(tracked.part, STOP_ERRORS[ending].message)
    const approvalId = tracked.part.approval?.id
    if (approvalId) closedInBrowser.add(approvalId)
    const notes = closed.state === 'output-error' ? { ending, approvalId } : { approvalId }
    parts.set(tracked, withNotes(closed, notes))
  }
  replaceParts(chat, rows, parts)
}

/** Gives the chat the answer to the route's question. */
export async function writeAnswer(
  chat: WritableChat,
  rows: readonly Row[],
  tracked: TrackedPart,
  answer: LinkAnswer,
): Promise<void> {
  const { part } = tracked
  tracked.isAnsweredHere = true
  const said = {
    approved: answer.action === 'allow',
    reason: answer.action === 'deny' ? answer.message : undefined,
  }
  if (part.approval && !said.approved) closedInBrowser.add(part.approval.id)
  if (part.state === 'approval-requested')
    await chat.addToolApprovalResponse({ id: part.approval.id, ...said })
  // The call was asked about again before its first answer had left.
  else if (part.state === 'approval-responded' && part.approval.approved !== said.approved && !tracked.sent)
    replaceParts(chat, rows, new Map([[tracked, { ...part, approval: { ...part.approval, ...said } }]]))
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
  // The route applies the default cap, but knows nothing of one that was set here.
  const isCut = call.resultSize !== undefined && text !== resultOutput(call.result).text
  const end =
    call.status === 'succeeded'
      ? { state: 'output-available' as const, output: call.edited || isCut ? text : (call.result ?? null) }
      : { state: 'output-error' as const, errorText: text }
  const namesakes = chat.messages
    .flatMap((message) => message.parts)
    .filter((part) => isToolUIPart(part) && part.toolCallId === toolCallId)
  // `addToolOutput` finds parts by id alone, so it would write over an earlier call with the same id.
  if (namesakes.length > 1)
    replaceParts(chat, rows, new Map([[tracked, { ...tracked.part, ...end } as ToolPart]]))
  else await chat.addToolOutput({ tool: getToolName(tracked.part), toolCallId, ...end })
}
