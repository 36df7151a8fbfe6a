// The released types, written by release/record-api.mjs. Never edit them: see release/api.test.ts.
import type * as adapters_openai from '@callgate/adapters/openai'
import type * as core from '@callgate/core'
import type * as adapters_anthropic from '@callgate/adapters/anthropic'
import type * as adapters_gemini from '@callgate/adapters/gemini'
import type * as adapters_ai_sdk from '@callgate/adapters/ai-sdk'
import type * as _ai from 'ai'
import type * as adapters_mcp from '@callgate/adapters/mcp'
import type * as __modelcontextprotocol_sdk_client_index_js from '@modelcontextprotocol/sdk/client/index.js'
import type * as adapters_copilot from '@callgate/adapters/copilot'
import type * as adapters_ag_ui from '@callgate/adapters/ag-ui'
import type * as __ag_ui_client from '@ag-ui/client'
import type * as adapters_theia from '@callgate/adapters/theia'
export type {
  adapters_openai,
  adapters_anthropic,
  adapters_gemini,
  adapters_ai_sdk,
  adapters_mcp,
  adapters_copilot,
  adapters_ag_ui,
  adapters_theia,
}

export declare class adapters_openai$ProviderError extends Error {
  name: string
  status: number | undefined
  body: unknown
  constructor(body: unknown, status?: number)
}
export interface adapters_openai$ReadOptions extends ResultOptions {
  onText?: (text: string) => void
  onReasoning?: (text: string) => void
}
export interface adapters_openai$Turn<Message> extends AsyncIterable<core.CallEvent> {
  readonly reply: Promise<Message[]>
  messages: (calls: readonly core.Call[]) => Message[]
  readonly continues: boolean
  readonly finishReason: string | undefined
  discard: (ref: string) => void
}
export interface adapters_openai$WireFormat<Message, ToolEntry, Reply> extends core.HistoryFormat<
  Message,
  unknown
> {
  tools: (tools: readonly ToolDescription[]) => ToolEntry[]
  read: (source: Source<Reply>, options?: adapters_openai.ReadOptions) => adapters_openai.Turn<Message>
  results: (calls: readonly core.Call[], options?: ResultOptions) => Message[]
}
export declare const adapters_openai$openaiChat: adapters_openai.WireFormat<
  adapters_openai.ChatMessage,
  ChatTool,
  { choices: readonly unknown[] }
>
export type adapters_openai$ChatMessage =
  | { role: 'user'; content: string }
  | { role: 'assistant'; content: string | null; tool_calls?: ChatToolCall[] }
  | ToolMessage
export declare const adapters_openai$openaiResponses: adapters_openai.WireFormat<
  adapters_openai.ResponsesItem,
  ResponsesTool,
  { output: readonly unknown[] }
>
export type adapters_openai$ResponsesItem =
  | { type?: 'message'; role: 'user' | 'assistant'; content: string | InputPart[] }
  | { type: 'reasoning'; id: string; summary: { type: 'summary_text'; text: string }[] }
  | { type: 'function_call'; id?: string; call_id: string; name: string; arguments: string }
  | { type: 'custom_tool_call'; id?: string; call_id: string; name: string; input: string }
  | { type: 'mcp_approval_request'; id: string; server_label: string; name: string; arguments: string }
  | ResultItem
export declare class adapters_anthropic$ProviderError extends Error {
  name: string
  status: number | undefined
  body: unknown
  constructor(body: unknown, status?: number)
}
export interface adapters_anthropic$ReadOptions extends ResultOptions {
  onText?: (text: string) => void
  onReasoning?: (text: string) => void
}
export interface adapters_anthropic$Turn<Message> extends AsyncIterable<core.CallEvent> {
  readonly reply: Promise<Message[]>
  messages: (calls: readonly core.Call[]) => Message[]
  readonly continues: boolean
  readonly finishReason: string | undefined
  discard: (ref: string) => void
}
export interface adapters_anthropic$WireFormat<Message, ToolEntry, Reply> extends core.HistoryFormat<
  Message,
  unknown
> {
  tools: (tools: readonly ToolDescription[]) => ToolEntry[]
  read: (source: Source<Reply>, options?: adapters_openai.ReadOptions) => adapters_openai.Turn<Message>
  results: (calls: readonly core.Call[], options?: ResultOptions) => Message[]
}
export type adapters_anthropic$AnthropicMessage =
  | { role: 'user'; content: string | (ContentBlock | ToolResultBlock)[] }
  | { role: 'assistant'; content: string | ReplyBlock[] }
export declare const adapters_anthropic$anthropic: adapters_openai.WireFormat<
  adapters_anthropic.AnthropicMessage,
  AnthropicTool,
  { content: readonly unknown[] }
>
export declare class adapters_gemini$ProviderError extends Error {
  name: string
  status: number | undefined
  body: unknown
  constructor(body: unknown, status?: number)
}
export interface adapters_gemini$ReadOptions extends ResultOptions {
  onText?: (text: string) => void
  onReasoning?: (text: string) => void
}
export interface adapters_gemini$Turn<Message> extends AsyncIterable<core.CallEvent> {
  readonly reply: Promise<Message[]>
  messages: (calls: readonly core.Call[]) => Message[]
  readonly continues: boolean
  readonly finishReason: string | undefined
  discard: (ref: string) => void
}
export interface adapters_gemini$WireFormat<Message, ToolEntry, Reply> extends core.HistoryFormat<
  Message,
  unknown
> {
  tools: (tools: readonly ToolDescription[]) => ToolEntry[]
  read: (source: Source<Reply>, options?: adapters_openai.ReadOptions) => adapters_openai.Turn<Message>
  results: (calls: readonly core.Call[], options?: ResultOptions) => Message[]
}
export interface adapters_gemini$GeminiContent {
  role?: string
  parts?: GeminiPart[]
}
export declare const adapters_gemini$gemini: adapters_openai.WireFormat<
  adapters_gemini.GeminiContent,
  GeminiTool,
  { candidates?: readonly unknown[] }
>
export declare const adapters_ai_sdk$modelMessages: core.HistoryFormat<_ai.ModelMessage, Reply>
export declare function adapters_ai_sdk$repairToolCalls(
  options?: Pick<core.PatchOptions<unknown>, 'generate' | 'onChange'>,
): _ai.LanguageModelMiddleware
export declare const adapters_ai_sdk$uiMessages: core.HistoryFormat<_ai.UIMessage>
export declare function adapters_ai_sdk$connectChat<Class extends new (init: never) => Subscriptions>(
  gate: core.Gate,
  Chat: Class,
  options?: ConstructorParameters<Class>[0] & adapters_ai_sdk.ConnectChatOptions,
): adapters_ai_sdk.GatedChat<InstanceType<Class>>
export interface adapters_ai_sdk$ConnectChatOptions {
  maxAutomaticAnswers?: number
}
export type adapters_ai_sdk$GatedChat<Chat> = Chat & {
  readonly gate: core.Gate
  callKey: (part: object) => string | undefined
}
export type adapters_ai_sdk$Claim = (approvalId: string) => boolean | PromiseLike<boolean>
export declare function adapters_ai_sdk$describeCalls<Tools extends _ai.ToolSet>(options: {
  tools: Tools
}): TransformStream<_ai.TextStreamPart<Tools>, _ai.TextStreamPart<Tools>>
export declare function adapters_ai_sdk$gateTools<Tools extends _ai.ToolSet>(
  tools: Tools,
  options?: adapters_ai_sdk.GateToolsOptions,
): Tools
export interface adapters_ai_sdk$GateToolsOptions extends Pick<
  core.GateOptions,
  'defaultMode' | 'modes' | 'rules' | 'matchers' | 'managed'
> {
  choices?: unknown
  claim?: adapters_ai_sdk.Claim
}
export declare const adapters_ai_sdk$describeTool: <SdkTool extends object>(
  tool: SdkTool,
  traits: adapters_ai_sdk.ToolTraits,
) => SdkTool
export type adapters_ai_sdk$ToolTraits = Pick<
  core.Tool,
  | 'kind'
  | 'providerName'
  | 'checkAutoAction'
  | 'confirmAlwaysAllow'
  | 'getArgumentsShortLabel'
  | 'suggestRules'
>
export declare function adapters_mcp$watchMcpTools(
  clients: Record<string, McpClient>,
  { onTools, onError, timeoutMs }: adapters_mcp.McpOptions,
): Promise<adapters_mcp.McpWatcher>
export interface adapters_mcp$McpOptions {
  onTools: (tools: core.Tool[]) => void
  onError?: (error: Error) => void
  timeoutMs?: number
}
export interface adapters_mcp$McpWatcher {
  refresh: () => Promise<void>
  dispose: () => void
}
export declare function adapters_copilot$copilotPermissions(
  gate: Pick<core.Gate, 'request'> & { apply: (event: core.CallEvent) => unknown },
  { ask, session }?: adapters_copilot.CopilotOptions,
): adapters_copilot.CopilotPermissions
export interface adapters_copilot$CopilotOptions {
  ask?: boolean
  session?: () => AnswerTaker | undefined
}
export interface adapters_copilot$CopilotPermissions {
  onPermissionRequest: (
    request: CopilotRequest,
    invocation: { managedSettingsEnabled?: boolean },
  ) => Promise<CopilotAnswer | { kind: 'no-result' }>
  onEvent: (event: { type: string }) => void
}
export declare function adapters_ag_ui$connectAgUi<TContext>(
  given: core.Gate<TContext>,
  agent: __ag_ui_client.AbstractAgent,
  { onInterrupt, maxAutoRuns }?: adapters_ag_ui.AgUiOptions,
): adapters_ag_ui.AgUiConnection
export interface adapters_ag_ui$AgUiConnection {
  run: (parameters?: __ag_ui_client.RunAgentParameters) => Promise<__ag_ui_client.RunAgentResult>
  stop: () => Promise<void>
  dispose: () => void
}
export interface adapters_ag_ui$AgUiOptions {
  onInterrupt?: AnswerInterrupt
  maxAutoRuns?: number
}
export declare const adapters_ag_ui$agUi: core.HistoryFormat<__ag_ui_client.Message>
export declare function adapters_theia$fromTheia(tool: adapters_theia.TheiaTool): core.Tool
export interface adapters_theia$TheiaTool extends Omit<core.Tool, 'handler'> {
  handler: (argString: string, ctx?: never) => unknown
}

interface ResultOptions {
  textOnly?: boolean
}
type ToolDescription = Pick<core.Tool, 'name' | 'description' | 'parameters'>
type Source<Reply> = Iterable<unknown> | AsyncIterable<unknown> | Response | Reply
interface ObjectSchema {
  type: 'object'
  [keyword: string]: unknown
}
interface ChatTool {
  type: 'function'
  function: { name: string; description?: string; parameters: ObjectSchema }
}
type ChatToolCall =
  | { id: string; type: 'function'; function: { name: string; arguments: string } }
  | { id: string; type: 'custom'; custom: { name: string; input: string } }
type ToolMessage = { role: 'tool'; tool_call_id: string; content: string | { type: 'text'; text: string }[] }
interface ResponsesTool {
  type: 'function'
  name: string
  description?: string
  parameters: ObjectSchema
  strict: boolean
}
type InputPart =
  | { type: 'input_text'; text: string }
  | { type: 'input_image'; image_url: string; detail: 'auto' }
  | { type: 'input_file'; filename?: string; file_data?: string; file_url?: string }
type ResultItem =
  | { type: 'function_call_output'; call_id: string; output: string | InputPart[] }
  | { type: 'custom_tool_call_output'; call_id: string; output: string | InputPart[] }
  | { type: 'mcp_approval_response'; approval_request_id: string; approve: boolean; reason?: string }
type MediaSource<Type> = { type: 'base64'; media_type: Type; data: string } | { type: 'url'; url: string }
declare const IMAGE_TYPES: readonly ['image/jpeg', 'image/png', 'image/gif', 'image/webp']
declare const PDF = 'application/pdf'
type ContentBlock =
  | { type: 'text'; text: string }
  | { type: 'image'; source: MediaSource<(typeof IMAGE_TYPES)[number]> }
  | { type: 'document'; source: MediaSource<typeof PDF>; title?: string }
interface ToolResultBlock {
  type: 'tool_result'
  tool_use_id: string
  content?: string | ContentBlock[]
  is_error?: boolean
  status?: 'running' | 'completed' | 'failed'
}
interface ToolUseBlock {
  type: 'tool_use'
  id: string
  name: string
  input: unknown
}
type ReplyBlock =
  | { type: 'text'; text: string }
  | { type: 'thinking'; thinking: string; signature: string }
  | { type: 'redacted_thinking'; data: string }
  | ToolUseBlock
interface AnthropicTool {
  name: string
  description?: string
  input_schema: ObjectSchema
}
interface Media {
  inlineData?: { mimeType?: string; data?: string }
  fileData?: { mimeType?: string; fileUri?: string }
}
interface GeminiPart extends Media {
  text?: string
  thought?: boolean
  thoughtSignature?: string
  functionCall?: { id?: string; name?: string; args?: Record<string, unknown> }
  functionResponse?: { id?: string; name?: string; response?: Record<string, unknown>; parts?: Media[] }
}
interface GeminiTool {
  functionDeclarations: { name: string; description?: string; parametersJsonSchema: ObjectSchema }[]
}
type Reply = _ai.ToolContent[number]
interface Subscriptions {
  '~registerMessagesCallback'(onChange: () => void): () => void
  '~registerStatusCallback'(onChange: () => void): () => void
}
type McpClient = Pick<
  __modelcontextprotocol_sdk_client_index_js.Client,
  'listTools' | 'callTool' | 'setNotificationHandler' | 'getServerCapabilities'
>
type CopilotAnswer =
  { kind: 'approve-once'; approvedInteractively?: boolean } | { kind: 'reject'; feedback?: string }
interface AnswerTaker {
  rpc: {
    permissions: {
      handlePendingPermissionRequest: (params: {
        requestId: string
        result: CopilotAnswer
      }) => Promise<unknown>
    }
  }
}
interface CopilotRequest {
  kind: string
  toolCallId?: string
  managedApprovalRequired?: boolean
}
type AnswerInterrupt = (interrupt: __ag_ui_client.Interrupt, options: { signal: AbortSignal }) => unknown
