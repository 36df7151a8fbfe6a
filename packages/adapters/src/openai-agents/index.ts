export { connectAgents } from './connect.js'
export type { AgentsApprovals, AgentsOptions, AgentsRunOptions } from './connect.js'
