import type { Call } from '../calls/call.js'
import type { PermissionHandler, PermissionInvocation, PermissionResult } from '../policy/handler.js'
import { messageOf } from '../values/message-of.js'
import { untilAborted } from '../values/until-aborted.js'

const NO_RESULT: PermissionResult = { kind: 'no-result' }

/** What the permission handlers made of a call. */
export interface Handled {
  /** The answer of the handler that settled it. */
  result?: PermissionResult
  /** The call needed a human already, or a handler failed. */
  needsHuman?: boolean
}

/** Asks the handlers in order, until one settles the call or `isCurrent` says that it has moved on. */
export async function askHandlers(
  handlers: readonly PermissionHandler[],
  { name, toolId, kind, argsText, needsHuman, manual }: Call,
  invocation: PermissionInvocation,
  { isCurrent, onFault }: { isCurrent(): boolean; onFault(cause: unknown): void },
): Promise<Handled> {
  for (const handler of handlers) {
    if (!isCurrent()) break
    try {
      const request = {
        name,
        toolId,
        kind,
        args: JSON.parse(argsText),
        managedApprovalRequired: !!needsHuman,
      }
      const result = await untilAborted(handler(request, { ...invocation }), invocation.signal, NO_RESULT)
      if (result?.kind === 'rejected')
        return { result: { kind: 'rejected', reason: result.reason && messageOf(result.reason) } }
      if (result?.kind === 'approved') {
        if (result.human === true || !(needsHuman || manual)) return { result, needsHuman }
      } else if (result?.kind !== 'no-result') {
        throw new TypeError(
          'A permission handler must return { kind: "approved" | "rejected" | "no-result" }.',
        )
      }
    } catch (cause) {
      onFault(cause)
      needsHuman = true
    }
  }
  // A handler that was cut short might have rejected the call.
  return { needsHuman: needsHuman || invocation.signal.aborted || undefined }
}
