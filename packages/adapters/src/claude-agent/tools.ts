import type { CallStart } from '@callgate/core/link'
import { mcpToolId } from '../mcp-tool-id.js'

const KINDS = new Map([
  ['Bash', 'shell'],
  ['Monitor', 'shell'],
  ['Read', 'read'],
  ['Glob', 'search'],
  ['Grep', 'search'],
  ['Write', 'write'],
  ['Edit', 'write'],
  ['NotebookEdit', 'write'],
  ['WebFetch', 'url'],
])

/** What the gate knows one of Claude's tools by. Its `kind` picks the view, and what a workspace makes of it. */
export function toolOf(name: string): Pick<CallStart, 'name' | 'kind' | 'toolId' | 'providerName'> {
  const [, server, tool] = /^mcp__(.+?)__(.+)$/s.exec(name) ?? []
  if (server && tool) return { name, kind: 'mcp', toolId: mcpToolId(server, tool), providerName: server }
  return { name, kind: KINDS.get(name) }
}

const LEAVES_FOLDER = /(^|[{,])[/\\~]|^[a-z]:|\.\./i

/** Whether a call does something that rules would misjudge, or that a grant was not given for. */
export function needsPerson(name: string, input: Record<string, unknown>): boolean {
  // Command rules parse Bash.
  if (name === 'PowerShell') return true
  if (name === 'Glob') return LEAVES_FOLDER.test(String(input.pattern))
  return KINDS.get(name) === 'shell' && !!(input.dangerouslyDisableSandbox || input.allowed_domains)
}
