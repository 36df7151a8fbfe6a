import { isEnded, type Call } from '../calls/call.js'
import { Multimap } from '../values/multimap.js'
import { createCallStore, type CallStore, type Settings, type StoreHooks } from './call-store.js'
import { createCommitter, type CommitHooks, type Committer } from './commit.js'

/** A gate's calls: their store, the step that changes them, and ways to find some without reading all. */
export interface Calls extends CallStore, Committer {
  /** The keys of the calls that have not ended, in order of arrival. */
  openKeys(): string[]
  /** A call, unless it has ended or is gone. */
  getOpen(key: string): Call | undefined
  keysInGroup(group: string): string[]
  childKeys(parentKey: string): string[]
  /** The calls to a tool that a person has denied. */
  deniedKeys(toolId: string): string[]
}

/** Makes a gate's calls. The indexes are up to date before any subscriber hears of a change. */
export function createCalls(settings: Settings, hooks: StoreHooks & CommitHooks): Calls {
  const open = new Set<string>()
  const groups = new Multimap()
  const children = new Multimap()
  const denied = new Multimap()

  const store = createCallStore(settings, {
    ...hooks,
    onWrite(call, dropped) {
      const method = dropped ? 'delete' : 'add'
      open[isEnded(call) ? 'delete' : method](call.key)
      groups[method](call.group, call.key)
      children[method](call.parentKey, call.key)
      if (call.status === 'denied' && call.decision?.by === 'person') denied[method](call.toolId, call.key)
      hooks.onWrite?.(call, dropped)
    },
  })

  return {
    ...store,
    ...createCommitter(store, hooks),
    openKeys: () => [...open],
    getOpen: (key) => (open.has(key) ? store.get(key) : undefined),
    keysInGroup: (group) => groups.get(group),
    childKeys: (parentKey) => children.get(parentKey),
    deniedKeys: (toolId) => denied.get(toolId),
  }
}
