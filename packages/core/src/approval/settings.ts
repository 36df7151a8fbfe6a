import type { Call } from '../calls/call.js'
import { choicesOf, isGrant, toolIdOf, type Terms } from '../grants/choices.js'
import type { Grant, GrantStore } from '../grants/grant-store.js'
import { createStanding, type Standing } from '../grants/standing.js'
import type { Policy } from '../policy/decide.js'
import type { Choices } from '../policy/decision.js'
import { lockOf, modeOf } from '../policy/modes.js'
import type { Audit } from '../store/audit.js'
import type { CallStore, Settings } from '../store/call-store.js'
import { unavailable } from '../store/receipts.js'
import type { Tool } from '../tools/tool.js'
import { compact } from '../values/compact.js'
import type { Catalog } from './catalog.js'
import { createStandingChoices, type StandingChoices } from './standing-choices.js'

/** A gate's tools, modes and grants. It keeps the store's copy of them up to date. */
export interface GateSettings extends StandingChoices {
  /** The host's settings with the person's choices, as they stand for tools on the given terms. */
  policy(termsOf: (toolId: string) => Terms | undefined): Policy
  /** Reads the standing choices, and follows their store from now on. */
  start(): void
  refreshChoices(): Promise<void>
  getChoices(): Promise<Choices>
  sessionGrants(): Grant[]
  restoreGrants(grants: readonly Grant[]): void
  setTools(tools: readonly Tool<never>[]): void
  /** The registered tools that are not disabled. */
  getTools(): Tool<never>[]
  /** Lists a remote call's tool. */
  listTool(call: Call): void
  dispose(): void
}

interface Needs {
  publish: CallStore['set']
  audit: Pick<Audit, 'emit' | 'report'>
  catalog: Catalog
  hostPolicy: Policy
  grantStore?: GrantStore
  restoredGrants?: Grant[]
  /** Gets the grants that came or went (undefined: anything may differ), and any just made here. */
  onChoices(changed?: Grant[], own?: Grant): void
}

/** What a settings screen shows: every tool that is registered, has asked or is named by a setting, and the grants. */
function describeSettings(
  policy: Policy,
  catalog: Pick<Catalog, 'ids' | 'byId' | 'known' | 'identityOf'>,
  { grants, error }: Pick<Standing, 'grants' | 'error'>,
): Pick<Settings, 'tools' | 'defaultMode' | 'grants' | 'storageError'> {
  const { modes = {}, managed, choices, defaultMode = 'confirm' } = policy
  const named = [...Object.keys(modes), ...(managed?.deny ?? []), ...(managed?.ask ?? [])]
  const chosen = grants.flatMap((grant) => toolIdOf(grant) ?? [])
  const tools = [...new Set([...catalog.ids(), ...named, ...chosen])].map((id) => {
    const tool = catalog.known(id)
    const identity = catalog.identityOf(tool)
    const listed = {
      ...tool,
      toolId: undefined,
      fingerprint: undefined,
      scopeLimit: undefined,
      scopes: tool.scopeLimit,
    }
    return compact({
      id,
      ...listed,
      registered: !!catalog.byId(id),
      mode: modeOf(identity, policy),
      lock: lockOf(identity, policy),
    })
  })
  return { tools, defaultMode: choices?.defaultMode ?? defaultMode, grants, storageError: error }
}

/** Makes the owner of a gate's standing choices. */
export function createSettings({
  publish,
  audit,
  catalog,
  hostPolicy,
  grantStore,
  restoredGrants = [],
  onChoices,
}: Needs): GateSettings {
  let unsubscribe: (() => void) | undefined
  let disposed = false

  function followChoices(changed?: Grant[], own?: Grant): void {
    if (disposed) return
    publish(current())
    onChoices(changed, own)
  }
  const standing = createStanding(
    grantStore,
    restoredGrants,
    followChoices,
    (cause) => audit.report('storage', cause),
    hostPolicy.rules,
  )
  const { remember, setMode, revoke } = createStandingChoices({
    hostPolicy,
    standing,
    catalog,
    emit: audit.emit,
  })

  const policy: GateSettings['policy'] = (termsOf) => ({
    ...hostPolicy,
    choices: choicesOf(standing.grants, termsOf),
    choicesUnread: standing.unread,
  })
  const current = (): ReturnType<typeof describeSettings> =>
    describeSettings(policy(catalog.known), catalog, standing)
  const sessionGrants = (): Grant[] => standing.grants.filter((grant) => grant.scope === 'session')

  publish(current())
  return {
    policy,
    remember,
    sessionGrants,
    refreshChoices: standing.refresh,
    setMode: (toolId, mode, terms) => setMode(toolId, mode, terms).catch(unavailable),
    revoke: (rule) => revoke(rule).catch(unavailable),
    start() {
      void standing.refresh()
      unsubscribe = grantStore?.subscribe(() => void standing.refresh())
    },
    async getChoices() {
      await standing.refresh()
      return policy(catalog.known).choices!
    },
    restoreGrants(grants) {
      const usable = grants.filter((grant) => isGrant(grant) && grant.scope === 'session')
      const outdated = sessionGrants().filter((grant) => !usable.some(({ id }) => id === grant.id))
      // The store reports a change that it cannot save.
      void Promise.allSettled([...outdated.map(standing.remove), ...usable.map(standing.put)])
    },
    setTools(tools) {
      catalog.register(tools)
      publish(current())
    },
    getTools: () =>
      current().tools.flatMap(({ id, mode }) => (mode !== 'disabled' && catalog.byId(id)) || []),
    listTool(call) {
      if (call.remote && catalog.noteRemote(call)) publish(current())
    },
    dispose() {
      disposed = true
      unsubscribe?.()
    },
  }
}
