import type { Answer, Call, Grant } from '@callgate/core'
import { isAllow, toolIdOf } from '@callgate/core/internal'
import { atMost } from '../at-most.js'

/** What `canAnswer` judges. */
export interface ProposedAnswer {
  /** The id that `authorize` gave. */
  person: string
  conversation: string
  /** With its sensitive values. Do not change it. */
  call: Call
  answer: Answer
}

/** `canAnswer`, made safe to ask: it never rejects. Undefined means that it failed, which permits nothing. */
export type MayAnswer = (proposed: ProposedAnswer) => Promise<boolean | undefined>

const PATIENCE_MS = 5000
const ANSWERED = Symbol()

/** Wraps the host's `canAnswer`. A throw, a silence or a truthy value other than `true` is reported. */
export function guardCanAnswer(
  canAnswer: (proposed: ProposedAnswer) => unknown,
  report: (error: unknown) => void,
): MayAnswer {
  return async (proposed) => {
    try {
      let verdict: unknown
      const asking = Promise.resolve(canAnswer(proposed)).then((given) => ((verdict = given), ANSWERED))
      if ((await atMost(PATIENCE_MS, asking)) !== ANSWERED) {
        throw new Error(`canAnswer gave no answer in ${PATIENCE_MS} ms.`)
      }
      if (verdict && verdict !== true) throw new TypeError('canAnswer must return true or false.')
      return verdict === true
    } catch (error) {
      report(error)
      return undefined
    }
  }
}

/**
 * A standing allow answers for its owner, so it counts only where the owner could have given it: for this call,
 * and with the scope of each grant that could cover it.
 */
export async function mayRestOnGrants(
  mayAnswer: MayAnswer,
  owners: Omit<ProposedAnswer, 'answer'>,
  grants: readonly Grant[],
): Promise<boolean> {
  const couldCover = (grant: Grant): boolean =>
    isAllow(grant) && (toolIdOf(grant) ?? owners.call.toolId) === owners.call.toolId
  const scopes = new Set([undefined, ...grants.filter(couldCover).map(({ scope }) => scope)])
  const verdicts = [...scopes].map((scope) =>
    mayAnswer({ ...owners, answer: { action: 'allow', ...(scope && { scope }) } }),
  )
  return (await Promise.all(verdicts)).every(Boolean)
}
