import type { Message } from '@ag-ui/client'
import type { Link } from '@callgate/core/link'
import type { Results } from './results.js'
import { showCall, type Sighting } from './show-call.js'

/**
 * Shows the calls and results that came without events: saved messages and snapshots. `frontEnd` names the
 * tools whose unanswered calls, since the user last spoke, may run here.
 */
export function readMessages(
  link: Link,
  results: Results,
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
  const known = new Set([...lastCallAt.keys()].filter((id) => link.get(id)))

  messages.forEach((message, at) => {
    if (message.role === 'tool' && !results.hasSeen(message)) {
      const { toolCallId: id } = message
      if (!known.has(id) || at > lastCallAt.get(id)!) results.take(message)
    }
    if (message.role !== 'assistant') return
    for (const { id, function: called } of message.toolCalls ?? []) {
      const sighting = { id, name: called.name, text: called.arguments, group: message.id }
      const isLast = at === lastCallAt.get(id)
      const isWaiting = isLast && at > lastUserAt && at > (lastResultAt.get(id) ?? -1)
      if (!known.has(id))
        showCall(link, { ...sighting, local: isWaiting && frontEnd?.has(called.name), manual })
      else if (isLast) correct(link, results, sighting)
    }
  })
}

/** A snapshot outranks what streamed before it, so the question must be about the snapshot's arguments. */
function correct(link: Link, results: Results, sighting: Sighting): void {
  const shown = link.get(sighting.id)!
  const status = shown.current()?.status
  const isUnasked = status === 'streaming' || (status === 'running' && !shown.local && !shown.isAsked)
  if (!isUnasked || shown.matches(sighting.name, sighting.text)) return
  results.withdraw(shown)
  showCall(link, { ...sighting, local: shown.local })
}
