import type { Scope } from '../calls/call.js'
import { grantId } from '../grants/choices.js'
import type { Grant } from '../grants/grant-store.js'
import { lockOf } from '../policy/decide.js'
import type { Mode } from '../policy/decision.js'
import { isMode, isRule } from '../policy/parse-choices.js'
import type { Rule } from '../policy/rule.js'
import { compact } from '../values/compact.js'
import { own } from '../values/records.js'
import { toJson } from '../values/to-json.js'
import type { Receipt } from './client.js'
import { identityOf } from './judge.js'
import { accepted, refused, unacknowledged } from './receipts.js'
import type { Runtime } from './runtime.js'
import { knownTool } from './settings.js'

/** A standing choice, before it has an id and a time. */
export type Choice = ({ rule: Rule } | { tool: string | null; mode: Mode }) &
  Pick<Grant, 'acknowledged' | 'fingerprint' | 'who'> & { scope: Exclude<Scope, 'once'> }

function forget(gate: Runtime, grants: Grant[]): Promise<unknown> {
  return Promise.all(
    grants.map((grant) => {
      gate.emit({ type: 'revoke', grant })
      return gate.standing.remove(grant)
    }),
  )
}

/** Makes a standing choice. It holds at once, and the promise says when it is saved. */
export function remember(gate: Runtime, choice: Choice): Promise<unknown> {
  const { grants } = gate.standing
  const id = grantId('rule' in choice ? choice.rule : choice.tool)
  const at = Math.max(Date.now(), (grants.at(-1)?.at ?? 0) + 1)
  const grant = toJson(compact({ ...choice, id, at })) as Grant
  gate.emit({ type: 'grant', grant })
  const outdated = grants.filter(
    (old) => old.id === id && old.scope === 'session' && grant.scope === 'always',
  )
  return Promise.all([gate.standing.put(grant), ...outdated.map(gate.standing.remove)])
}

/** Removes the grants with an id, including one that storage has yet to load. */
async function forgetById(gate: Runtime, id: string): Promise<boolean> {
  const matching = (): Grant[] => gate.standing.grants.filter((grant) => grant.id === id)
  if (!matching().length) await gate.standing.refresh()
  const grants = matching()
  await forget(gate, grants)
  return grants.length > 0
}

/** Stores a person's mode for a tool, or their default, unless it is locked or needs a warning accepted. */
export async function setMode(
  gate: Runtime,
  toolId: string | null,
  mode: Mode | null,
  { acknowledged, who }: { acknowledged?: boolean; who?: string } = {},
): Promise<Receipt> {
  if ((mode !== null && !isMode(mode)) || (toolId !== null && typeof toolId !== 'string')) {
    return refused('invalid', 'Give a tool id, and the mode always-allow, confirm or disabled.')
  }
  const tool = toolId === null ? undefined : knownTool(gate, toolId)
  const lock = tool && lockOf(identityOf(gate, tool), gate.options)
  if (lock && (mode === 'always-allow' || (mode === 'confirm' && lock !== 'managed-ask'))) {
    return refused('locked', 'The mode of this tool is locked.')
  }
  acknowledged = acknowledged === true || undefined
  const allows = (mode ?? (tool && own(gate.options.modes, tool.toolId))) === 'always-allow'
  if (allows && tool?.warning && !acknowledged) return unacknowledged()
  await (mode === null
    ? forgetById(gate, grantId(toolId))
    : remember(gate, {
        tool: toolId,
        mode,
        scope: 'always',
        acknowledged,
        fingerprint: tool?.fingerprint,
        who,
      }))
  return accepted()
}

/** Forgets one of the person's rules. */
export async function revoke(gate: Runtime, rule: Rule): Promise<Receipt> {
  return isRule(rule) && (await forgetById(gate, grantId(rule)))
    ? accepted()
    : refused('stale', "That is not one of the person's rules.")
}
