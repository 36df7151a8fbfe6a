import type { GateOptions } from '@callgate/core'
import { shellMatcher } from '@callgate/core/shell'
import { createWorkspace } from '@callgate/core/workspace'
import type { ChatStore } from '../chat/chat.js'
import { deskTools } from '../support/desk-tools.js'
import { commandTool } from '../tools/command-tool.js'
import { fileTools } from '../tools/file-tools.js'
import { releaseTool } from '../tools/release-tool.js'
import { standInTool } from '../tools/stand-in.js'
import { webTool } from '../tools/web-tool.js'
import { workspaceOf } from '../tools/workspace.js'
import { recordEvent } from './audit-log.js'

const CODING_POLICY: GateOptions = {
  // File tools and command lines are judged by what they touch, so one grant covers edits by either.
  workspace: createWorkspace({ root: '/teashop' }),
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
}

/** The demo's tools and policy. The gate in the page and the gate on the server both take these. */
export function gateOptions(chat: ChatStore): GateOptions {
  const workspace = workspaceOf(chat)
  const { scenario, standIns } = chat.getState()
  const isDesk = scenario === 'support'
  const tools = isDesk
    ? deskTools(workspace)
    : [...fileTools(workspace), commandTool(workspace), webTool, releaseTool(workspace)]
  const missing = standIns.filter((name) => !tools.some((tool) => tool.name === name))

  return {
    tools: [...tools, ...missing.map((name) => standInTool(name, workspace))],
    // Each of the desk's tools brings its own policy.
    ...(!isDesk && CODING_POLICY),
    timeoutMs: 5 * 60_000,
    onEvent: (event) => recordEvent(chat, event),
  }
}
