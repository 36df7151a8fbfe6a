export { copilotPermissions } from './permissions.js'
export type { CopilotOptions, CopilotPermissions } from './permissions.js'
