export { ProviderError } from './provider-error.js'
export type { ReadOptions } from './reader.js'
export type { Turn, WireFormat } from './wire-format.js'
export type { ToolOptions } from './tool-list.js'
