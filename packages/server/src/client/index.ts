export { connectGate } from './connect-gate.js'
export type { ConnectOptions, RemoteGate } from './connect-gate.js'
