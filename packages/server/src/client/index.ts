export { connectGate } from './connect-gate.js'
export type { ConnectOptions, RemoteGate } from './connect-gate.js'
export { connectInbox } from './connect-inbox.js'
export type { InboxQuestion, InboxState, RemoteInbox } from './connect-inbox.js'
