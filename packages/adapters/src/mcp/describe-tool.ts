import type { Tool } from '@callgate/core'
import { mcpToolId } from '../mcp-tool-id.js'
import type { ListedTool } from './client.js'
import { fingerprintOf } from './fingerprint.js'
import { modelName } from './model-name.js'

const CLAIMS = [
  ['readOnlyHint', 'read-only'],
  ['destructiveHint', 'destructive'],
  ['idempotentHint', 'idempotent'],
  ['openWorldHint', 'open-world'],
] as const

/** All that the gate knows of a server's tool, short of how to run it. */
export async function describeTool(server: string, listed: ListedTool): Promise<Tool> {
  const hints = listed.annotations ?? {}
  return {
    id: mcpToolId(server, listed.name),
    name: modelName(server, listed.name),
    title: listed.title || hints.title,
    description: listed.description,
    parameters: listed.inputSchema,
    providerName: server,
    kind: 'mcp',
    fingerprint: await fingerprintOf(listed),
    claims: CLAIMS.filter(([hint]) => hints[hint]).map(([, claim]) => claim),
    // The protocol takes a tool for destructive unless its server says otherwise.
    confirmAlwaysAllow: hints.destructiveHint ?? !hints.readOnlyHint,
  }
}
