import { denialError } from '@callgate/core/adapter'
import { asSchema, jsonSchema, type Tool } from 'ai'
import { ALREADY_STARTED } from '../endings.js'
import type { Claim } from './claim.js'
import { findAnswer } from './find-answer.js'
import type { Judge } from './judge.js'

/** A tool as the SDK takes it. */
export type SdkTool = Tool<unknown, unknown>
type Execute = NonNullable<SdkTool['execute']>
type Asks = Exclude<SdkTool['needsApproval'], boolean | undefined>

const NOT_APPROVED = 'The call needs approval and has none, so it did not run.'
const SHARED_ID =
  'Two calls share this id and the approval was for the other, so neither ran. Make each call again.'
const NOT_RECORDED = 'The approval could not be recorded, so the call did not run. Try the call again.'

const isAsyncIterable = (value: unknown): value is AsyncIterable<unknown> =>
  typeof (value as AsyncIterable<unknown> | null)?.[Symbol.asyncIterator] === 'function'

let hasWarned = false

function warnUnsigned(): void {
  if (hasWarned) return
  hasWarned = true
  console.warn(
    'Tool approvals are not signed, so a browser could make one up. Set experimental_toolApprovalSecret.',
  )
}

async function takeApproval(claim: Claim, approvalId: string): Promise<void> {
  let isFirst: unknown
  try {
    isFirst = await claim(approvalId)
  } catch (cause) {
    console.error('The claim function of gateTools failed, so the call did not run.', cause)
    throw new Error(NOT_RECORDED, { cause })
  }
  if (isFirst !== true) throw new Error(ALREADY_STARTED)
}

/** For a tool that runs in the route: asks when policy says so, and checks again before the run. */
export function guardRun(
  tool: SdkTool,
  judge: Judge,
  claim: Claim,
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
    for (const found of [verdict, first])
      if (found.action === 'deny') throw new Error(denialError(found).message)
    const answer = findAnswer(call.messages, call.toolCallId)
    if (!answer && verdict.action === 'allow') return run()
    if (!answer?.approved) throw new Error(NOT_APPROVED)
    if (answer.isSuperseded) throw new Error(SHARED_ID)
    if (!answer.isSigned) warnUnsigned()

    // The SDK must be given a stream or a promise now, but the tool may not start until the claim is in.
    const start = async (): Promise<unknown> => {
      call.abortSignal?.throwIfAborted()
      await takeApproval(claim, answer.approvalId)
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
      return verdict?.action === 'deny'
        ? { success: false, error: new Error(denialError(verdict).message) }
        : checked
    },
  })
  return { inputSchema }
}
