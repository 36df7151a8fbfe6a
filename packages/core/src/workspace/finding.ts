import type { Survey } from '../policy/decide.js'
import type { Suggestion } from '../policy/rule.js'

/** What a workspace makes of a call, and what it would offer for it. */
export interface Finding extends Survey {
  suggest(): Suggestion[]
}

/** More rules than this are not one choice that a person can read. */
export const MAX_OFFERED_RULES = 6
