import { grantId } from '../grants/choices.js'
import type { Grant } from '../grants/grant-store.js'
import { lockOf } from '../policy/decide.js'
import type { Mode, Scope } from '../policy/decision.js'
import { isMode, isRule } from '../policy/parse-choices.js'
import type { Rule } from '../policy/rule.js'
import { compact } from '../values/compact.js'
import { own } from '../values/records.js'
import { toJson } from '../values/to-json.js'
import type { Receipt } from '../store/client.js'
import { identityOf } from './judge.js'
import { accepted, refused, unacknowledged } from '../store/receipts.js'
import type { Runtime } from './runtime.js'
import { knownTool } from './settings.js'

/** A standing choice, before it has an id and a time. */
export type Choice = ({ rule: Rule } | { tool: string | null; mode: Mode }) &
  Pick<Grant, 'acknowledged' | 'fingerprint' | 'who'> & { scope: Exclude<Scope, 'once'> }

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

/** Removes grants, including one that storage has yet to load, and says whether there were any. */
async function forget(gate: Runtime, isMeant: (grant: Grant) => boolean): Promise<boolean> {
  if (!gate.standing.grants.some(isMeant)) await gate.standing.refresh()
  const removals = gate.standing.grants.filter(isMeant).map((grant) => {
    gate.emit({ type: 'revoke', grant })
    return gate.standing.remove(grant)
  })
  return (await Promise.all(removals)).length > 0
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
    ? forget(gate, ({ id }) => id === grantId(toolId))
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

/** Forgets one of the person's rules. One for a whole tool also stands for the mode that an answer stored. */
export async function revoke(gate: Runtime, rule: Rule): Promise<Receipt> {
  if (!isRule(rule)) return refused('invalid', 'That is not a rule.')
  const id = grantId(rule)
  const mode = rule.action === 'allow' ? 'always-allow' : 'disabled'
  const isMeant = (grant: Grant): boolean =>
    grant.id === id || (!rule.match && grant.mode === mode && grant.tool === rule.tool)
  return (await forget(gate, isMeant))
    ? accepted()
    : refused('stale', "That is not one of the person's rules.")
}
