import { isToolUIPart, type DynamicToolUIPart, type ToolUIPart, type UIMessage } from 'ai'

/** A call in a `UIMessage`, of a static or a dynamic tool. */
export type ToolPart = ToolUIPart | DynamicToolUIPart

/** A call's input as JSON text. */
export const inputText = (input: unknown): string => JSON.stringify(input) ?? '{}'

/** Whether a part still lacks its final result. */
export const isOpen = (part: ToolPart): boolean =>
  part.state === 'output-available'
    ? part.preliminary === true
    : part.state !== 'output-error' && part.state !== 'output-denied'

/** What `ai` 7 adds to an approval. */
export const approvalOf = (part: ToolPart): { id?: string; isAutomatic?: boolean; requestReason?: string } =>
  part.approval ?? {}

/** Whether the server answers this part's question itself. */
export const isAutomatic = (part: ToolPart): boolean => !!approvalOf(part).isAutomatic

/** Where a message's last step starts. The SDK resumes only the calls from there on. */
export const lastStepStart = (message: UIMessage): number =>
  message.parts.findLastIndex((part) => part.type === 'step-start') + 1

/** A part that ended with an error. The SDK's schema lets such a part keep only a granted approval. */
export function withError(part: ToolPart, errorText: string): ToolPart {
  const { approval, output: _output, ...rest } = part
  const { preliminary: _preliminary, rawInput: _rawInput, ...kept } = rest as Record<string, unknown>
  const input = part.state === 'input-streaming' ? {} : part.input
  return {
    ...kept,
    ...(approval?.approved && { approval }),
    state: 'output-error',
    input,
    errorText,
  } as ToolPart
}

/** An open part, ended with `errorText`. A denial stays a denial, with its reason. */
export function closePart(part: ToolPart, errorText: string): ToolPart {
  if (part.approval?.approved === false) return { ...part, state: 'output-denied' } as ToolPart
  if (!part.providerExecuted || part.state !== 'approval-requested') return withError(part, errorText)
  // Only the provider can write the results of its own calls, and it expects an answer to each question.
  return {
    ...part,
    state: 'output-denied',
    approval: { ...part.approval, approved: false, reason: errorText },
  }
}

/** A message with its tool parts replaced, or the same message if none was. */
export function mapToolParts<Message extends UIMessage>(
  message: Message,
  replace: (part: ToolPart, index: number) => ToolPart,
): Message {
  const parts = message.parts.map((part, index) => (isToolUIPart(part) ? replace(part, index) : part))
  return parts.every((part, index) => part === message.parts[index]) ? message : { ...message, parts }
}
