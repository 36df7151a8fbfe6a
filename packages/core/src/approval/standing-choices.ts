import { grantId } from '../grants/choices.js'
import type { Grant } from '../grants/grant-store.js'
import type { Standing } from '../grants/standing.js'
import type { Mode, Scope } from '../policy/decision.js'
import { lockOf, type ModePolicy } from '../policy/modes.js'
import { isMode, isRule } from '../policy/parse-choices.js'
import type { Rule } from '../policy/rule.js'
import type { Audit } from '../store/audit.js'
import type { GateClient } from '../store/client.js'
import { accepted, refused, unacknowledged } from '../store/receipts.js'
import { compact } from '../values/compact.js'
import { own } from '../values/records.js'
import { toJson } from '../values/to-json.js'
import type { Catalog } from './catalog.js'

/** A standing choice, before it has an id and a time. */
export type Choice = ({ rule: Rule } | { tool: string | null; mode: Mode }) &
  Pick<Grant, 'acknowledged' | 'fingerprint' | 'who'> & { scope: Exclude<Scope, 'once'> }

/** How a person makes and takes back standing choices. Each method rejects when a choice cannot be kept. */
export interface StandingChoices extends Pick<GateClient, 'setMode' | 'revoke'> {
  /** Makes a standing choice. It holds at once, and the promise says when it is saved. */
  remember(choice: Choice): Promise<unknown>
}

interface Needs {
  hostPolicy: ModePolicy
  standing: Standing
  catalog: Pick<Catalog, 'known' | 'identityOf'>
  emit: Audit['emit']
}

/** Makes the part of a gate that changes the person's modes and rules. */
export function createStandingChoices({ hostPolicy, standing, catalog, emit }: Needs): StandingChoices {
  function remember(choice: Choice): Promise<unknown> {
    const { grants } = standing
    const id = grantId('rule' in choice ? choice.rule : choice.tool)
    const at = Math.max(Date.now(), (grants.at(-1)?.at ?? 0) + 1)
    const grant = toJson(compact({ ...choice, id, at })) as Grant
    emit({ type: 'grant', grant })
    const outdated = grants.filter(
      (old) => old.id === id && old.scope === 'session' && grant.scope === 'always',
    )
    return Promise.all([standing.put(grant), ...outdated.map(standing.remove)])
  }

  /** Removes grants, including one that storage has yet to load, and says whether there were any. */
  async function forget(isMeant: (grant: Grant) => boolean): Promise<boolean> {
    if (!standing.grants.some(isMeant)) await standing.refresh()
    const removals = standing.grants.filter(isMeant).map((grant) => {
      emit({ type: 'revoke', grant })
      return standing.remove(grant)
    })
    return (await Promise.all(removals)).length > 0
  }

  return {
    remember,
    async setMode(toolId, mode, { acknowledged, who } = {}) {
      if ((mode !== null && !isMode(mode)) || (toolId !== null && typeof toolId !== 'string')) {
        return refused('invalid', 'Give a tool id, and the mode always-allow, confirm or disabled.')
      }
      const tool = toolId === null ? undefined : catalog.known(toolId)
      const lock = tool && lockOf(catalog.identityOf(tool), hostPolicy)
      if (lock && (mode === 'always-allow' || (mode === 'confirm' && lock !== 'managed-ask'))) {
        return refused('locked', 'The mode of this tool is locked.')
      }
      if (mode === 'always-allow' && tool?.scopeLimit?.includes('always') === false)
        return refused('locked', 'This tool cannot be allowed for good.')
      acknowledged = acknowledged === true || undefined
      const allows = (mode ?? (tool && own(hostPolicy.modes, tool.toolId))) === 'always-allow'
      if (allows && tool?.warning && !acknowledged) return unacknowledged()
      await (mode === null
        ? forget(({ id }) => id === grantId(toolId))
        : remember({
            tool: toolId,
            mode,
            scope: 'always',
            acknowledged,
            fingerprint: tool?.fingerprint,
            who,
          }))
      return accepted()
    },
    async revoke(rule) {
      if (!isRule(rule)) return refused('invalid', 'That is not a rule.')
      const id = grantId(rule)
      const mode = rule.action === 'allow' ? 'always-allow' : 'disabled'
      const isWhole = !(rule.match ?? rule.workspace ?? rule.closed) && rule.action !== 'ask'
      // A rule for a whole tool also stands for the mode that an answer stored.
      const isMeant = (grant: Grant): boolean =>
        grant.id === id || (isWhole && grant.mode === mode && grant.tool === rule.tool)
      return (await forget(isMeant)) ? accepted() : refused('stale', "That is not one of the person's rules.")
    },
  }
}
