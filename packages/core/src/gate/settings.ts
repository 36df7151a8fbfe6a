import type { Call } from '../calls/call.js'
import { toolIdOf, type Terms } from '../grants/choices.js'
import { lockOf, modeOf } from '../policy/decide.js'
import { compact } from '../values/compact.js'
import { identityOf, policyOf, type Described } from './judge.js'
import type { Runtime } from './runtime.js'
import type { ToolInfo } from '../store/state.js'

/** What is known of a tool, registered or not. */
export type KnownTool = Described & Pick<ToolInfo, 'description' | 'kind' | 'providerName' | 'claims'> & Terms

/** A tool by id: as registered, as its calls describe it, or by its id alone. */
export function knownTool(gate: Runtime, toolId: string): KnownTool {
  const remote = gate.remoteTools.get(toolId)
  const tool = gate.registry.byId.get(toolId)
  if (!tool) return remote ?? { toolId, name: toolId }
  const { name, description, kind, providerName, claims, fingerprint } = tool
  const warning = tool.confirmAlwaysAllow || remote?.warning
  return { toolId, name, description, kind, providerName, claims, fingerprint, warning }
}

/** Every tool that is registered, has asked, or is named by a setting, with the mode in force. */
export function describeTools(gate: Runtime): ToolInfo[] {
  const { modes = {}, managed } = gate.options
  const policy = policyOf(gate, (id) => knownTool(gate, id))
  const named = [...Object.keys(modes), ...(managed?.deny ?? []), ...(managed?.ask ?? [])]
  const chosen = gate.standing.grants.flatMap((grant) => toolIdOf(grant) ?? [])
  return [...new Set([...gate.registry.byId.keys(), ...gate.remoteTools.keys(), ...named, ...chosen])].map(
    (id) => {
      const tool = knownTool(gate, id)
      const identity = identityOf(gate, tool)
      const listed = { ...tool, toolId: undefined, fingerprint: undefined }
      return compact({
        id,
        ...listed,
        registered: gate.registry.byId.has(id),
        mode: modeOf(identity, policy),
        lock: lockOf(identity, policy),
      })
    },
  )
}

/** Brings the store's tools, modes and grants up to date. */
export function publishSettings(gate: Runtime): void {
  const { grants, error } = gate.standing
  gate.calls.set({
    tools: describeTools(gate),
    defaultMode:
      policyOf(gate, () => undefined).choices?.defaultMode ?? gate.options.defaultMode ?? 'confirm',
    grants,
    storageError: error,
  })
}

/** Lists a remote tool in the settings once it has asked. A warning that it has shown once is kept. */
export function noteRemoteTool(gate: Runtime, { toolId, name, kind, providerName, warning }: Call): void {
  const known = gate.remoteTools.get(toolId)
  if (known && (known.warning || !warning)) return
  gate.remoteTools.set(toolId, { toolId, name, kind, providerName, warning })
  publishSettings(gate)
}
