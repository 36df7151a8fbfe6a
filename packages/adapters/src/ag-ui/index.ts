export { connectAgUi } from './connect.js'
export type { AgUiConnection, AgUiOptions } from './connect.js'
export { agUi } from './history.js'
