import type { Call, Progress } from '../calls/call.js'
import { decided, type Change } from '../calls/reduce.js'
import type { CallContext } from '../tools/tool.js'
import { compact } from '../values/compact.js'
import { messageOf } from '../values/message-of.js'
import { toJson } from '../values/to-json.js'
import { bind, deadlineFor } from './deciding.js'
import { judge, offersFor } from './judge.js'
import { signalOf } from './live.js'
import type { Runtime } from './runtime.js'

const failure = (thrown: unknown): Change => ({
  status: 'failed',
  error: { code: 'tool-error', message: messageOf(thrown) },
})

/** The end that a tool's return value makes. An Error is a failure, whether thrown or returned. */
export const outcome = (result: unknown): Change =>
  result instanceof Error ? failure(result) : { status: 'succeeded', result: toJson(result) }

/** Shows an open call's progress at the next frame. */
export function showProgress(gate: Runtime, key: string, update: string | Progress): void {
  if (!gate.live.has(key)) return
  const { message, progress, total }: Progress =
    typeof update === 'object' ? { ...update } : { message: update }
  const finite = (figure?: number): number | undefined => (Number.isFinite(figure) ? figure : undefined)
  gate.calls.patch(key, {
    progress: compact({
      message: message && messageOf(message),
      progress: finite(progress),
      total: finite(total),
    }),
  })
}

/** Checks an allowed call once more, claims it, and runs it. The claim is what makes that at most once. */
export async function runCall(gate: Runtime, call: Call): Promise<unknown> {
  const { key, revision } = call
  const live = gate.live.get(key)
  if (!live || call.status !== 'allowed' || live.claiming === revision) return
  live.claiming = revision
  if (!(await bind(gate, call, live))) return
  await gate.standing.refresh()
  if (gate.disposed) return

  const verdict = judge(gate, call)
  if (verdict.action === 'deny') return gate.step(key, decided(verdict), revision)
  const wasChecked = call.decision?.by === 'person' || call.needsHuman
  if (verdict.action === 'ask' && verdict.needsHuman && !wasChecked) {
    const offers = offersFor(gate, call, verdict)
    return gate.step(key, { ...offers, status: 'pending', deadline: deadlineFor(gate) }, revision)
  }

  const { tool, inspected } = live.bound!
  const signal = signalOf(live)
  if (!(await gate.step(key, { status: 'running' }, revision)) || signal.aborted || !tool?.handler) return
  live.running = true
  const context: CallContext = {
    ...(gate.options.context as object | undefined),
    key,
    toolCallId: call.id,
    signal,
    progress: (update) => showProgress(gate, key, update),
    validated: inspected?.validated,
  }
  let end: Change
  try {
    end = outcome(await tool.handler(call.argsText, context as never))
  } catch (thrown) {
    end = failure(thrown)
  }
  return gate.step(key, end)
}
