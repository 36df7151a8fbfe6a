import type { Call, CallFields } from '../calls/call.js'
import { amended, decided, type Change } from '../calls/reduce.js'
import type { Decision } from '../policy/decision.js'
import type { Receipt } from '../store/client.js'
import { refused } from '../store/receipts.js'
import { compact } from '../values/compact.js'
import { beingEdited } from './check-answer.js'

/**
 * What one person's checked answer does to a pending call: it decides the call, or it counts as one of the several
 * allows that the call needs. `fields` are those that the answer changes, an edit's among them. Pure.
 */
export function tally(
  call: Call,
  fields: Partial<CallFields>,
  decision: Decision,
  { isOriginal, at }: { isOriginal: boolean; at: number },
): Change | Receipt {
  const changed = { ...fields, draft: undefined, draftPreview: undefined }
  if (decision.action === 'deny') return { ...changed, ...decided(decision) }
  if (isOriginal && call.draft !== undefined) return beingEdited()
  const { approvers, approvals: earlier = [] } = { ...call, ...fields }
  if (!approvers) return { ...changed, ...decided(decision) }

  if (earlier.some(({ id }) => id === decision.whoId))
    return refused('locked', 'You have allowed this call already. It needs someone else too.')
  const approvals = [...earlier, compact({ id: decision.whoId!, who: decision.who, at })]
  if (approvals.length >= approvers) return { ...changed, approvals, ...decided(decision) }
  const waiting = { ...changed, approvals, needsHuman: true, scopes: ['once' as const], suggestions: [] }
  // An edit is a new question: nobody may answer it from a card that showed the old arguments.
  return fields.edited ? { ...waiting, status: 'pending' } : amended(call, waiting)!
}
