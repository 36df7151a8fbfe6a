import { own } from '../values/records.js'
import type { AutoAction, Choices, Decision, Managed, Mode, Scope } from './decision.js'
import type { PermissionResult } from './handler.js'
import { coverage, ruleHolds, type Covered, type Evidence } from './match-rules.js'
import type { Matcher, Rule, Suggestion, Touch, Uncovered } from './rule.js'

/** The host's settings, and the person's choices. */
export interface Policy {
  defaultMode?: Mode
  modes?: Record<string, Mode>
  rules?: readonly Rule[]
  matchers?: readonly Matcher[]
  workspace?: Workspace
  managed?: Managed
  choices?: Choices
  /** Stored choices could not be read. They may hold denies, so only the person's known choices allow. */
  choicesUnread?: boolean
}

/** What a workspace finds in a call. */
export interface Survey extends Covered {
  touches?: Touch[]
  /** It touches a protected path, or could. */
  needsHuman?: boolean
}

/** A project's folder, from `createWorkspace`. Its methods are pure, and serve the gate. */
export interface Workspace {
  root: string
  /** Undefined for a call that is no command and names no file. */
  survey(subject: Subject, policy: Policy): Survey | undefined
  suggest(subject: Subject, policy: Policy): Suggestion[] | undefined
  /** A path, spelled as a pattern is: from the root, or whole. */
  spell(path: string, pattern: string): string
}

/** The tool that a mode is asked for. */
export interface ToolIdentity {
  toolId: string
  /** A second name that the host's settings may use for it. */
  alias?: string
  /** The tool has `confirmAlwaysAllow`. */
  guarded?: boolean
}

/** A usable call, and what its tool and the handlers have said about it. */
export interface Subject extends ToolIdentity {
  args: unknown
  name?: string
  kind?: string
  fingerprint?: string
  /** The only scopes for which its tool takes an allow. */
  scopeLimit?: Scope[]
  /** The names of the arguments that no grant may hold. */
  sensitive?: string[]
  needsHuman?: boolean
  /** What `checkAutoAction` said. `unknown`: it threw, or made no sense. */
  auto?: AutoAction | 'unknown'
  /** The answer of the handler that settled it. */
  handled?: PermissionResult
}

/** A decision, or the finding that a person must be asked. */
export type Verdict =
  | Decision
  | {
      action: 'ask'
      needsHuman: boolean
      uncovered?: Uncovered[]
      reason?: string
      approvers?: number
      /** The ask rules that hold, and the ask and deny rules that cannot tell. */
      rules?: Rule[]
      touches?: Touch[]
    }

const names = ({ toolId, alias }: ToolIdentity, id: string): boolean => id === toolId || id === alias

/** Why a person cannot choose a tool's mode freely, if they cannot. */
export function lockOf(
  tool: ToolIdentity,
  policy: Policy,
): 'managed-deny' | 'host' | 'managed-ask' | undefined {
  const listed = (ids?: string[]): boolean | undefined => ids?.some((id) => names(tool, id))
  if (listed(policy.managed?.deny)) return 'managed-deny'
  if (hostMode(tool, policy) === 'disabled') return 'host'
  return listed(policy.managed?.ask) ? 'managed-ask' : undefined
}

const hostMode = ({ toolId, alias = toolId }: ToolIdentity, { modes }: Policy): Mode | undefined =>
  own(modes, toolId) ?? own(modes, alias)

/** The mode in force for a tool. */
export function modeOf(tool: ToolIdentity, policy: Policy): Mode {
  const lock = lockOf(tool, policy)
  if (lock && lock !== 'managed-ask') return 'disabled'
  const chosen = own(policy.choices?.modes, tool.toolId)
  const specific = chosen ?? hostMode(tool, policy)
  const mode = specific ?? policy.choices?.defaultMode ?? policy.defaultMode ?? 'confirm'
  const mayNotAllow = lock || (!specific && tool.guarded) || (!chosen && policy.choicesUnread)
  return mode === 'always-allow' && mayNotAllow ? 'confirm' : mode
}

/** The host's and the person's rules for a tool. */
export const rulesOf = (tool: ToolIdentity, policy: Policy, action: Rule['action']): Rule[] =>
  (action === 'allow' && policy.choicesUnread ? [] : (policy.rules ?? []))
    .filter((rule) => rule.action === action && names(tool, rule.tool))
    .concat(
      policy.choices?.rules?.filter((rule) => rule.action === action && rule.tool === tool.toolId) ?? [],
    )

/** What rules are held against. */
export const evidenceOf = ({ args, kind }: Subject, { matchers, workspace }: Policy): Evidence => ({
  args,
  kind,
  matchers,
  spell: workspace?.spell,
})

/** Decides a call: any deny, then the handlers, then any allow, then a person. Pure. */
export function decide(subject: Subject, policy: Policy): Verdict {
  const { auto, handled } = subject
  const evidence = evidenceOf(subject, policy)
  const lock = lockOf(subject, policy)
  const mode = modeOf(subject, policy)
  const asked = auto !== 'unknown' && auto?.action === 'ask' ? auto : undefined
  const asking: Rule[] = []

  if (lock === 'managed-deny') return { action: 'deny', by: 'managed', reason: policy.managed?.reason }
  if (mode === 'disabled') return { action: 'deny', by: 'mode' }
  for (const rule of rulesOf(subject, policy, 'deny')) {
    const hit = ruleHolds(rule, evidence)
    if (hit) return { action: 'deny', by: 'rule', rules: [rule] }
    if (hit === undefined) asking.push(rule)
  }
  if (auto !== 'unknown' && auto?.action === 'deny')
    return { action: 'deny', by: 'tool', reason: auto.reason }

  for (const rule of rulesOf(subject, policy, 'ask'))
    if (ruleHolds(rule, evidence) !== false) asking.push(rule)
  const survey = policy.workspace?.survey(subject, policy)
  const needsHuman =
    !!(subject.needsHuman || asked || asking.length || survey?.needsHuman) ||
    lock === 'managed-ask' ||
    auto === 'unknown'
  const trusted = !needsHuman && !policy.choicesUnread
  if (handled?.kind === 'rejected') return { action: 'deny', by: 'handler', reason: handled.reason }
  // A handler speaks for one person at most.
  const isEnough = (asked?.approvers ?? 1) <= 1
  if (handled?.kind === 'approved' && (trusted || (handled.human === true && isEnough)))
    return { action: 'allow', by: 'handler' }

  if (mode === 'always-allow' && !needsHuman) return { action: 'allow', by: 'mode' }
  const { rules, uncovered } = survey ?? coverage(rulesOf(subject, policy, 'allow'), evidence)
  if (rules && !needsHuman) return { action: 'allow', by: 'rule', rules }
  if (auto && trusted) return { action: 'allow', by: 'tool' }
  return {
    action: 'ask',
    needsHuman,
    uncovered,
    reason: asked?.reason,
    approvers: asked?.approvers,
    rules: asking.length ? asking : undefined,
    touches: survey?.touches,
  }
}
