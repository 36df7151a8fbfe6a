import type { Message } from '@ag-ui/client'
import type { Mirror, Sighting } from './mirror.js'

/**
 * Mirrors the calls and results that came without events: saved messages and snapshots. `frontEnd` names the
 * tools whose unanswered calls, since the user last spoke, may run here.
 */
export function readMessages(
  mirror: Mirror,
  messages: readonly Message[],
  { frontEnd, manual }: { frontEnd?: Set<string>; manual?: boolean } = {},
): void {
  const lastUserAt = messages.findLastIndex((message) => message.role === 'user')
  const lastCallAt = new Map<string, number>()
  const lastResultAt = new Map<string, number>()
  messages.forEach((message, at) => {
    if (message.role === 'tool') lastResultAt.set(message.toolCallId, at)
    if (message.role === 'assistant') for (const { id } of message.toolCalls ?? []) lastCallAt.set(id, at)
  })
  // Where a known id recurs, its card is the last call's, and the earlier ones have been dealt with.
  const known = new Set([...lastCallAt.keys()].filter((id) => mirror.get(id)))

  messages.forEach((message, at) => {
    if (message.role === 'tool' && !mirror.hasSeen(message)) {
      const { toolCallId: id } = message
      if (!known.has(id) || at > lastCallAt.get(id)!) mirror.takeResult(message)
    }
    if (message.role !== 'assistant') return
    for (const { id, function: called } of message.toolCalls ?? []) {
      const sighting = { id, name: called.name, text: called.arguments, group: message.id }
      const isLast = at === lastCallAt.get(id)
      const isWaiting = isLast && at > lastUserAt && at > (lastResultAt.get(id) ?? -1)
      if (!known.has(id)) mirror.add({ ...sighting, local: isWaiting && frontEnd?.has(called.name), manual })
      else if (isLast) correct(mirror, sighting)
    }
  })
}

/** A snapshot outranks what streamed before it, so the question must be about the snapshot's arguments. */
function correct(mirror: Mirror, sighting: Sighting): void {
  const shown = mirror.get(sighting.id)!
  const { status, approvalId } = mirror.callOf(shown)!
  const isUnasked =
    status === 'streaming' || (status === 'running' && !shown.local && approvalId === undefined)
  if (!isUnasked || mirror.isRepeat(shown, sighting)) return
  mirror.withdraw(shown)
  mirror.add({ ...sighting, local: shown.local })
}
