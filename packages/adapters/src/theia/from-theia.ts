import type { CallContext, Tool } from '@callgate/core'
import { resultOutput } from '@callgate/core/adapter'
import { tokenOf, type CancellationToken } from './cancellation-token.js'

/** A `ToolRequest` from `@theia/ai-core`, whatever context its handler takes. */
export interface TheiaTool extends Omit<Tool, 'handler'> {
  handler(argString: string, ctx?: never): unknown
}

type Context = CallContext & { cancellationToken?: CancellationToken }

// The gate decides a tool's open calls again when it is replaced, so one tool always gives one wrapper.
const wrappers = new WeakMap<TheiaTool, Tool>()

/** Wraps a Theia tool, so that Stop reaches its cancellation token and an error result is a failure. */
export function fromTheia(tool: TheiaTool): Tool {
  const wrapper: Tool = wrappers.get(tool) ?? {
    ...tool,
    // A tool may be an instance of a class, whose getters and methods a spread leaves behind.
    id: tool.id,
    name: tool.name,
    description: tool.description,
    parameters: tool.parameters,
    providerName: tool.providerName,
    confirmAlwaysAllow: tool.confirmAlwaysAllow,
    checkAutoAction: tool.checkAutoAction?.bind(tool),
    getArgumentsShortLabel: tool.getArgumentsShortLabel?.bind(tool),
    handler: (argString, ctx) => invoke(tool, argString, ctx),
  }
  wrappers.set(tool, wrapper)
  return wrapper
}

async function invoke(tool: TheiaTool, argString: string, ctx: Context): Promise<unknown> {
  const controller = new AbortController()
  const cancel = (): void => controller.abort()
  // The host's own token, given in the gate's `context`, still cancels the tool.
  const fromHost = ctx.cancellationToken?.onCancellationRequested(cancel)
  ctx.signal.addEventListener('abort', cancel)
  if (ctx.signal.aborted || ctx.cancellationToken?.isCancellationRequested) cancel()
  try {
    const context: Context = { ...ctx, cancellationToken: tokenOf(controller.signal) }
    const result = await tool.handler(argString, context as never)
    if (hasError(result)) throw new Error(resultOutput({ content: result.content }).text)
    return result
  } finally {
    fromHost?.dispose()
  }
}

function hasError(result: unknown): result is { content: unknown[] } {
  const { content } = (result ?? {}) as { content?: ({ type?: unknown } | null)[] }
  return Array.isArray(content) && content.some((part) => part?.type === 'error')
}
