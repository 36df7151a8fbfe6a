import type { Call, CallFields } from '../calls/call.js'
import type { Terms } from '../grants/choices.js'
import type { ToolIdentity } from '../policy/modes.js'
import type { ToolInfo } from '../store/state.js'
import { createRegistry } from '../tools/registry.js'
import type { Tool } from '../tools/tool.js'

/** What policy needs to know of a call's tool. */
export type Described = Pick<CallFields, 'toolId' | 'name'> & Terms

/** What is known of a tool, registered or not. */
export type KnownTool = Described &
  Pick<ToolInfo, 'title' | 'description' | 'kind' | 'providerName' | 'claims'>

/** The tools that a gate knows: those registered with it, and the remote ones that have asked. */
export interface Catalog {
  /** Throws when two tools cannot be told apart. */
  register(tools: readonly Tool<never>[]): void
  /** Remembers a remote call's tool, and says whether that was news. A warning that it has shown is kept. */
  noteRemote(call: Call): boolean
  ids(): string[]
  byId(toolId: string): Tool<never> | undefined
  byName(name: string): Tool<never> | undefined
  /** The registered tool for a call. A remote call may have none. */
  toolOf(call: Pick<Call, 'remote' | 'toolId' | 'name'>): Tool<never> | undefined
  /** A tool by id: as registered, as its calls describe it, or by its id alone. */
  known(toolId: string): KnownTool
  /** Host settings may name a remote tool by its bare name, unless a registered tool has that name. */
  identityOf(tool: Described): ToolIdentity
}

/** Makes the owner of a gate's tools. */
export function createCatalog(tools?: readonly Tool<never>[]): Catalog {
  let registry = createRegistry(tools)
  const remoteTools = new Map<string, KnownTool>()

  return {
    register(replacements) {
      registry = createRegistry(replacements)
    },
    noteRemote({ toolId, name, title, kind, providerName, warning, scopeLimit }) {
      const known = remoteTools.get(toolId)
      if (known && (known.warning || !warning)) return false
      remoteTools.set(toolId, { toolId, name, title, kind, providerName, warning, scopeLimit })
      return true
    },
    ids: () => [...registry.byId.keys(), ...remoteTools.keys()],
    byId: (toolId) => registry.byId.get(toolId),
    byName: (name) => registry.byName.get(name),
    toolOf: (call) => (call.remote ? registry.byId.get(call.toolId) : registry.byName.get(call.name)),
    known(toolId) {
      const remote = remoteTools.get(toolId)
      const tool = registry.byId.get(toolId)
      if (!tool) return remote ?? { toolId, name: toolId }
      const {
        name,
        title,
        scopes = remote?.scopeLimit,
        description,
        kind,
        providerName,
        claims,
        fingerprint,
      } = tool
      const warning = tool.confirmAlwaysAllow || remote?.warning
      return {
        toolId,
        name,
        title,
        scopeLimit: scopes,
        description,
        kind,
        providerName,
        claims,
        fingerprint,
        warning,
      }
    },
    identityOf: ({ toolId, name, warning, scopeLimit }) => ({
      toolId,
      alias: registry.byName.has(name) ? undefined : name,
      guarded: !!warning || scopeLimit?.includes('always') === false,
    }),
  }
}
