export { watchMcpTools } from './watch-tools.js'
export type { McpOptions, McpWatcher } from './watch-tools.js'
