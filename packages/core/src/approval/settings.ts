import { toolIdOf } from '../grants/choices.js'
import type { Standing } from '../grants/standing.js'
import { lockOf, modeOf, type Policy } from '../policy/decide.js'
import type { Settings } from '../store/call-store.js'
import { compact } from '../values/compact.js'
import type { Catalog } from './catalog.js'

/** What a settings screen shows: every tool that is registered, has asked or is named by a setting, and the grants. */
export function settingsOf(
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
