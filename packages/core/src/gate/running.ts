import type { Call, Progress } from '../calls/call.js'
import { decided, type Change } from '../calls/reduce.js'
import type { CallContext } from '../tools/tool.js'
import { compact } from '../values/compact.js'
import { messageOf } from '../values/message-of.js'
import { toJson } from '../values/to-json.js'
import { bind } from './binding.js'
import { deadlineFor, failOnFault } from './deciding.js'
import { judge, offersFor } from './judge.js'
import { signalOf, type Live } from './live.js'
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

/** Begins the run of a call whose turn has come, if it is allowed and that has not been begun. */
export function runCall(gate: Runtime, call: Call): void {
  const live = gate.live.get(call.key)
  if (!live || call.status !== 'allowed' || live.claiming === call.revision) return
  live.claiming = call.revision
  claimAndRun(gate, call, live).catch((cause: unknown) => failOnFault(gate, call, cause))
}

/** Checks an allowed call once more, claims it, and runs it. The claim is what makes that at most once. */
async function claimAndRun(gate: Runtime, call: Call, live: Live): Promise<unknown> {
  const { key, revision } = call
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

  const { tool, handler, inspected } = live.bound!
  const signal = signalOf(live)
  if (!(await gate.step(key, { status: 'running' }, revision)) || signal.aborted || !handler) return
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
    end = outcome(await handler.call(tool, call.argsText, context as never))
  } catch (thrown) {
    end = failure(thrown)
  }
  return gate.step(key, end)
}
