import type { Interrupt } from '@ag-ui/client'
import { isStopped } from './approval.js'
import { describedCall } from './mastra.js'
import type { Mirror, Mirrored } from './mirror.js'

/** The name on the card of an interrupt that names no tool. */
export const CONFIRMATION = 'confirmation'

/** The card to ask an interrupt on. An answer never carries over: a call that is asked about again gets another. */
export function cardFor(
  mirror: Mirror,
  interrupt: Interrupt,
  { restored, group }: { restored: boolean; group?: string },
): Mirrored {
  const id = interrupt.toolCallId ?? interrupt.id
  const known = mirror.get(id)
  const described =
    describedCall(interrupt) ??
    (known && interrupt.toolCallId !== undefined
      ? undefined
      : // All that the backend says is shown, since it may be all there is to judge by.
        { name: CONFIRMATION, text: JSON.stringify(interrupt.metadata ?? {}) })
  if (!known) return mirror.add({ id, group, ...described! })

  const call = mirror.callOf(known)!
  const isUnasked = call.approvalId === undefined && !call.reported
  const isRestored = restored && call.approvalId === interrupt.id && !call.reported
  const isSameCall = !described || mirror.isRepeat(known, { id, ...described })
  if (isSameCall && (isRestored || (isUnasked && call.remote && !isStopped(call)))) return known

  // It must not run here as well, nor stay on show with other arguments.
  if (isUnasked && mirror.isOpen(known)) mirror.withdraw(known)
  const again = { name: known.name, text: call.edited ? call.argsText : known.text, group: known.group }
  return mirror.add(described ? { id, group, ...described } : { id, ...again })
}
