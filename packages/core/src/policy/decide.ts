import type { AutoAction, Decision, Scope } from './decision.js'
import type { PermissionResult } from './handler.js'
import { coverage, ruleHolds, type Covered, type Evidence } from './match-rules.js'
import { lockOf, modeOf, names, type ModePolicy, type ToolIdentity } from './modes.js'
import type { Matcher, Rule, Suggestion, Touch, Uncovered } from './rule.js'

/** The host's settings, and the person's choices. */
export interface Policy extends ModePolicy {
  rules?: readonly Rule[]
  matchers?: readonly Matcher[]
  workspace?: Workspace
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
  /** Undefined for a call that is no command, is not a file tool's, and names no protected path. */
  survey(subject: Subject, policy: Policy): Survey | undefined
  suggest(subject: Subject, policy: Policy): Suggestion[] | undefined
  /** The path in one of a call's arguments, spelled as a pattern is: from the root, or whole. */
  spell(subject: Subject, path: string, pattern: string, argument: string): string
}

/** A usable call, and what its tool and the handlers have said about it. */
export interface Subject extends ToolIdentity {
  args: unknown
  name?: string
  kind?: string
  fingerprint?: string
  /** Its tool's JSON Schema. */
  parameters?: unknown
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

/** The host's and the person's rules for a tool. */
export const rulesOf = (tool: ToolIdentity, policy: Policy, action: Rule['action']): Rule[] =>
  (action === 'allow' && policy.choicesUnread ? [] : (policy.rules ?? []))
    .filter((rule) => rule.action === action && names(tool, rule.tool))
    .concat(
      policy.choices?.rules?.filter((rule) => rule.action === action && rule.tool === tool.toolId) ?? [],
    )

/** What rules are held against. */
export const evidenceOf = (subject: Subject, { matchers, workspace }: Policy): Evidence => ({
  args: subject.args,
  kind: subject.kind,
  matchers,
  spell: workspace?.spell.bind(workspace, subject),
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
