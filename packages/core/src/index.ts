export type { Explanation } from './approval/explain.js'
export { isEnded, isWaiting } from './calls/call.js'
export type { BackendChoice, Call, CallError, Delivery, Progress, Status } from './calls/call.js'
export type { Prompt, Reply } from './calls/prompt.js'
export type { CallField, Preview, ShortLabel } from './calls/words.js'
export type { Issue } from './json/issue.js'
export type { Limits } from './calls/limits.js'
export type { CallEvent, CallSource, Deliver } from './calls/event.js'
export type { GateEvent } from './store/audit.js'
export type { Answer, GateClient, Receipt } from './store/client.js'
export { createGate } from './gate/create-gate.js'
export type { Gate, GateOptions } from './gate/gate.js'
export type { Snapshot } from './gate/snapshot.js'
export type { GateState, ToolInfo } from './store/state.js'
export type { Grant, GrantStore } from './grants/grant-store.js'
export * from './history/index.js'
export type { Choices, Decision, Managed, Mode, Scope } from './policy/decision.js'
export { approveAll } from './policy/handler.js'
export type {
  PermissionHandler,
  PermissionInvocation,
  PermissionRequest,
  PermissionResult,
} from './policy/handler.js'
export type { Match, Matcher, Rule, Suggestion, Touch } from './policy/rule.js'
export { defineTool } from './tools/define-tool.js'
export type { CallContext, Field, Tool } from './tools/tool.js'
export type { ArgsOf, ResultOf, TypedTool } from './tools/typed.js'
export type { IngestError } from './turns/settle.js'
