export { gateQuery } from './gate-query.js'
export type { ClaudeOptions } from './gate-query.js'
export type { ClaudeLabels } from './labels.js'
