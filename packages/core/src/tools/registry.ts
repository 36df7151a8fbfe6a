import type { CallFields } from '../calls/call.js'
import { mergeFields } from '../calls/words.js'
import { compact } from '../values/compact.js'
import type { Tool } from './tool.js'
import { fieldsOf } from './words.js'

/** A gate's tools. The context type is erased: the gate only passes it through. */
export interface Registry {
  byName: Map<string, Tool<never>>
  byId: Map<string, Tool<never>>
}

/** Indexes tools, and throws when two cannot be told apart. */
export function createRegistry(tools: readonly Tool<never>[] = []): Registry {
  const registry: Registry = { byName: new Map(), byId: new Map() }
  const add = (index: Registry['byId'], field: string, value: string, tool: Tool<never>): void => {
    if (typeof value !== 'string' || !value) throw new TypeError(`A tool has no ${field}. Give it one.`)
    const rival = index.get(value)
    if (rival) {
      const from =
        tool.providerName && rival.providerName
          ? ` (from "${rival.providerName}" and "${tool.providerName}")`
          : ''
      throw new TypeError(`Two tools have the ${field} "${value}"${from}. Give one another ${field}.`)
    }
    index.set(value, tool)
  }
  for (const tool of tools) {
    add(registry.byName, 'name', tool.name, tool)
    add(registry.byId, 'id', tool.id ?? tool.name, tool)
  }
  return registry
}

/** The fields that a call takes from its tool. A remote call keeps what its backend said. */
export function describe(tool: Tool<never> | undefined, call: Partial<CallFields>): Partial<CallFields> {
  if (!tool) return {}
  const { kind, providerName, fingerprint, title, scopes } = tool
  const warning = tool.confirmAlwaysAllow || undefined
  const fields = {
    kind,
    providerName,
    fingerprint,
    title,
    warning,
    scopeLimit: scopes && [...scopes],
    fields: fieldsOf(tool),
  }
  const said = { kind: call.kind, providerName: call.providerName, title: call.title, warning: call.warning }
  return call.remote
    ? {
        ...fields,
        ...compact(said),
        scopeLimit: scopes?.filter((scope) => call.scopeLimit?.includes(scope) ?? true) ?? call.scopeLimit,
        fields: mergeFields(call.fields, fields.fields),
      }
    : {
        ...fields,
        toolId: tool.id ?? tool.name,
        parallel: tool.parallel,
        completable: !tool.handler || undefined,
        editable: true,
        stoppable: true,
      }
}
