import { messageOf } from '../values/message-of.js'
import type { Receipt } from './client.js'

/** The receipt for something that the gate took. */
export const accepted = (): Receipt => ({ accepted: true })

/** The receipt for something that the gate did not take. */
export const refused = (code: NonNullable<Receipt['code']>, reason: string): Receipt => ({
  accepted: false,
  code,
  reason,
})

/** The receipt for something that could not be recorded. */
export const unavailable = (cause: unknown): Receipt => refused('unavailable', messageOf(cause))

/** The receipt for a standing allow whose warning was not accepted. */
export const unacknowledged = (): Receipt =>
  refused('needs-acknowledgement', 'A standing allow for this tool needs its warning acknowledged.')
