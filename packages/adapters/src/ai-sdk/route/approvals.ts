import type { Decision } from '@callgate/core'
import { isRecord } from '@callgate/core/internal'
import type { ClosedQuestion } from '../notes.js'
import { defaultClaim, LONGEST_ID, type Claim } from './claim.js'
import { Refusal } from './refusal.js'

/** How a denial or a Stop fared: it used up the approval, something else had, or the claim failed. */
export type Closing = 'closed' | 'late' | 'unrecorded'

/** One request's dealings with approvals. Each is used once: by a run, a denial or a Stop. */
export interface Approvals {
  /** Takes an approval for a run, or throws why not. */
  take(approvalId: string): Promise<void>
  /** How the denial of a call in this request fared. */
  denialOf(toolCallId: string): Closing | Promise<Closing> | undefined
  /** Some denial or Stop in this request is not yet known to hold. */
  isUnsure: boolean
  /** `describeCalls` reads this request's reply, so the page can be told of a denial that did not hold. */
  isDescribed: boolean
  /** Rejects with `HeldBack` if the model must not read this request's denials. */
  checkDenials(): Promise<void>
}

/** Ends a request before the model is called. */
export class HeldBack extends Error {
  constructor(
    readonly closing: Exclude<Closing, 'closed'>,
    /** The approvals that had been used before their Stop. */
    readonly lateStops: string[] = [],
  ) {
    super(closing === 'late' ? 'A denial came too late.' : 'The denial could not be recorded. Try again.')
  }
}

const NOT_RECORDED = 'The approval could not be recorded, so the call did not run. Try the call again.'
const CLOSED_ELSEWHERE: Decision = {
  action: 'deny',
  by: 'person',
  reason: 'It had already been denied or stopped in another window.',
}
const MOST_PER_REQUEST = 1024
const MOST_REMEMBERED = 10_000

// A claim says only that an approval is used. This says that no run used it. It is apart from the default claim,
// so that made-up ids cannot push the record of real runs out.
const closings = new Map<string, Closing | Promise<Closing>>()

async function claimToClose(claim: Claim, approvalId: string): Promise<Closing> {
  try {
    return (await claim(approvalId)) === true ? 'closed' : 'late'
  } catch (cause) {
    console.error('The claim function of gateTools failed, so a denial was not recorded.', cause)
    closings.delete(approvalId)
    return 'unrecorded'
  }
}

function close(approvalId: string, claim: Claim | undefined): Closing | Promise<Closing> {
  const closing =
    closings.get(approvalId) ??
    (claim
      ? Promise.resolve().then(() => claimToClose(claim, approvalId))
      : defaultClaim.has(approvalId)
        ? 'late'
        : 'closed')
  closings.set(approvalId, closing)
  if (closings.size > MOST_REMEMBERED) closings.delete(closings.keys().next().value!)
  return closing
}

function closedIn(choices: unknown): ClosedQuestion[] {
  const closed = isRecord(choices) && Array.isArray(choices.closed) ? choices.closed : []
  return closed
    .slice(0, MOST_PER_REQUEST)
    .filter((one) => typeof one?.approvalId === 'string' && one.approvalId.length <= LONGEST_ID)
}

/** Uses up the approvals that a request's `choices` say were denied or stopped. */
export function openApprovals(choices: unknown, claim: Claim | undefined): Approvals {
  const denials = new Map<string, Closing | Promise<Closing>>()
  const stops = new Map<string, Closing | Promise<Closing>>()
  for (const { approvalId, toolCallId, isStop } of closedIn(choices)) {
    const closing = close(approvalId, claim)
    if (typeof toolCallId === 'string') denials.set(toolCallId, closing)
    if (isStop) stops.set(approvalId, closing)
  }

  return {
    denialOf: (toolCallId) => denials.get(toolCallId),
    isUnsure: [...denials.values(), ...stops.values()].some((closing) => closing !== 'closed'),
    isDescribed: false,
    async checkDenials() {
      const all = await Promise.all(denials.values())
      if (all.includes('unrecorded')) throw new HeldBack('unrecorded')
      const lateStops: string[] = []
      for (const [approvalId, closing] of stops) if ((await closing) === 'late') lateStops.push(approvalId)
      if (this.isDescribed && (all.includes('late') || lateStops.length > 0))
        throw new HeldBack('late', lateStops)
    },
    async take(approvalId) {
      if (closings.has(approvalId) && (await closings.get(approvalId)) === 'closed')
        throw new Refusal(CLOSED_ELSEWHERE)
      let isFirst: unknown
      try {
        isFirst = await (claim ?? defaultClaim)(approvalId)
      } catch (cause) {
        console.error('The claim function of gateTools failed, so the call did not run.', cause)
        throw new Error(NOT_RECORDED, { cause })
      }
      if (isFirst === true) return
      throw new Refusal((await closings.get(approvalId)) === 'closed' ? CLOSED_ELSEWHERE : 'repeated')
    },
  }
}
