/**
 * The folders and files in each package's src. One imports only from the rows above its own, and from those that
 * a `+` joins it to.
 */
export const ROWS = {
  core: [
    'values+json',
    'calls+tools+policy',
    'grants history',
    'store',
    'arguments',
    'turns',
    'approval',
    'execution',
    'remote',
    'gate',
    'link shell+workspace json-schema ask',
    'adapter internal-json',
    'index internal',
  ],
  react: [
    'strings theme',
    'primitives+provider',
    'long-text',
    'arguments+form tool-call-summary',
    'tool-result',
    'question',
    'approval-card always-allow-warning waiting-button',
    'confirm-dialog',
    'tool-call',
    'tool-call-list tool-settings',
    'inbox',
    'on-demand-exports',
    'index',
  ],
  adapters: [
    'exact-json short-hash mcp-tool-id elicitation ask-person each-or-report reopen pausing-run',
    'wire',
    'openai anthropic gemini',
    'ai-sdk ag-ui mcp copilot theia langgraph openai-agents claude-agent acp',
  ],
  server: [
    'protocol limits at-most',
    'store client',
    'people',
    'session',
    'instance conversation',
    'http',
    'create-gate-server',
    'index',
  ],
}
