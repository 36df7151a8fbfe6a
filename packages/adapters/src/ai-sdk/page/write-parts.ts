import { toolOutput, type Call, type Gate } from '@callgate/core'
import { STOP_ERRORS } from '@callgate/core/adapter'
import { getToolName, isToolUIPart, type AbstractChat, type UIMessage } from 'ai'
import { closePart, isOpen, mapToolParts, type ToolPart } from '../tool-part.js'
import { stopStatus, type Link, type Row } from './link.js'

/** The chat, as far as writing to it goes. */
export type WritableChat = Pick<
  AbstractChat<UIMessage>,
  'messages' | 'addToolOutput' | 'addToolApprovalResponse'
>

function replaceParts(chat: WritableChat, rows: readonly Row[], parts: Map<Link, ToolPart>): void {
  if (parts.size === 0) return
  const changed = new Set([...parts.keys()].map((link) => link.row))
  chat.messages = rows.map((row) =>
    changed.has(row)
      ? mapToolParts(row.message, (part, place) => parts.get(row.links.get(place)!) ?? part)
      : row.message,
  )
}

/** Ends open parts in the messages, so that they stay ended after a reload. It starts no request. */
export function closeParts(
  chat: WritableChat,
  gate: Gate,
  rows: readonly Row[],
  links: Iterable<Link>,
): void {
  const parts = new Map<Link, ToolPart>()
  for (const link of links) {
    // A provider may give its own call's result in a later reply.
    const isProviders = link.part.providerExecuted && link.part.state === 'input-available'
    if (isOpen(link.part) && !isProviders)
      parts.set(link, closePart(link.part, STOP_ERRORS[stopStatus(gate, link)].message))
  }
  replaceParts(chat, rows, parts)
}

/** Gives the chat the answer to the route's question. */
export async function writeAnswer(chat: WritableChat, { part }: Link, call: Call): Promise<void> {
  if (part.state !== 'approval-requested') return
  const approved = call.status === 'allowed'
  await chat.addToolApprovalResponse({ id: part.approval.id, approved, reason: call.error?.message })
}

/** Gives the chat the end of a call that ran in the page. */
export async function writeOutput(
  chat: WritableChat,
  rows: readonly Row[],
  link: Link,
  call: Call,
): Promise<void> {
  const { toolCallId } = link.part
  if (!isOpen(link.part)) return
  const { text } = toolOutput(call)
  const end =
    call.status === 'succeeded'
      ? { state: 'output-available' as const, output: call.edited ? text : (call.result ?? null) }
      : { state: 'output-error' as const, errorText: text }
  const namesakes = chat.messages
    .flatMap((message) => message.parts)
    .filter((part) => isToolUIPart(part) && part.toolCallId === toolCallId)
  // `addToolOutput` finds parts by id alone, so it would write over an earlier call with the same id.
  if (namesakes.length > 1) replaceParts(chat, rows, new Map([[link, { ...link.part, ...end } as ToolPart]]))
  else await chat.addToolOutput({ tool: getToolName(link.part), toolCallId, ...end })
}
