export type { Theme } from './provider/context.js'
export { GateProvider, type GateProviderProps } from './provider/gate-provider.js'
export { useGate, usePendingCalls, useToolCall } from './provider/hooks.js'
export type { PlainCall } from './provider/plain-call.js'
export type { ArgumentViewProps, ArgumentViews, RendererProps, Renderers } from './provider/renderer.js'
export type { Strings } from './strings/strings.js'
export { ToolResult, type ToolResultProps } from './tool-result/tool-result.js'
export {
  AlwaysAllowWarning,
  type AlwaysAllowWarningProps,
} from './always-allow-warning/always-allow-warning.js'
export { ApprovalCard, type ApprovalCardProps } from './approval-card/approval-card.js'
export { ConfirmDialog, type ConfirmDialogProps } from './confirm-dialog/confirm-dialog.js'
export { GateNotices, type GateNoticesProps } from './provider/gate-notices.js'
export { ToolCallList, type ToolCallListProps } from './tool-call-list/tool-call-list.js'
export { ToolCallSummary, type ToolCallSummaryProps } from './tool-call-summary/tool-call-summary.js'
export { ToolCall, type ToolCallProps } from './tool-call/tool-call.js'
export { ToolSettings, type ToolSettingsProps } from './tool-settings/tool-settings.js'
