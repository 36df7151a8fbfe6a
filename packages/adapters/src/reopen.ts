import type { Link, LinkedCall } from '@callgate/core/link'

/** Whether a nested call was closed along with its parent, as by a reload. Its backend may still be asking. */
export function isCutOff(card: LinkedCall): boolean {
  const call = card.current()
  return call?.parentKey !== undefined && call.status === 'cancelled'
}

/** A new card for the same call, where its own has ended. */
export function reopened<Data>(link: Link<Data>, card: LinkedCall): LinkedCall {
  const { id, name, group, text } = card
  const { kind, toolId, providerName } = card.current() ?? {}
  const next = link.start({ id, name, group, kind, toolId, providerName, stoppable: true })
  next.end(text)
  return next
}
