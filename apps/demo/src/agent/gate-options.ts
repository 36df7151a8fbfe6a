import type { GateOptions } from '@callgate/core'
import { shellMatcher } from '@callgate/core/shell'
import type { ChatStore } from '../chat/chat.js'
import { commandTool } from '../tools/command-tool.js'
import { fileTools } from '../tools/file-tools.js'
import { releaseTool } from '../tools/release-tool.js'
import { standInTool } from '../tools/stand-in.js'
import { webTool } from '../tools/web-tool.js'
import { workspaceOf } from '../tools/workspace.js'
import { recordEvent } from './audit-log.js'

/** The demo's tools and policy. The gate in the page and the gate on the server both take these. */
export function gateOptions(chat: ChatStore): GateOptions {
  const workspace = workspaceOf(chat)
  const tools = [...fileTools(workspace), commandTool(workspace), webTool, releaseTool(workspace)]
  const missing = chat.getState().standIns.filter((name) => !tools.some((tool) => tool.name === name))

  return {
    tools: [...tools, ...missing.map((name) => standInTool(name, workspace))],
    // Reading needs no question. Everything else does, until the person says otherwise.
    modes: { list_files: 'always-allow', read_file: 'always-allow', search_files: 'always-allow' },
    // A line runs unasked only if these rules, and the person's own, cover every command on it.
    matchers: [shellMatcher],
    rules: ['ls', 'wc'].map((command) => ({
      action: 'allow',
      tool: 'run_command',
      match: { command: { command } },
    })),
    managed: { ask: ['publish_release'], reason: 'Every release needs a person’s approval.' },
    timeoutMs: 5 * 60_000,
    onEvent: (event) => recordEvent(chat, event),
  }
}
