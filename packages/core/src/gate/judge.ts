import type { Call, CallFields } from '../calls/call.js'
import { choicesOf, type Terms } from '../grants/choices.js'
import { decide, type Policy, type Subject, type ToolIdentity, type Verdict } from '../policy/decide.js'
import type { PermissionResult } from '../policy/handler.js'
import { isRule } from '../policy/parse-choices.js'
import type { Suggestion } from '../policy/rule.js'
import { suggest } from '../policy/suggest.js'
import { autoActionOf } from '../tools/hooks.js'
import { toolOf } from '../tools/registry.js'
import type { Runtime } from './runtime.js'

/** What policy needs to know of a call's tool. */
export type Described = Pick<CallFields, 'toolId' | 'name'> & Terms

/** The host's settings with the person's choices, as they stand for tools on the given terms. */
export function policyOf(gate: Runtime, termsOf: (toolId: string) => Terms | undefined): Policy {
  const { grants, unread } = gate.standing
  return { ...gate.options, choices: choicesOf(grants, termsOf), choicesUnread: unread }
}

/** Host settings may name a remote tool by its bare name, unless a registered tool has that name. */
export const identityOf = (gate: Runtime, { toolId, name, warning }: Described): ToolIdentity => ({
  toolId,
  alias: gate.registry.byName.has(name) ? undefined : name,
  guarded: !!warning,
})

const subjectOf = (gate: Runtime, call: Call): Subject => ({
  ...identityOf(gate, call),
  args: call.args,
  needsHuman: call.needsHuman,
})

/** Puts a call to the policy as it stands now. */
export function judge(gate: Runtime, call: Call, handled?: PermissionResult): Verdict {
  const auto = autoActionOf(toolOf(gate.registry, call), call.argsText, (cause) =>
    gate.report('hook', cause, call.key),
  )
  return decide(
    { ...subjectOf(gate, call), auto, handled },
    policyOf(gate, () => call),
  )
}

function suggestionsFor(gate: Runtime, call: Call): Suggestion[] {
  try {
    const offered =
      gate.live.get(call.key)?.offers?.suggestions ??
      toolOf(gate.registry, call)?.suggestRules?.(call.argsText)
    // The card words each one as an allow for this tool, so it must be no other thing.
    return (
      offered ??
      suggest(
        subjectOf(gate, call),
        policyOf(gate, () => call),
      )
    ).filter(
      ({ rules }) =>
        rules.length &&
        rules.every((rule) => isRule(rule) && rule.action === 'allow' && rule.tool === call.toolId),
    )
  } catch (cause) {
    gate.report('hook', cause, call.key)
    return []
  }
}

/** What the card offers for a call that a person must answer. */
export function offersFor(gate: Runtime, call: Call, verdict: Verdict): Partial<CallFields> {
  const asked = verdict.action === 'ask' ? verdict : undefined
  const uncovered = gate.live.get(call.key)?.offers?.uncovered ?? asked?.uncovered
  return call.needsHuman || asked?.needsHuman
    ? { needsHuman: true, scopes: ['once'], suggestions: [], uncovered }
    : {
        scopes: ['once', 'session', 'always'],
        suggestions: suggestionsFor(gate, call),
        uncovered,
      }
}
