import { resultOutput } from '@callgate/core/adapter'
import type { LinkedCall, WholeCall } from '@callgate/core/link'
import { mcpToolId } from '../mcp-tool-id.js'

interface HostedCall {
  type: 'hosted_tool_call'
  id?: string
  name: string
  arguments?: string
  status?: string
  output?: string
  providerData?: {
    id?: string
    name?: string
    arguments?: string
    server_label?: string
    approval_request_id?: string | null
    error?: unknown
    action?: object
  }
}

/** The fields read from the raw items that are calls or results. */
export type RawItem =
  | { type: 'function_call'; callId: string; name: string; namespace?: string; arguments: string }
  | { type: 'shell_call'; callId: string; action: { commands: string[] } }
  | { type: 'apply_patch_call'; callId: string; operation: { type: string } }
  | { type: 'computer_call'; callId: string; action?: object; actions?: object[] }
  | HostedCall
  | { type: 'function_call_result'; callId: string; output: unknown }
  | { type: 'shell_call_output'; callId: string; output: { stdout: string; stderr: string }[] }
  | { type: 'apply_patch_call_output'; callId: string; status: string; output?: string }
  | { type: 'computer_call_result'; callId: string }

/** A `RunItem`. */
export interface Item {
  type: string
  rawItem?: unknown
  output?: unknown
  executionStatus?: string
}

/** A function's name, with its namespace. */
export const functionName = ({ name, namespace }: { name: string; namespace?: string }): string =>
  namespace ? `${namespace}.${name}` : name

/** The call that a raw item makes, if it makes one. */
export function callOf(rawItem: unknown): WholeCall | undefined {
  const raw = rawItem as RawItem | undefined
  switch (raw?.type) {
    case 'function_call':
      return { id: raw.callId, name: functionName(raw), args: raw.arguments }
    case 'shell_call': {
      const { commands, ...limits } = raw.action
      const call = { id: raw.callId, name: 'shell', kind: 'shell' }
      // Joined into one line, a quote left open in one command would hide the next from rules.
      return commands.length === 1
        ? { ...call, args: { command: commands[0], ...limits } }
        : { ...call, args: raw.action, managedApprovalRequired: true }
    }
    case 'apply_patch_call': {
      const { type, ...args } = raw.operation
      const kind = type === 'delete_file' ? 'delete' : 'write'
      // Rules would not take `moveTo` for a path.
      return {
        id: raw.callId,
        name: `apply_patch.${type}`,
        kind,
        args,
        managedApprovalRequired: 'moveTo' in args && !!args.moveTo,
      }
    }
    case 'computer_call':
      return { id: raw.callId, name: 'computer', args: { actions: raw.actions ?? [raw.action] } }
    case 'hosted_tool_call':
      return raw.name === 'mcp_approval_response' ? undefined : hostedCall(raw)
  }
  return undefined
}

function hostedCall({ id, name, arguments: text, providerData: data = {} }: HostedCall): WholeCall {
  const { server_label: server, name: tool } = data
  const call = {
    id: data.approval_request_id ?? data.id ?? id ?? name,
    args: data.arguments ?? text ?? data.action ?? {},
  }
  return server && tool
    ? { ...call, name: tool, kind: 'mcp', toolId: mcpToolId(server, tool), providerName: server }
    : { ...call, name }
}

// What the SDK tells the model when a tool throws.
const TOOL_THREW = 'An error occurred while running the tool.'

/** How a call ended, if the item says. The SDK reports a refusal and a throw as ordinary output. */
export function outcomeOf(
  item: Item,
): { id: string; outcome: Parameters<LinkedCall['finish']>[0] } | undefined {
  const raw = item.rawItem as RawItem | undefined
  switch (raw?.type) {
    case 'function_call_result': {
      const { text } = resultOutput(item.output ?? raw.output)
      const hasRun = item.executionStatus === 'executed' || item.type === 'handoff_output_item'
      const outcome =
        hasRun && !text.startsWith(TOOL_THREW) ? { result: item.output ?? raw.output } : { error: text }
      return { id: raw.callId, outcome }
    }
    case 'shell_call_output':
      return {
        id: raw.callId,
        outcome: { result: raw.output.map(({ stdout, stderr }) => stdout + stderr).join('\n') },
      }
    case 'apply_patch_call_output':
      return {
        id: raw.callId,
        outcome: raw.status === 'failed' ? { error: raw.output ?? '' } : { result: raw.output },
      }
    case 'computer_call_result':
      return { id: raw.callId, outcome: {} }
    case 'hosted_tool_call': {
      const { error } = raw.providerData ?? {}
      if (raw.name.startsWith('mcp_approval_')) return undefined
      const hasFailed = error || raw.status === 'failed'
      return {
        id: hostedCall(raw).id,
        outcome: hasFailed ? { error: resultOutput(error ?? '').text } : { result: raw.output },
      }
    }
  }
  return undefined
}
