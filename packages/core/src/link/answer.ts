import type { Call } from '../calls/call.js'
import { STOP_ERRORS } from '../calls/errors.js'
import { isStopped, type LinkedCall } from './linked-call.js'

/** What a backend is to be told about one call. */
export type LinkAnswer<Data = unknown> = {
  linked: LinkedCall
  /** What the adapter gave with the question. */
  data: Data
  /** The id of the backend's own answer that the person chose. */
  choice?: string
} & (
  | {
      action: 'allow'
      /** Set only when the person changed the arguments. The backend must run these. */
      editedArgs?: unknown
      call: Call
    }
  | {
      /** `cancel` is Stop, or a question that closed with no answer. */
      action: 'deny' | 'cancel'
      /** What the model should read, with the person's reason. */
      message: string
      call?: Call
    }
  | {
      /** A local call has ended. `toolOutput(call)` gives what the model should read. */
      action: 'result'
      call: Call
    }
)

const NOT_CHECKED = 'The call could not be checked, so it did not run. Make it again.'

/** The answer to a question that closed without one. */
export const cancelled = <Data>(linked: LinkedCall, data: Data): LinkAnswer<Data> => ({
  linked,
  data,
  action: 'cancel',
  message: STOP_ERRORS[linked.isSent ? 'interrupted' : 'cancelled'].message,
  call: linked.current(),
})

/** The answer that a call amounts to. With no call, the gate never heard the question. */
export function answerOf<Data>(linked: LinkedCall, data: Data, call: Call | undefined): LinkAnswer<Data> {
  if (isStopped(call)) return cancelled(linked, data)
  const answer = { linked, data, choice: call?.decision?.choice }
  if (call && linked.local) return { ...answer, action: 'result', call }
  // It shows as running once the backend has reported progress, which a failed request may have brought.
  if (call?.status === 'allowed' || (call?.status === 'running' && call.decision?.action === 'allow'))
    return { ...answer, action: 'allow', call, editedArgs: call.edited ? call.args : undefined }
  return { ...answer, action: 'deny', call, message: call?.error?.message ?? NOT_CHECKED }
}
