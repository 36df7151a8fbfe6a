import type { Call, CallFields } from '../calls/call.js'
import { choicesOf, type Terms } from '../grants/choices.js'
import type { Standing } from '../grants/standing.js'
import { decide, type Policy, type Subject, type Verdict } from '../policy/decide.js'
import type { PermissionResult } from '../policy/handler.js'
import { isRule } from '../policy/parse-choices.js'
import type { Suggestion } from '../policy/rule.js'
import { suggest } from '../policy/suggest.js'
import type { Report } from '../store/audit.js'
import { autoActionOf } from '../tools/hooks.js'
import type { Catalog } from './catalog.js'

/** What a backend has worked out for a card, in place of the gate's own offers. */
export type BackendOffers = Pick<Call, 'suggestions' | 'uncovered'>

/** Puts calls to the policy as it stands now. */
export interface Judge {
  /** The host's settings with the person's choices, as they stand for tools on the given terms. */
  policy(termsOf: (toolId: string) => Terms | undefined): Policy
  verdict(call: Call, handled?: PermissionResult): Verdict
  /** What the card offers for a call that a person must answer. */
  offers(call: Call, verdict: Verdict): Partial<CallFields>
  /** Keeps a backend's offers for a call. Without any, lets go of them. */
  takeOffers(key: string, offers?: BackendOffers): void
}

interface Needs {
  hostPolicy: Policy
  standing: Pick<Standing, 'grants' | 'unread'>
  catalog: Pick<Catalog, 'toolOf' | 'identityOf'>
  report: Report
}

/** Makes the one place where a gate's calls meet `decide` and `suggest`. */
export function createJudge({ hostPolicy, standing, catalog, report }: Needs): Judge {
  const backendOffers = new Map<string, BackendOffers>()

  const policy: Judge['policy'] = (termsOf) => ({
    ...hostPolicy,
    choices: choicesOf(standing.grants, termsOf),
    choicesUnread: standing.unread,
  })

  const subjectOf = (call: Call): Subject => ({
    ...catalog.identityOf(call),
    args: call.args,
    needsHuman: call.needsHuman,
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
      // The card words each one as an allow for this tool, so it must be no other thing.
      return offered.filter(
        ({ rules }) =>
          rules.length &&
          rules.every((rule) => isRule(rule) && rule.action === 'allow' && rule.tool === call.toolId),
      )
    } catch (cause) {
      report('hook', cause, call.key)
      return []
    }
  }

  return {
    policy,
    verdict(call, handled) {
      const auto = autoActionOf(catalog.toolOf(call), call.argsText, (cause) =>
        report('hook', cause, call.key),
      )
      return decide(
        { ...subjectOf(call), auto, handled },
        policy(() => call),
      )
    },
    offers(call, verdict) {
      const asked = verdict.action === 'ask' ? verdict : undefined
      const uncovered = backendOffers.get(call.key)?.uncovered ?? asked?.uncovered
      return call.needsHuman || asked?.needsHuman
        ? { needsHuman: true, scopes: ['once'], suggestions: [], uncovered }
        : { scopes: ['once', 'session', 'always'], suggestions: suggestionsFor(call), uncovered }
    },
    takeOffers(key, offers) {
      if (offers) backendOffers.set(key, offers)
      else backendOffers.delete(key)
    },
  }
}
