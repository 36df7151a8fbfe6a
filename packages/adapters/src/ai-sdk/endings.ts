import type { Decision } from '@callgate/core'
import { denialError, PLACEHOLDER, STOP_ERRORS } from '@callgate/core/adapter'

// A part has no state for a call that was stopped, or that policy denied. Its error text is all that is saved.

/** What the model reads when an approval comes a second time. */
export const ALREADY_STARTED =
  'An earlier request already started this call, so it was not run again. It may have taken effect, but its result was lost.'

const DENIERS: Decision['by'][] = ['person', 'mode', 'rule', 'managed', 'timeout', 'backend']
const REASON = ' Reason: '

/** `ai` 7 writes a thrown error with its name. */
const bare = (text: string): string => text.replace(/^Error: /, '')

/** The denial that a text describes, if the gate wrote it. */
export function denialIn(errorText: string | undefined = ''): Decision | undefined {
  const text = bare(errorText)
  for (const by of DENIERS) {
    const { message } = denialError({ action: 'deny', by })
    if (text === message) return { action: 'deny', by }
    if (text.startsWith(message + REASON))
      return { action: 'deny', by, reason: text.slice(message.length + REASON.length) }
  }
  return undefined
}

/** How a call with this error text ended, unless it was denied. */
export function statusOfError(text: string): 'cancelled' | 'interrupted' | 'failed' {
  if (text === STOP_ERRORS.cancelled.message) return 'cancelled'
  return [STOP_ERRORS.interrupted.message, PLACEHOLDER, ALREADY_STARTED].includes(bare(text))
    ? 'interrupted'
    : 'failed'
}
