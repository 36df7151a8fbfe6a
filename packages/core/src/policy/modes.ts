import { own } from '../values/records.js'
import type { Choices, Managed, Mode } from './decision.js'

/** The settings that give a tool its mode. */
export interface ModePolicy {
  defaultMode?: Mode
  modes?: Record<string, Mode>
  managed?: Managed
  choices?: Choices
  /** Stored choices could not be read. They may hold denies, so only the person's known choices allow. */
  choicesUnread?: boolean
}

/** The tool that a mode is asked for. */
export interface ToolIdentity {
  toolId: string
  /** A second name that the host's settings may use for it. */
  alias?: string
  /** The tool has `confirmAlwaysAllow`, or cannot be allowed for good. */
  guarded?: boolean
}

/** Whether a host's setting names a tool. */
export const names = ({ toolId, alias }: ToolIdentity, id: string): boolean => id === toolId || id === alias

/** Why a person cannot choose a tool's mode freely, if they cannot. */
export function lockOf(
  tool: ToolIdentity,
  policy: ModePolicy,
): 'managed-deny' | 'host' | 'managed-ask' | undefined {
  const listed = (ids?: string[]): boolean | undefined => ids?.some((id) => names(tool, id))
  if (listed(policy.managed?.deny)) return 'managed-deny'
  if (hostMode(tool, policy) === 'disabled') return 'host'
  return listed(policy.managed?.ask) ? 'managed-ask' : undefined
}

const hostMode = ({ toolId, alias = toolId }: ToolIdentity, { modes }: ModePolicy): Mode | undefined =>
  own(modes, toolId) ?? own(modes, alias)

/** The mode in force for a tool. */
export function modeOf(tool: ToolIdentity, policy: ModePolicy): Mode {
  const lock = lockOf(tool, policy)
  if (lock && lock !== 'managed-ask') return 'disabled'
  const chosen = own(policy.choices?.modes, tool.toolId)
  const specific = chosen ?? hostMode(tool, policy)
  const mode = specific ?? policy.choices?.defaultMode ?? policy.defaultMode ?? 'confirm'
  const mayNotAllow = lock || (!specific && tool.guarded) || (!chosen && policy.choicesUnread)
  return mode === 'always-allow' && mayNotAllow ? 'confirm' : mode
}
