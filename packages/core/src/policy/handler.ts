/** The call that a permission handler is asked about. */
export interface PermissionRequest {
  name: string
  toolId: string
  kind?: string
  /** The handler's own copy of the arguments. */
  args: unknown
  /** An approval counts only with `human: true`. */
  managedApprovalRequired: boolean
}

/** The circumstances of a permission request. */
export interface PermissionInvocation {
  sessionId: string
  /** Aborts when the call is stopped, times out or is answered elsewhere. */
  signal: AbortSignal
  managedSettingsEnabled: boolean
  /** `gate.explain` is asking. No call exists, so ask nobody and record nothing. */
  dryRun?: boolean
}

/** A handler's answer. `human` says that it asked a person; `no-result` passes the request on. */
export type PermissionResult =
  { kind: 'approved'; human?: boolean } | { kind: 'rejected'; reason?: string } | { kind: 'no-result' }

/** Approves, rejects or abstains before a person is asked. If it throws, the call needs a human. */
export type PermissionHandler = (
  request: PermissionRequest,
  invocation: PermissionInvocation,
) => PermissionResult | Promise<PermissionResult>

/** Approves every call, except under managed settings or where a human is required: there it abstains. */
export const approveAll: PermissionHandler = (request, invocation) => ({
  kind: invocation.managedSettingsEnabled || request.managedApprovalRequired ? 'no-result' : 'approved',
})
