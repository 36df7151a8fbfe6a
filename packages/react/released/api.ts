// The released types, written by release/record-api.mjs. Never edit them: see release/api.test.ts.
import type * as react from '@callgate/react'
import type * as _react from 'react'
import type * as core from '@callgate/core'
export type { react }

export type react$Theme = 'light' | 'dark' | 'system'
export declare function react$GateProvider({
  gate,
  theme,
  portalContainer,
  children,
  ...tables
}: react.GateProviderProps): _react.ReactElement
export interface react$GateProviderProps {
  gate: core.GateClient
  strings?: Partial<react.Strings>
  renderers?: react.Renderers
  argumentViews?: react.ArgumentViews
  theme?: react.Theme
  portalContainer?: Element | DocumentFragment | null
  children?: _react.ReactNode
}
export declare function react$useGate(): core.GateClient
export declare function react$usePendingCalls(): core.Call[]
export declare function react$useToolCall(key: string | undefined): core.Call | undefined
export type react$PlainCall = Pick<core.Call, 'name'> & { [Field in keyof core.Call]?: core.Call[Field] }
export interface react$ArgumentViewProps {
  call: core.Call
  Default: _react.ComponentType
}
export type react$ArgumentViews = Record<string, _react.ComponentType<react.ArgumentViewProps>>
export interface react$RendererProps {
  call: core.Call
  respond: (answer: core.Answer) => Promise<core.Receipt>
  complete: (result: unknown) => Promise<core.Receipt>
  Default: _react.ComponentType
}
export type react$Renderers = Record<string, _react.ComponentType<react.RendererProps>>
export type react$Strings = typeof summaryStrings &
  typeof callStrings &
  typeof questionStrings &
  typeof warningStrings &
  typeof ruleStrings &
  typeof listStrings &
  typeof argumentStrings &
  typeof resultStrings &
  typeof settingsStrings
export declare const react$ToolResult: _react.ForwardRefExoticComponent<
  react.ToolResultProps & _react.RefAttributes<HTMLDivElement>
>
export interface react$ToolResultProps
  extends CallSourceProps, Omit<_react.ComponentPropsWithoutRef<'div'>, 'children'> {}
export declare const react$AlwaysAllowWarning: _react.ForwardRefExoticComponent<
  react.AlwaysAllowWarningProps & _react.RefAttributes<HTMLDivElement>
>
export interface react$AlwaysAllowWarningProps
  extends CallSourceProps, Omit<_react.ComponentPropsWithoutRef<'div'>, 'children'> {
  open?: boolean
  scope?: 'session' | 'always'
  rules?: core.Rule[]
  onConfirm?: Send
  onCancel?: () => void
}
export declare const react$ApprovalCard: _react.ForwardRefExoticComponent<
  react.ApprovalCardProps & _react.RefAttributes<HTMLDivElement>
>
export interface react$ApprovalCardProps
  extends QuestionSourceProps, Omit<_react.ComponentPropsWithoutRef<'div'>, 'children'> {}
export declare const react$ConfirmDialog: _react.ForwardRefExoticComponent<
  react.ConfirmDialogProps & _react.RefAttributes<HTMLDivElement>
>
export interface react$ConfirmDialogProps
  extends QuestionSourceProps, Omit<_react.ComponentPropsWithoutRef<'div'>, 'children'> {
  open?: boolean
}
export declare const react$GateNotices: _react.ForwardRefExoticComponent<
  react.GateNoticesProps & _react.RefAttributes<HTMLDivElement>
>
export type react$GateNoticesProps = Omit<_react.ComponentPropsWithoutRef<'div'>, 'children'>
export declare const react$ToolCallList: _react.NamedExoticComponent<
  react.ToolCallListProps & _react.RefAttributes<HTMLDivElement>
>
export interface react$ToolCallListProps extends Omit<_react.ComponentPropsWithoutRef<'div'>, 'children'> {
  group?: string
  ask?: boolean
  fold?: boolean
  pageSize?: number
}
export declare const react$ToolCallSummary: _react.ForwardRefExoticComponent<
  react.ToolCallSummaryProps & _react.RefAttributes<HTMLSpanElement>
>
export interface react$ToolCallSummaryProps
  extends CallSourceProps, _react.ComponentPropsWithoutRef<'span'> {}
export declare const react$ToolCall: _react.NamedExoticComponent<
  react.ToolCallProps & _react.RefAttributes<HTMLDivElement>
>
export interface react$ToolCallProps extends Omit<_react.ComponentPropsWithoutRef<'div'>, 'children'> {
  callKey: string | undefined
  ask?: boolean
  defaultOpen?: boolean
  onOpenChange?: (open: boolean) => void
}
export declare const react$ToolSettings: _react.ForwardRefExoticComponent<
  react.ToolSettingsProps & _react.RefAttributes<HTMLDivElement>
>
export type react$ToolSettingsProps = Omit<_react.ComponentPropsWithoutRef<'div'>, 'children'>

declare const summaryStrings: {
  status: (status: core.Status, awaitsResult: boolean) => string
  unconfirmed: string
}
interface DecisionWords extends Pick<core.Decision, 'action' | 'by' | 'scope'> {
  who?: _react.ReactNode
  rule?: _react.ReactNode
  bare?: boolean
  yours: boolean
}
declare const callStrings: {
  decision: ({ action, by, scope, who, rule, bare, yours }: DecisionWords) => _react.ReactNode
  unasked: (running: boolean) => string
  edited: string
  stopped: (code: core.CallError['code']) => string | undefined
  argumentsHeading: string
  resultHeading: string
  stop: string
  stopLabel: (tool: string) => string
  progressLabel: (tool: string) => string
  elapsed: (seconds: number) => string
  sending: string
  deliveryFailed: string
  retry: string
  announce: ({ tool, status }: { tool: string; status: string }) => string
  announceMany: ({ calls, waiting, failed }: { calls: number; waiting: number; failed: number }) => string
}
type Claim = NonNullable<core.ToolInfo['claims']>[number]
declare const questionStrings: {
  questionTitle: (tool: _react.ReactNode) => _react.ReactNode
  watchOnly: (tool: _react.ReactNode) => _react.ReactNode
  fromProvider: (provider: _react.ReactNode) => _react.ReactNode
  hasWarning: string
  needsHuman: string
  claims: ({ provider, claims }: { provider?: _react.ReactNode; claims: Claim[] }) => _react.ReactNode
  countdown: ({ time }: { time: string; seconds: number }) => string
  allow: string
  deny: string
  moreChoices: string
  allowForSession: (what: _react.ReactNode) => _react.ReactNode
  allowAlways: (what: _react.ReactNode) => _react.ReactNode
  suggestionMeans: ({ label, what }: { label: _react.ReactNode; what: _react.ReactNode }) => _react.ReactNode
  denyForSession: (what: _react.ReactNode) => _react.ReactNode
  denyAlways: (what: _react.ReactNode) => _react.ReactNode
  denyWithReason: string
  reasonLabel: string
  reasonHint: string
  edit: string
  editLabel: string
  allowEdited: string
  invalidJson: string
  back: string
  refusal: (code: core.Receipt['code']) => string
}
declare const warningStrings: {
  warningTitleAlways: (what: _react.ReactNode) => _react.ReactNode
  warningTitleSession: (what: _react.ReactNode) => _react.ReactNode
  genericWarning: string
  warningEffectAlways: string
  warningEffectSession: string
  warningConfirmAlways: string
  warningConfirmSession: string
  warningCancel: string
}
interface RuleCondition {
  argument: _react.ReactNode
  type: 'equals' | 'command' | 'path' | 'host'
  value: _react.ReactNode
}
declare const ruleStrings: {
  ruleCommand: (command: _react.ReactNode) => _react.ReactNode
  ruleHost: (host: _react.ReactNode) => _react.ReactNode
  rulePath: ({
    folder,
    tool,
    kind,
  }: {
    folder: _react.ReactNode
    tool: _react.ReactNode
    kind?: string
  }) => _react.ReactNode
  ruleEquals: ({
    argument,
    value,
  }: {
    argument: _react.ReactNode
    value: _react.ReactNode
  }) => _react.ReactNode
  ruleAnyCall: (tool: _react.ReactNode) => _react.ReactNode
  ruleConditions: (conditions: RuleCondition[]) => _react.ReactNode
  ruleList: (rules: _react.ReactNode[]) => _react.ReactNode
}
interface Tally {
  kind?: 'read' | 'write' | 'shell' | 'url'
  tool?: string
  calls: number
}
declare const listStrings: {
  finishedRun: (tallies: Tally[]) => string
  showMoreCalls: ({ calls, waiting, failed }: { calls: number; waiting: number; failed: number }) => string
  parallelCalls: (calls: number) => string
  parallelLabel: string
  allowAll: string
  denyAll: string
  answersRefused: (calls: number) => string
  offline: string
  storageUnreadable: string
  storageUnwritable: string
}
declare const argumentStrings: {
  noArguments: string
  showRawText: string
  fullText: string
  stillArriving: string
  showAll: string
  showAllLines: (lines: number) => string
  showAllCharacters: (characters: number) => string
  showAllItems: (items: number) => string
  showMoreFields: (fields: number) => string
  showLess: string
  scrollForRest: string
  uncoveredNote: string
  realHost: (host: string) => string
  diffLabel: string
  diffSummary: (added: number, removed: number) => string
  lineAdded: string
  lineRemoved: string
  unchangedLines: (lines: number) => string
  showUnchanged: string
  noFinalLineBreak: string
}
declare const resultStrings: {
  noResult: string
  emptyText: string
  resultError: string
  copy: string
  copied: string
  copyFailed: string
  resultImage: string
  resultAudio: string
  imageFailed: string
  loadImage: (host: string) => string
  download: string
  showMoreParts: (remaining: number) => string
}
declare const settingsStrings: {
  settingsLabel: string
  searchTools: string
  toolsFound: (tools: number) => string
  noTools: string
  builtInTools: string
  defaultMode: string
  defaultModeHint: string
  mode: (mode: core.Mode) => string
  modeLabel: (tool: string) => string
  resetMode: string
  resetModeLabel: (tool: string) => string
  locked: (lock: NonNullable<core.ToolInfo['lock']>) => string
  forThisChat: string
  setByApp: string
  rulesLabel: (tool: string) => string
  ruleEntry: ({ action, what }: { action: core.Rule['action']; what: _react.ReactNode }) => _react.ReactNode
  revoke: string
  revoked: string
  changeRefused: (code: core.Receipt['code']) => string
}
interface CallSourceProps {
  callKey?: string
  call?: react.PlainCall
}
type Send = (answer: core.Answer) => core.Receipt | void | Promise<core.Receipt | void>
interface QuestionSourceProps extends CallSourceProps {
  onRespond?: Send
}
