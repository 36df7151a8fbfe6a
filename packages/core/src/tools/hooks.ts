import type { Subject } from '../policy/decide.js'
import { messageOf } from '../values/message-of.js'
import type { Tool } from './tool.js'

/** Asks a tool's `checkAutoAction`. A throw, or an answer that makes no sense, is `unknown`. */
export function autoActionOf(
  tool: Pick<Tool, 'checkAutoAction'> | undefined,
  argString: string,
  onError?: (cause: unknown) => void,
): Subject['auto'] {
  try {
    const auto = tool?.checkAutoAction?.(argString)
    if (auto === undefined || auto?.action === 'allow') return auto
    if (auto?.action === 'deny') return { action: 'deny', reason: auto.reason && messageOf(auto.reason) }
    if (auto?.action === 'ask') {
      const { reason, approvers = 1 } = auto
      // Asking one person might be too few.
      if (!Number.isInteger(approvers) || approvers < 1)
        return {
          action: 'deny',
          reason: "The tool's policy gave an `approvers` that is not a whole number from 1.",
        }
      return {
        action: 'ask',
        reason: reason && messageOf(reason),
        approvers: approvers > 1 ? approvers : undefined,
      }
    }
    // An async hook must not also leave an unhandled rejection.
    Promise.resolve(auto).catch(() => {})
    throw new TypeError('checkAutoAction must return { action: "allow" | "deny" | "ask" } or undefined.')
  } catch (cause) {
    onError?.(cause)
    return 'unknown'
  }
}
