import { HttpAgent, type AgentConfig, type Interrupt, type RunAgentInput } from '@ag-ui/client'
import type { Gate } from '@callgate/core'
import { onTestFinished, vi } from 'vitest'
import { backendSuite, type Script, type Session } from '../test-support/backend-suite.js'
import { connectAgUi } from './index.js'
import { approval, call, finish, interrupt, result, startBackend, type Step } from './test-support/backend.js'

const responseSchema = { type: 'object', properties: { approved: {}, editedArgs: {} } }

class ReconnectingAgent extends HttpAgent {
  protected override connect(input: RunAgentInput): ReturnType<HttpAgent['run']> {
    return this.run({ ...input, resume: undefined, forwardedProps: { isReplay: true } })
  }
}

backendSuite('AG-UI', {
  edits: true,
  async start(script, gate, hooks) {
    const log = vi.spyOn(console, 'error').mockImplementation(() => {})
    onTestFinished(() => log.mockRestore())
    const told: string[] = []
    let open: Script[number] = []
    let turn = 0
    let isDown = false

    async function* reply({ resume = [], forwardedProps }: RunAgentInput): AsyncGenerator<Step> {
      if (forwardedProps?.isReplay) {
        yield { type: 'RUN_STARTED', runId: 'elsewhere' }
        yield result(open[0]!.id, await hooks.run(open[0]!.args))
        return yield finish()
      }
      yield { type: 'RUN_STARTED' }
      for (const { interruptId, payload } of resume) {
        const { id, args } = open.find(({ id }) => interruptId === `ask-${id}`)!
        const text = payload?.approved
          ? await hooks.run(payload.editedArgs ?? args)
          : (payload?.reason ?? 'No.')
        told.push(text)
        yield result(id, text)
      }
      open = script[turn++] ?? []
      for (const { id, args } of open) {
        const steps = call(id, 'write', args, `reply-${turn}`)
        yield* steps.slice(0, 2)
        await hooks.beforeArgumentsEnd()
        yield* steps.slice(2)
      }
      yield open.length ? interrupt(...open.map(({ id }) => approval(id, { responseSchema }))) : finish()
    }
    const { url } = await startBackend((input) => (isDown ? ((isDown = false), 503) : reply(input)))

    function connect(gate: Gate, config?: AgentConfig, pending: Interrupt[] = []): Session {
      const agent = new ReconnectingAgent({ url, threadId: 'thread', ...config })
      agent.pendingInterrupts = pending
      const connection = connectAgUi(gate, agent)
      onTestFinished(connection.dispose)
      return {
        send() {
          agent.addMessage({ id: crypto.randomUUID(), role: 'user', content: 'Go.' })
          return connection.run()
        },
        stop: connection.stop,
        told: () => told,
        failNextDelivery: () => void (isDown = true),
        reload: (gate) => connect(gate, { initialMessages: agent.messages }, agent.pendingInterrupts),
        answerElsewhere: () => agent.connectAgent(),
      }
    }
    return connect(gate)
  },
})
