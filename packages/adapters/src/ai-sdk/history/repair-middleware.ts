import { patchToolCalls, type HistoryFormat, type PatchOptions } from '@callgate/core'
import type { LanguageModelMiddleware, ToolResultPart } from 'ai'
import { cutOutput, resultSizeOf } from '../result-size.js'
import { inputText } from '../tool-part.js'
import { separateCalls, separateStreamedCalls } from './separate-calls.js'
import { readResult, writeResult } from './tool-results.js'

type Params = Awaited<ReturnType<NonNullable<LanguageModelMiddleware['transformParams']>>>
type Message = Params['prompt'][number]
type Part = Extract<Message, { role: 'assistant' }>['content'][number]

const isLocalCall = (part: Part): part is Extract<Part, { type: 'tool-call' }> =>
  part.type === 'tool-call' && !part.providerExecuted

/** The prompt as a provider gets it. Approvals have been checked by now, so ids are free to change. */
function promptFormat(prompt: Message[]): HistoryFormat<Message, ToolResultPart> {
  const calls = prompt
    .flatMap((message) => (message.role === 'assistant' ? message.content : []))
    .filter((part) => part.type === 'tool-call')
  const providerIds = new Set(calls.filter((call) => call.providerExecuted).map((call) => call.toolCallId))
  for (const call of calls) if (!call.providerExecuted) providerIds.delete(call.toolCallId)
  // `ai` 7 writes a result for a denied call that the provider would have run. It is no orphan.
  const isLocalResult = (part: { type: string; toolCallId?: string }): boolean =>
    part.type === 'tool-result' && !providerIds.has(part.toolCallId!)

  return {
    callsIn: (message) =>
      (message.role === 'assistant' ? message.content : [])
        .filter(isLocalCall)
        .map((call) => ({ id: call.toolCallId, name: call.toolName, argString: inputText(call.input) })),
    resultsIn: (message) =>
      message.role === 'tool'
        ? (message.content.filter(isLocalResult) as ToolResultPart[]).map(readResult)
        : [],
    writeResults: (answers) => [
      { role: 'tool', content: answers.map((answer) => writeResult(answer, answer.original)) } as Message,
    ],
    writeText: (text) => ({ role: 'user', content: [{ type: 'text', text }] }),
    withoutResults(message) {
      if (message.role !== 'tool') return message
      const content = message.content.filter((part) => !isLocalResult(part))
      return content.length > 0 ? { ...message, content } : undefined
    },
    ids: {
      uniqueIn: 'history',
      write(message, ids) {
        if (message.role !== 'assistant') return message
        let next = 0
        const content = message.content.map((part) =>
          isLocalCall(part) ? { ...part, toolCallId: ids[next++]! } : part,
        )
        return { ...message, content }
      },
    },
  }
}

/** The SDK replays arguments that never parsed as their raw text, which providers refuse in place of an object. */
function withObjectInputs({ prompt, tools = [] }: Params): Message[] {
  const takesObject = (name: string): boolean =>
    tools.some((tool) => tool.name === name && tool.type === 'function' && tool.inputSchema.type === 'object')
  const isUnparsed = (part: Part): boolean =>
    isLocalCall(part) && typeof part.input === 'string' && takesObject(part.toolName)
  return prompt.map((message) =>
    message.role === 'assistant' && message.content.some(isUnparsed)
      ? {
          ...message,
          content: message.content.map((part) => (isUnparsed(part) ? { ...part, input: {} } : part)),
        }
      : message,
  )
}

/** Caps what a tool's `toModelOutput` never sees: errors, and messages that were converted without the tools. */
function withCutResults(prompt: Message[], tools: Params['tools'] = []): Message[] {
  const sizes = new Map(tools.map((tool) => [tool.name, resultSizeOf(tool)]))
  return prompt.map((message) => {
    if (message.role !== 'tool') return message
    const content = message.content.map((part) =>
      part.type === 'tool-result'
        ? { ...part, output: cutOutput(part.output, sizes.get(part.toolName)) }
        : part,
    )
    return { ...message, content } as Message
  })
}

/**
 * A middleware for `wrapLanguageModel`. It repairs the prompt before every model call, cuts long results, and gives
 * two calls that share an id in one reply an id each, since the SDK would merge them.
 */
export function repairToolCalls(
  options: Pick<PatchOptions<unknown>, 'generate' | 'onChange'> = {},
): LanguageModelMiddleware {
  return {
    specificationVersion: 'v3',
    async transformParams({ params }) {
      const format = promptFormat(params.prompt)
      const prompt = await patchToolCalls(withCutResults(withObjectInputs(params), params.tools), {
        ...options,
        format,
        signal: params.abortSignal,
      })
      return { ...params, prompt }
    },
    async wrapGenerate({ doGenerate }) {
      const reply = await doGenerate()
      return { ...reply, content: separateCalls(reply.content) }
    },
    async wrapStream({ doStream }) {
      const reply = await doStream()
      return { ...reply, stream: reply.stream.pipeThrough(separateStreamedCalls()) }
    },
  }
}
