export { fromTheia } from './from-theia.js'
export type { TheiaTool } from './from-theia.js'
