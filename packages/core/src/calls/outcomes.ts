import { messageOf } from '../values/message-of.js'
import { toJson } from '../values/to-json.js'
import { isUndecided, type Call } from './call.js'
import type { Reply } from './prompt.js'
import { amended, decided, TIMED_OUT, type Change } from './reduce.js'

/** The end that a tool's error makes. */
export const threw = (thrown: unknown): Change => ({
  status: 'failed',
  error: { code: 'tool-error', message: messageOf(thrown) },
})

/** The end that a tool's return value makes. An Error is a failure, whether thrown or returned. */
export const returned = (result: unknown): Change =>
  result instanceof Error ? threw(result) : { status: 'succeeded', result: toJson(result) }

/** The change that a reply to a call's prompt makes. For a tool with no handler, the reply is the result. */
export function replied(call: Call, reply: Reply): Change | undefined {
  if (!call.prompt) return undefined
  return call.completable
    ? returned(reply)
    : amended(call, { prompt: undefined, replied: { promptId: call.prompt.id, reply } })
}

/** The change that a deadline makes. */
export const timedOut = (call: Call): Change | undefined =>
  isUndecided(call) ? decided(TIMED_OUT) : replied(call, { action: 'cancel' })
