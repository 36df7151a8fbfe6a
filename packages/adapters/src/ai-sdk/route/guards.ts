import { asSchema, jsonSchema } from 'ai'
import type { Approvals } from './approvals.js'
import { findAnswer } from './find-answer.js'
import type { SdkTool } from './gated-tool.js'
import type { Judge } from './judge.js'
import { Refusal } from './refusal.js'

type Execute = NonNullable<SdkTool['execute']>
type Asks = Exclude<SdkTool['needsApproval'], boolean | undefined>

const NOT_APPROVED = 'The call needs approval and has none, so it did not run.'
const UNSIGNED =
  'Tool approvals are not signed, so a browser could make one up. Set experimental_toolApprovalSecret.'
const NOT_ASKED =
  'A gated tool was called without its question. If the route has a toolApproval, wrap that in gateTools.approval().'
const SHARED_ID =
  'Two calls share this id and the approval was for the other, so neither ran. Make each call again.'

const isAsyncIterable = (value: unknown): value is AsyncIterable<unknown> =>
  typeof (value as AsyncIterable<unknown> | null)?.[Symbol.asyncIterator] === 'function'

const warnings = new Set<string>()

/** Logs a fault of the route's set-up, once in a process. */
export function warnOnce(text: string): void {
  if (!warnings.has(text)) console.warn(text)
  warnings.add(text)
}

/** For a tool that runs in the route: asks when policy says so, and checks again before the run. */
export function guardRun(
  tool: SdkTool,
  judge: Judge,
  approvals: Approvals,
): { needsApproval: Asks; execute: Execute } {
  const streams = Object.prototype.toString.call(tool.execute) === '[object AsyncGeneratorFunction]'

  const needsApproval: Asks = async (input, call) => {
    // `ai` 6 denies an approved call that no longer needs approval, as after "Always allow".
    if (findAnswer(call.messages, call.toolCallId)) return true
    const { action } = judge.firstVerdict(input)
    if (action !== 'allow') return action === 'ask'
    try {
      return !!(typeof tool.needsApproval === 'function'
        ? await tool.needsApproval(input, call)
        : tool.needsApproval)
    } catch {
      return true
    }
  }

  const execute: Execute = (input, call) => {
    const run = (): unknown => tool.execute!(input, call)
    const verdict = judge.verdict(input)
    const first = judge.firstVerdict(input)
    for (const found of [verdict, first]) if (found.action === 'deny') throw new Refusal(found)
    const answer = findAnswer(call.messages, call.toolCallId)
    if (!answer && verdict.action === 'allow') return run()
    if (!answer) warnOnce(NOT_ASKED)
    if (!answer?.approved) throw new Error(NOT_APPROVED)
    if (answer.isSuperseded) throw new Error(SHARED_ID)
    if (!answer.isSigned) warnOnce(UNSIGNED)

    // The SDK must be given a stream or a promise now, but the tool may not start until the claim is in.
    const start = async (): Promise<unknown> => {
      call.abortSignal?.throwIfAborted()
      await approvals.take(answer.approvalId)
      call.abortSignal?.throwIfAborted()
      return run()
    }
    return streams ? relay(start) : lastOutput(start)
  }

  return { needsApproval, execute }
}

async function* relay(start: () => Promise<unknown>): AsyncGenerator<unknown> {
  yield* (await start()) as AsyncIterable<unknown>
}

async function lastOutput(start: () => Promise<unknown>): Promise<unknown> {
  let output = await start()
  if (isAsyncIterable(output)) for await (const next of output) output = next
  return output
}

/** For a tool that runs in the page: a denied call fails validation, so the page is never told to run it. */
export function guardInput(tool: SdkTool, judge: Judge): Pick<SdkTool, 'inputSchema'> {
  const schema = asSchema<unknown>(tool.inputSchema)
  const inputSchema = jsonSchema(() => schema.jsonSchema, {
    async validate(value) {
      const checked = (await schema.validate?.(value)) ?? { success: true, value }
      const verdict = checked.success ? judge.firstVerdict(checked.value) : undefined
      return verdict?.action === 'deny' ? { success: false, error: new Refusal(verdict) } : checked
    },
  })
  return { inputSchema }
}

/** The SDK reads each tool's schema just before it calls the model. That is the last chance to keep a denial from it. */
export function guardPrompt(tool: SdkTool, approvals: Approvals): Pick<SdkTool, 'inputSchema'> {
  const schema = asSchema<unknown>(tool.inputSchema)
  function checked(): Promise<Awaited<typeof schema.jsonSchema>> {
    const read = approvals.checkDenials().then(() => schema.jsonSchema)
    // Not every reader waits for it.
    read.catch(() => {})
    return read
  }
  return { inputSchema: jsonSchema(checked, { validate: schema.validate }) }
}
