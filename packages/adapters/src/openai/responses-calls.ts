import { isRecord } from '@callgate/core/internal'
import type { Addressing } from '../wire/call-ref.js'
import { memberName } from '../wire/names.js'
import { builtInName, isBuiltInCall, type BuiltInItem } from './responses-built-ins.js'

/** Marks the call of a custom tool, whose input is free text. */
export const CUSTOM = 'custom'

/** A call that the app runs. */
export interface CallItem extends BuiltInItem {
  name?: string
  namespace?: string | null
  caller?: unknown
}

/** The gate's name for the tool of a call. */
export function toolNameOf(item: CallItem): string {
  if (isBuiltInCall(item)) return builtInName(item.type!)
  const { name, namespace } = item
  // `functions` holds the top-level tools, and one that tool search has loaded comes under its own name.
  return memberName(namespace === 'functions' || namespace === name ? undefined : namespace, name)
}

/** How a call is answered. */
export function addressingOf(item: CallItem): Addressing {
  const { type, caller, action, pending_safety_checks } = item
  const { max_output_length } = isRecord(action) ? action : {}
  const echo = {
    ...(isRecord(caller) && caller.type !== 'direct' && { caller }),
    ...(typeof max_output_length === 'number' && { max_output_length }),
    ...(!!pending_safety_checks?.length && { pending_safety_checks }),
  }
  return {
    ...(type !== 'function_call' && { type: type === 'custom_tool_call' ? CUSTOM : type }),
    ...(Object.keys(echo).length > 0 && { echo }),
  }
}
