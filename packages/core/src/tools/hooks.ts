import type { ShortLabel } from '../calls/call.js'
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
    // An async hook must not also leave an unhandled rejection.
    Promise.resolve(auto).catch(() => {})
    throw new TypeError('checkAutoAction must return { action: "allow" | "deny" } or undefined.')
  } catch (cause) {
    onError?.(cause)
    return 'unknown'
  }
}

/** Asks a tool for its label. A throw, which half-streamed text invites, means none. */
export function labelOf(
  tool: Pick<Tool, 'getArgumentsShortLabel'> | undefined,
  argString: string,
): ShortLabel | undefined {
  try {
    const { label, hasMore } = tool?.getArgumentsShortLabel?.(argString) ?? {}
    return typeof label === 'string' ? { label, hasMore: !!hasMore } : undefined
  } catch {
    return undefined
  }
}
