export type { Workspace } from '../policy/decide.js'
export { createWorkspace, type WorkspaceOptions } from './create-workspace.js'
