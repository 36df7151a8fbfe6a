import type { Decision } from '@callgate/core'
import { denialError, PLACEHOLDER, STOP_ERRORS } from '@callgate/core/adapter'
import { isRecord } from '@callgate/core/internal'
import { notesOf, withNotes, type Ending } from './notes.js'
import { withError, type ToolPart } from './tool-part.js'

// A part has no state for a call that was stopped, or that policy denied, so its notes carry a code. Parts that
// were saved without one are read by their error text.

/** What the model reads when an approval comes a second time. */
export const ALREADY_STARTED =
  'An earlier request already started this call, so it was not run again. It may have taken effect, but its result was lost.'

/** What the model reads for the endings that only the route knows of. */
export const ENDING_TEXTS = {
  repeated: ALREADY_STARTED,
  late: 'The user denied or stopped this call, but it had already been answered in another window. It may have taken effect.',
  expired:
    'The question has expired, so this answer did not run the call. Make the call again if it is still needed.',
} satisfies Partial<Record<Ending, string>>

const STATUSES: Record<Ending, 'cancelled' | 'interrupted' | 'failed'> = {
  cancelled: 'cancelled',
  interrupted: 'interrupted',
  failed: 'failed',
  repeated: 'interrupted',
  late: 'interrupted',
  expired: 'failed',
}

const DENIERS: Decision['by'][] = ['person', 'mode', 'rule', 'managed', 'timeout', 'backend']
const REASON = ' Reason: '

/** `ai` 7 writes a thrown error with its name. */
const bare = (text: string): string => text.replace(/^Error: /, '')

/** The denial that a text describes, if the gate wrote it. */
export function denialIn(errorText: string | undefined = ''): Decision | undefined {
  const text = bare(errorText)
  for (const [by, deniedBefore] of DENIERS.flatMap(
    (each) =>
      [
        [each, false],
        [each, true],
      ] as const,
  )) {
    const { message } = denialError({ action: 'deny', by }, deniedBefore)
    if (text === message) return { action: 'deny', by }
    if (text.startsWith(message + REASON))
      return { action: 'deny', by, reason: text.slice(message.length + REASON.length) }
  }
  return undefined
}

/** The decision that is saved with a part, if it is well formed. */
export function savedDecision(part: ToolPart): Decision | undefined {
  const { decision, ending } = notesOf(part)
  // The route did not take that answer.
  if (ending === 'late') return undefined
  const isDecision =
    isRecord(decision) && ['allow', 'deny'].includes(decision.action) && typeof decision.by === 'string'
  return isDecision ? decision : undefined
}

/** How a part in `output-error` ended, unless it was denied. */
export function statusOfError(part: ToolPart): 'cancelled' | 'interrupted' | 'failed' {
  const { ending } = notesOf(part)
  if (ending && Object.hasOwn(STATUSES, ending)) return STATUSES[ending]
  const text = part.errorText ?? ''
  if (text === STOP_ERRORS.cancelled.message) return 'cancelled'
  return [STOP_ERRORS.interrupted.message, PLACEHOLDER, ALREADY_STARTED].includes(bare(text))
    ? 'interrupted'
    : 'failed'
}

/** A part with the text that its code stands for, which the SDK may have hidden. The same part if it has that. */
export function withEndingText(given: ToolPart): ToolPart {
  // Early releases of `ai` 7 drop a result's metadata, which leaves only its text.
  const told =
    given.approval && (['late', 'expired'] as const).find((code) => given.output === ENDING_TEXTS[code])
  const part = told ? withNotes(given, { ending: told }) : given
  const { ending, runsIn } = notesOf(part)
  const decision = part.state === 'output-error' && runsIn === 'route' ? savedDecision(part) : undefined
  const text =
    ending === 'late' || ending === 'expired' || ending === 'repeated'
      ? ENDING_TEXTS[ending]
      : decision?.action === 'deny' && denialError(decision).message
  const isWritten = !text || (bare(part.errorText ?? '') === text && part.approval?.approved !== false)
  return isWritten ? part : withError(part, text)
}
