import type { Approval } from '../approval/create-approval.js'
import type { Deadlines } from '../approval/deadlines.js'
import { parseArguments } from '../calls/arguments.js'
import type { Call, CallFields } from '../calls/call.js'
import type { Limits } from '../calls/limits.js'
import { amended, type Change } from '../calls/reduce.js'
import { withoutOldWords, type Words } from '../calls/words.js'
import { isSameJsonText } from '../json/same-text.js'
import type { Calls } from '../store/calls.js'
import type { Deliveries } from './deliveries.js'

/** Follows a source that changes its mind about a call whose arguments had ended. */
export interface Corrections {
  /** Records the arguments that a call's source first gave. */
  noteArguments(key: string, argsText: string): void
  /** Takes a later `end`. Other arguments replace the old ones, and no earlier decision carries over. */
  correctArguments(
    key: string,
    text: string,
    wordsFor: (call: Call, parsed: Pick<Call, 'argsText' | 'args'>) => Words,
  ): void
  /** Changes what a call is, and has it decided again if it had been put to the gate. */
  correct(key: string, fields: Partial<CallFields>): void
  release(key: string): void
}

interface Needs {
  calls: Pick<Calls, 'getOpen' | 'step'>
  limits: Limits
  deciding: Deadlines['deciding']
  takeOffers: Approval['takeOffers']
  withhold: Deliveries['withhold']
}

/** Makes the owner of what each open call's source has said of it. */
export function createCorrections({ calls, limits, deciding, takeOffers, withhold }: Needs): Corrections {
  const told = new Map<string, { text: string; corrected?: boolean }>()

  function commit(key: string, change: (call: Call) => Change | undefined): void {
    const resume = withhold(key)
    // If the ledger fails, this never resumes, and the allow for the old arguments stays here.
    void calls.step(key, change).then((next) => (next || !calls.getOpen(key)) && resume())
  }

  function correct(key: string, given: Partial<CallFields>): void {
    const said = told.get(key)
    // A second correction may only be an old event sent again, so a person has the last word.
    const fields = { ...given, ...(said?.corrected && { manual: true }), delivery: undefined }
    if (said) said.corrected = true
    takeOffers(key)
    commit(key, (call) =>
      call.remote && call.status === 'running' && call.approvalId === undefined
        ? amended(call, fields)
        : deciding(call, { ...fields, approvers: undefined }),
    )
  }

  return {
    correct,
    noteArguments: (key, text) => void told.set(key, { text }),
    correctArguments(key, text, wordsFor) {
      const call = calls.getOpen(key)
      if (!call || !text.trim()) return
      const said = told.get(key) ?? { text: call.sourceText ?? call.argsText }
      // A backend may also echo the person's edit.
      if (isSameJsonText(text, said.text) || (call.edited && isSameJsonText(text, call.argsText))) return
      const parsed = parseArguments(text, limits)
      // A handler that has begun has the old arguments. To fail its call would have the model make it again.
      if (parsed.error)
        return commit(key, (now) =>
          now.remote || now.status !== 'running' ? { status: 'failed', error: parsed.error } : undefined,
        )
      told.set(key, { ...said, text })
      const fields = { ...withoutOldWords(call), sourceText: undefined, edited: undefined, ...parsed }
      correct(key, { ...fields, ...wordsFor({ ...call, ...fields }, parsed) })
    },
    release: (key) => void told.delete(key),
  }
}
