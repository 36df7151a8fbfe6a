export { connectAcp } from './connect.js'
export type { AcpApprovals, AcpOptions } from './connect.js'
