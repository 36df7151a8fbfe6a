import { parseArguments } from '../calls/arguments.js'
import type { Call } from '../calls/call.js'
import type { Limits } from '../calls/limits.js'
import type { Verdict } from '../policy/decide.js'
import type { AutoAction, Decision } from '../policy/decision.js'
import type { Rule } from '../policy/rule.js'
import { autoActionOf } from '../tools/hooks.js'
import { inspect, unknownTool } from '../tools/inspect.js'
import { describe } from '../tools/registry.js'
import { compact } from '../values/compact.js'
import type { Catalog } from './catalog.js'

/** A call to try against the policy. `args` is JSON text or a value. */
export interface ExplainInput {
  name: string
  args?: unknown
  /** The call would run elsewhere, so it needs no registered tool. */
  remote?: boolean
  toolId?: string
  kind?: string
}

/** What would become of a call. */
export interface Explanation {
  action: 'allow' | 'deny' | 'ask'
  /** What would decide, or what demands the question. */
  by?: Decision['by']
  reason?: string
  rules?: Rule[]
  /** No mode or grant could allow it. */
  needsHuman?: boolean
  approvers?: number
}

interface Needs {
  catalog: Pick<Catalog, 'toolOf' | 'byName'>
  limits: Limits
  /** Whether the tool's own mode, and not the default, is to ask. */
  isSetToAsk(call: Call): boolean
  /** The whole decision, with nothing recorded. */
  weigh(call: Call): Promise<{ verdict: Verdict }>
}

/** Tries a call against the policy, with no card, no audit record and no run. A call that would fail is denied. */
export async function explain(input: ExplainInput, needs: Needs): Promise<Explanation> {
  const { catalog, limits, weigh, isSetToAsk } = needs
  const { name, args = '', remote, kind } = input
  const said = { name, remote, kind, toolId: (remote && input.toolId) || (catalog.byName(name)?.id ?? name) }
  const tool = catalog.toolOf(said)
  const parsed = tool || remote ? parseArguments(args ?? 'null', limits) : { error: unknownTool(name) }
  const inspected = parsed.error ? parsed : await inspect(tool, parsed, remote)
  if (inspected.error) return { action: 'deny', by: 'tool', reason: inspected.error.message }
  const call = { ...said, ...describe(tool, said), ...inspected.shown } as Call
  const { action, by, reason, rules, needsHuman, approvers } = (await weigh(call)).verdict as Explanation
  const asker = rules
    ? 'rule'
    : (autoActionOf(tool, call.argsText) as AutoAction)?.action === 'ask'
      ? 'tool'
      : isSetToAsk(call)
        ? 'mode'
        : undefined
  return compact({ action, by: by ?? asker, reason, rules, needsHuman: needsHuman || undefined, approvers })
}
