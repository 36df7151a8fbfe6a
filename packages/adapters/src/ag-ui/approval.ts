import type { Interrupt, ResumeEntry } from '@ag-ui/client'
import type { Call } from '@callgate/core'

interface Schema {
  type?: unknown
  properties?: Record<string, Schema | undefined>
  required?: string[]
  additionalProperties?: unknown
}

/** How an interrupt wants a yes or a no. */
export interface ApprovalShape {
  /** A bare boolean, in place of `{ approved }`. */
  bare?: boolean
  takesReason?: boolean
  editable?: boolean
  /** The backend has not said what a no looks like, and might read any payload as a yes. */
  denyByCancelling?: boolean
}

/** Undefined for an interrupt that asks for more than a yes or a no. */
export function approvalShape({ reason, toolCallId, responseSchema }: Interrupt): ApprovalShape | undefined {
  if (!responseSchema) {
    if (reason === 'confirmation') return { bare: true }
    if (reason === 'tool_call') return { takesReason: true }
    return toolCallId !== undefined && reason !== 'input_required' ? { denyByCancelling: true } : undefined
  }
  const { type, properties, required = [], additionalProperties } = responseSchema as Schema
  if (type === 'boolean') return { bare: true }
  const wantsMore = !Array.isArray(required) || required.some((name) => name !== 'approved')
  if (!properties?.approved || wantsMore) return undefined
  return {
    takesReason: !!properties.reason || additionalProperties !== false,
    editable: !!properties.editedArgs,
  }
}

/** Whether the backend is still owed the person's yes for a call. */
export const isApproved = (call: Call | undefined): boolean => call?.status === 'allowed'

/** The answer that a call amounts to. Undefined means that nobody gave one, so the interrupt is cancelled. */
export function approvalPayload(call: Call | undefined, shape: ApprovalShape): ResumeEntry['payload'] {
  if (call && isApproved(call))
    return shape.bare || { approved: true, ...(call.edited && { editedArgs: call.args }) }
  if (call?.status !== 'denied' || call.decision?.by === 'timeout' || shape.denyByCancelling) return undefined
  return shape.bare ? false : { approved: false, ...(shape.takesReason && { reason: call.error.message }) }
}
