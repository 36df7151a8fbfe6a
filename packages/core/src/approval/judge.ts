import type { Call, CallFields } from '../calls/call.js'
import { echoMasker, sensitiveNames } from '../calls/mask.js'
import { isSameJson } from '../json/same-json.js'
import { decide, type Policy, type Subject, type Verdict } from '../policy/decide.js'
import type { Scope } from '../policy/decision.js'
import type { PermissionResult } from '../policy/handler.js'
import type { Rule, Suggestion } from '../policy/rule.js'
import { suggest } from '../policy/suggest.js'
import type { Report } from '../store/audit.js'
import { autoActionOf } from '../tools/hooks.js'
import { own } from '../values/records.js'
import type { Catalog } from './catalog.js'
import { isRuleFor } from './check-answer.js'
import type { GateSettings } from './settings.js'

/** What a backend has worked out for a card, in place of the gate's own offers. */
export type BackendOffers = Pick<Call, 'suggestions' | 'uncovered' | 'touches'>

/** Puts calls to the policy as it stands now. */
export interface Judge {
  /** With `hostOnly`, the person's choices are left out. */
  verdict(call: Call, handled?: PermissionResult, hostOnly?: boolean): Verdict
  /** What the card offers for a call that a person must answer. */
  offers(call: Call, verdict: Verdict): Partial<CallFields>
  /** Keeps a backend's offers for a call. Without any, lets go of them. */
  takeOffers(key: string, offers?: BackendOffers): void
}

interface Needs {
  hostPolicy: Policy
  policy: GateSettings['policy']
  catalog: Pick<Catalog, 'toolOf' | 'identityOf'>
  /** The gate can tell people apart, so a call may need several. */
  identifiesPeople?: boolean
  report: Report
}

const SCOPES: Scope[] = ['once', 'session', 'always']

/** Makes the one place where a gate's calls meet `decide` and `suggest`. */
export function createJudge({ hostPolicy, policy, catalog, identifiesPeople, report }: Needs): Judge {
  const backendOffers = new Map<string, BackendOffers>()

  const subjectOf = (call: Call): Subject => ({
    ...call,
    ...catalog.identityOf(call),
    sensitive: sensitiveNames(call),
    parameters: catalog.toolOf(call)?.parameters,
  })

  function suggestionsFor(call: Call): Suggestion[] {
    try {
      const offered =
        backendOffers.get(call.key)?.suggestions ??
        catalog.toolOf(call)?.suggestRules?.(call.argsText) ??
        suggest(
          subjectOf(call),
          policy(() => call),
        )
      const secrets = sensitiveNames(call)
      const maskEchoes = echoMasker(call)
      // The card words each one as an allow for this tool, so it must be no other thing. A grant stores no secret.
      const fits = (rule: Rule): boolean =>
        isRuleFor(rule, 'allow', call.toolId) && !secrets.some((name) => own(rule.match, name))
      return offered.filter(
        (offer) => offer.rules.length && offer.rules.every(fits) && isSameJson(maskEchoes(offer), offer),
      )
    } catch (cause) {
      report('hook', cause, call.key)
      return []
    }
  }

  return {
    verdict(call, handled, hostOnly) {
      const auto = autoActionOf(catalog.toolOf(call), call.argsText, (cause) =>
        report('hook', cause, call.key, call),
      )
      const verdict = decide(
        { ...subjectOf(call), auto, handled },
        hostOnly ? hostPolicy : policy(() => call),
      )
      // A policy that has just failed cannot be said to want fewer people than it did.
      if (verdict.action === 'ask' && auto === 'unknown') verdict.approvers = call.approvers
      if (verdict.action !== 'ask' || !verdict.approvers || identifiesPeople) return verdict
      const reason = `It needs ${verdict.approvers} different people to allow it, and this gate cannot tell people apart.`
      return { action: 'deny', by: 'tool', reason }
    },
    offers(call, verdict) {
      const asked = verdict.action === 'ask' ? verdict : undefined
      const { uncovered = asked?.uncovered, touches = asked?.touches } = backendOffers.get(call.key) ?? {}
      const needsHuman = call.needsHuman || asked?.needsHuman || undefined
      const scopes = SCOPES.filter(
        (scope) => scope === 'once' || (!needsHuman && (call.scopeLimit?.includes(scope) ?? true)),
      )
      return {
        needsHuman,
        scopes,
        uncovered,
        touches,
        suggestions: scopes.length > 1 ? suggestionsFor(call) : [],
        choices: call.choices?.filter(
          ({ action, scope = 'once' }) => !needsHuman || action === 'deny' || scope === 'once',
        ),
        askReason: asked?.reason ?? call.askReason,
        approvers: asked?.approvers ?? call.approvers,
      }
    },
    takeOffers(key, offers) {
      if (offers) backendOffers.set(key, offers)
      else backendOffers.delete(key)
    },
  }
}
