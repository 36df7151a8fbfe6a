import type { Call } from '../calls/call.js'
import type { Grant, StorageError } from '../grants/grant-store.js'
import type { Mode } from '../policy/decision.js'
import type { Rule } from '../policy/rule.js'
import type { Tool } from '../tools/tool.js'

/** What a settings screen needs to know about a tool. */
export interface ToolInfo extends Pick<
  Tool,
  'name' | 'title' | 'scopes' | 'description' | 'providerName' | 'kind' | 'claims'
> {
  id: string
  /** Set when a standing allow needs acknowledging: the warning's text, or true for a generic one. */
  warning?: string | true
  /** It is one of the gate's own tools, rather than a backend's or one that only a setting names. */
  registered: boolean
  /** The mode in force. */
  mode: Mode
  /** Why the person cannot choose freely. Under `managed-ask` they can still disable the tool. */
  lock?: 'managed-deny' | 'managed-ask' | 'host'
}

/** What a gate's store holds. All of it is JSON. */
export interface GateState {
  sessionId: string
  /**
   * Calls by key, in order of arrival. A call is replaced when it changes, but this table is updated
   * in place, so that a change costs the same in a chat of any length. Select a call, not the table.
   */
  calls: Record<string, Call>
  /** Rises by one with each update of the store. */
  version: number
  /** The keys of the calls that this update added, changed or removed. */
  changed: string[]
  /** Registered tools, and others that calls or settings have named. */
  tools: ToolInfo[]
  /** The default mode in force. */
  defaultMode: Mode
  /** The host's rules, which a person cannot revoke. */
  rules: Rule[]
  /** The person's standing choices. */
  grants: Grant[]
  /** The administrator's words on why entries are locked. */
  managedReason?: string
  /** Set while standing choices cannot be read or saved. */
  storageError?: StorageError
  /** Set by a server. Only an owner makes standing choices, and a viewer only watches. */
  role?: 'owner' | 'guest' | 'viewer'
  /** Set by a server: the id of the person who uses this client. */
  person?: string
  /** Set by a client whose gate is elsewhere. */
  connection?: 'connecting' | 'online' | 'offline'
}
