import { isWaiting, type Answer, type Call, type Decision, type GateOptions, type Rule } from '@callgate/core'
import { isSameJson, maskCall, own } from '@callgate/core/internal'
import { headOf, packArgs, type CallHead, type PackedArgs, type Settings } from '../protocol.js'
import type { Member } from './access.js'
import type { MayAnswer } from './may-answer.js'

/** Said in place of a driver's own words, which name hosts and users. */
export const UNAVAILABLE = 'The server cannot reach its database. Try again.'

/** Whom a call is prepared for. */
export interface Audience extends Member {
  mayAnswer?: MayAnswer
  /** The host's rules, which everyone may read. */
  rules: readonly Rule[]
}

// A call is masked once, however many people read it.
const maskedCalls = new WeakMap<Call, { call: Call; args?: PackedArgs }>()

function masked(call: Call): { call: Call; args?: PackedArgs } {
  const known = maskedCalls.get(call) ?? { call: maskCall(call) }
  if (known.call !== call) maskedCalls.set(call, known)
  return known
}

/** A call's arguments as any client may have them. `stored` saves packing those that hold no secret. */
export function argsFor(call: Call, stored?: PackedArgs): PackedArgs {
  const safe = masked(call)
  return safe.call === call ? (stored ?? packArgs(call)) : (safe.args ??= packArgs(safe.call))
}

/** A decision without the owner's rules, unless they were made in answer to this call. */
function withoutGrants(decision: Decision, hostRules: readonly Rule[]): Decision {
  if (!decision.rules || decision.by === 'person') return decision
  const rules = decision.rules.filter((rule) => hostRules.some((known) => isSameJson(known, rule)))
  return { ...decision, rules: rules.length > 0 ? rules : undefined }
}

/** The answers to a waiting call that this person could give. */
async function controlsFor(audience: Audience, call: Call): Promise<Partial<CallHead>> {
  const { person, conversation, role, mayAnswer } = audience
  const may = async (answer: Answer): Promise<boolean> =>
    role !== 'viewer' && (!mayAnswer || !!(await mayAnswer({ person, conversation, call, answer })))
  const hasApproved = call.status === 'pending' && !!call.approvals?.some(({ id }) => id === person)
  const standing =
    role === 'owner' && !hasApproved ? (call.scopes ?? []).filter((scope) => scope !== 'once') : []
  const [allow, deny, ...lasting] = await Promise.all([
    !hasApproved && may({ action: 'allow' }),
    may({ action: 'deny' }),
    ...standing.map((scope) => may({ action: 'allow', scope })),
  ])
  const actions = (['allow', 'deny'] as const).filter((action) => (action === 'allow' ? allow : deny))
  return {
    actions: allow && deny ? undefined : actions,
    scopes: (actions.length > 0 ? call.scopes : [])?.filter(
      (scope) => scope === 'once' || lasting[standing.indexOf(scope)],
    ),
    choices: call.choices?.filter(
      ({ action, scope = 'once' }) => actions.includes(action) && (scope === 'once' || role === 'owner'),
    ),
    ...(!allow && { editable: false }),
    ...(!lasting.includes(true) && { suggestions: undefined }),
  }
}

/**
 * A call's head as one person may have it: no secrets, no grants of others, and only controls that would work.
 * `isOwners` says that the call was made under the present owner, so that any grants in it are theirs.
 */
export async function headFor(audience: Audience, call: Call, isOwners = false): Promise<CallHead> {
  const { person, conversation, role, rules, mayAnswer } = audience
  const head = headOf(masked(call).call)
  // A reply is for the tool that asked.
  delete head.replied
  const isUnrestricted = role === 'owner' && !mayAnswer && !call.approvals
  if (isWaiting(call) && !isUnrestricted) Object.assign(head, await controlsFor(audience, call))
  if (call.status === 'running' && call.completable && mayAnswer && role !== 'viewer') {
    head.completable = !!(await mayAnswer({ person, conversation, call, answer: { action: 'allow' } }))
  }
  if (role === 'owner')
    return isOwners || !head.decision ? head : { ...head, decision: withoutGrants(head.decision, rules) }
  // What the allow rules leave uncovered tells what they cover.
  const guest = {
    ...head,
    uncovered: undefined,
    decision: head.decision && withoutGrants(head.decision, rules),
  }
  return role === 'guest' ? guest : { ...guest, editable: false, stoppable: false, completable: false }
}

/** The settings as one person may have them. Others than the owner see the host's modes, and no sign of a grant. */
export function settingsFor(
  { person, role }: Member,
  settings: Settings,
  { modes = {}, defaultMode = 'confirm' }: Pick<GateOptions, 'modes' | 'defaultMode'>,
): Settings {
  const { storageError } = settings
  const safe = {
    ...settings,
    person,
    role,
    storageError: storageError && { ...storageError, message: UNAVAILABLE },
  }
  if (role === 'owner') return safe
  const tools = settings.tools
    .filter(({ id, registered, lock }) => registered || lock || own(modes, id))
    .map((tool) => {
      const mode = own(modes, tool.id) ?? defaultMode
      const isBlocked = mode === 'disabled' || (tool.lock && tool.lock !== 'managed-ask')
      const asks = tool.lock || (tool.warning && !own(modes, tool.id))
      return { ...tool, mode: isBlocked ? 'disabled' : asks ? 'confirm' : mode } as const
    })
  return { ...safe, grants: [], tools, defaultMode }
}
