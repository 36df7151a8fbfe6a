import type { Interrupt } from '@ag-ui/client'

// Where Mastra's backend needs more than the protocol says.

/** The call as the interrupt itself gives it. Mastra sends no event for a call until it is answered. */
export function describedCall({
  toolCallId,
  metadata,
}: Interrupt): { name: string; args: string } | undefined {
  const { toolName, args } = metadata?.mastra ?? {}
  const isDescribed = toolCallId !== undefined && typeof toolName === 'string' && args !== undefined
  return isDescribed ? { name: toolName, args: JSON.stringify(args) } : undefined
}

/** Mastra reads no new message in a run that resumes, but lets an interrupt go unanswered. */
export const canBeLeftOpen = ({ metadata }: Interrupt): boolean => !!metadata?.mastra
