import type { Gate } from '@callgate/core'
import type { LinkGate } from '@callgate/core/link'
import { backendSuite, type Driver, type Script, type Session } from '../../src/test-support/backend-suite.js'
import type { Agent, AgentDecision, AgentEvent } from './agent.js'
import { connect } from './connect.js'

const later = () => new Promise((resolve) => setTimeout(resolve))

/** A gate as a server's conversation offers it: no store, and everything takes a while. */
const farAway = (gate: Gate): LinkGate => ({
  apply: (event) => later().then(() => gate.apply(event)),
  cancel: (key) => later().then(() => gate.cancel(key)),
  getCalls: () => later().then(() => gate.getCalls()),
})

const driver = (reach: (gate: Gate) => LinkGate): Driver => ({
  edits: true,
  start(script, gate, hooks) {
    const told: string[] = []
    let saved: AgentEvent[] = []
    let open: Script[number] = []
    let turn = 0
    let isDown = false

    async function* reply(decisions: AgentDecision[], signal: AbortSignal): AsyncGenerator<AgentEvent> {
      for (const { id, run, input, reason } of decisions) {
        const output = run
          ? await hooks.run((input as never) ?? open.find((call) => call.id === id)!.args)
          : reason!
        told.push(output)
        signal.throwIfAborted()
        yield { type: 'result', id, output }
      }
      open = script[turn++] ?? []
      const calls = open.map(({ id, args }): AgentEvent => ({ type: 'call', id, tool: 'write', input: args }))
      const questions = open.map(({ id }): AgentEvent => ({ type: 'question', id }))
      saved = [...calls, ...questions]
      yield* calls
      await hooks.beforeArgumentsEnd()
      yield* questions
    }
    const agent: Agent = {
      threadId: 'thread',
      async run({ decisions }, signal) {
        if (!isDown) return reply(decisions, signal)
        isDown = false
        throw new Error('Offline')
      },
    }

    async function session(gate: Gate): Promise<Session> {
      const connection = connect(reach(gate), agent)
      await connection.load(saved)
      return {
        send: () => connection.send('Go.'),
        stop: connection.stop,
        told: () => told,
        failNextDelivery: () => void (isDown = true),
        reload: session,
        answerElsewhere: async () =>
          connection.load([{ type: 'result', id: open[0]!.id, output: await hooks.run(open[0]!.args) }]),
      }
    }
    return session(gate)
  },
})

backendSuite(
  "The guide's adapter",
  driver((gate) => gate),
)
backendSuite("The guide's adapter, on a gate that is far away", driver(farAway))
