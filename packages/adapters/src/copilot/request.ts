import type { Gate } from '@callgate/core'
import { mcpToolId } from '../mcp-tool-id.js'

/** What every permission request of the Copilot SDK has. */
export interface CopilotRequest {
  kind: string
  toolCallId?: string
  managedApprovalRequired?: boolean
}

interface Sandboxed {
  intention: string
  requestSandboxBypass?: boolean
  requestSandboxBypassReason?: string
}

/** The fields read from the kinds that have a view of their own. `shellType` is sent, but not declared. */
export type KnownRequest =
  | ({ kind: 'shell'; fullCommandText: string; warning?: string; shellType?: string } & Sandboxed)
  | ({ kind: 'write'; fileName: string; diff: string; resolvedPath?: string } & Sandboxed)
  | ({ kind: 'read'; path: string; resolvedPath?: string } & Sandboxed)
  | ({ kind: 'url'; url: string; redirectedFrom?: string } & Sandboxed)
  | { kind: 'mcp'; serverName: string; toolName: string; args?: unknown }
  | { kind: 'custom-tool'; toolName: string; toolDescription: string; args?: unknown }
  | { kind: 'hook'; toolName: string; hookMessage?: string; toolArgs?: unknown }

type RequestInput = Parameters<Gate['request']>[0]

// Ids of the runtime's own permissions, which a custom tool must not share.
const RESERVED_ID = /^(shell|write|read|url|memory|workflow)$|^extension-|:/

/** The question to put to the gate. Its `kind` and argument names pick the view and the suggested rules. */
export function toRequestInput(request: CopilotRequest): RequestInput {
  const input = describe(request)
  // As in the SDK, anything but absent or false needs a person.
  const managed = request.managedApprovalRequired !== undefined && request.managedApprovalRequired !== false
  return {
    ...input,
    label: labelOf(input),
    id: request.toolCallId,
    managedApprovalRequired: managed || input.managedApprovalRequired,
  }
}

const LABELLED = new Map([
  ['shell', 'command'],
  ['write', 'path'],
  ['read', 'path'],
  ['url', 'url'],
  ['memory', 'fact'],
])

/** The one argument that says what a request of the runtime's own is about. */
function labelOf({ kind = '', args }: RequestInput): RequestInput['label'] {
  const name = LABELLED.get(kind)
  if (!name) return undefined
  const { [name]: subject, ...rest } = args as Record<string, unknown>
  if (typeof subject !== 'string') return undefined
  const [label = '', nextLine] = subject.trim().split('\n', 2)
  return {
    label,
    hasMore: nextLine !== undefined || Object.values(rest).some((value) => value !== undefined),
  }
}

function describe(given: CopilotRequest): RequestInput {
  const request = given as KnownRequest
  switch (request.kind) {
    case 'shell': {
      const input = builtIn(request, { command: request.fullCommandText }, request.warning)
      // Command rules parse Bash, and would misjudge a line of PowerShell.
      if ((request.shellType ?? 'bash') !== 'bash') input.managedApprovalRequired = true
      return { ...input, confirmAlwaysAllow: true }
    }
    case 'write':
      return builtIn(request, { ...paths(request.fileName, request.resolvedPath), diff: request.diff })
    case 'read':
      return builtIn(request, paths(request.path, request.resolvedPath))
    case 'url':
      return builtIn(request, { url: request.url, redirectedFrom: request.redirectedFrom })
    case 'mcp': {
      const { serverName, toolName, args = {} } = request
      // The runtime puts the server's name before the tool's own.
      const name = toolName.startsWith(`${serverName}-`) ? toolName.slice(serverName.length + 1) : toolName
      return { name, args, kind: 'mcp', toolId: mcpToolId(serverName, name), providerName: serverName }
    }
    case 'custom-tool': {
      const { toolName: name, toolDescription: note, args = {} } = request
      return { name, args, note, toolId: RESERVED_ID.test(name) ? `custom-tool:${name}` : name }
    }
    case 'hook': {
      const { toolName: name, hookMessage: note, toolArgs: args = {} } = request
      return { name, args, note, toolId: `hook:${name}` }
    }
    default: {
      // Memory, workflows, extensions and kinds yet to come: show all that the runtime says.
      const { kind, toolCallId: _id, managedApprovalRequired: _managed, ...args } = given
      return { name: kind, kind, args, confirmAlwaysAllow: kind !== 'memory' }
    }
  }
}

/** Where the runtime has resolved a link, rules judge the file that will be touched. */
const paths = (named: string, resolved = named): object =>
  resolved === named ? { path: named } : { path: resolved, requestedPath: named }

function builtIn(request: Sandboxed & { kind: string }, args: object, warning?: string): RequestInput {
  const { kind, intention, requestSandboxBypass: outsideSandbox, requestSandboxBypassReason } = request
  return {
    name: kind,
    kind,
    args: outsideSandbox ? { ...args, outsideSandbox } : args,
    note: [warning, requestSandboxBypassReason, intention].filter(Boolean).join('\n') || undefined,
    // An allow that was given for the sandbox does not reach outside it.
    managedApprovalRequired: outsideSandbox,
  }
}
