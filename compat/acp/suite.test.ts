import { backendSuite } from '../../packages/adapters/src/test-support/backend-suite.js'
import { startAgent } from './test-support/agent.js'

backendSuite('ACP', {
  edits: false,
  lacks: {
    failNextDelivery: 'an answer is a response on the open connection, whose loss ends the turn',
    reload: 'a question ends with its connection',
  },
  async start(script, gate, hooks) {
    const told: string[] = []
    const turns = [...script]
    const elsewhere = new AbortController()
    const { approvals, send, sessionId } = await startAgent(
      gate,
      async ({ call, update, ask, cancelled }) => {
        while (turns.length && !cancelled.aborted) {
          const calls = turns.shift()!
          for (const { id } of calls)
            await call({ toolCallId: id, name: 'write', title: 'Write', kind: 'edit' })
          await hooks.beforeArgumentsEnd()
          await Promise.all(
            calls.map(async ({ id: toolCallId, args }) => {
              const picked = await ask({ toolCallId, rawInput: args }, undefined, {
                cancellationSignal: elsewhere.signal,
              }).catch(() => undefined)
              const isAllowed = picked === 'yes' || elsewhere.signal.aborted
              const text = isAllowed ? await hooks.run(args) : 'Refused.'
              told.push(text)
              await update({ toolCallId, status: isAllowed ? 'completed' : 'failed', rawOutput: text })
            }),
          )
        }
      },
    )
    return {
      send: () => send('Go on.'),
      stop: () => approvals.stop(sessionId),
      told: () => told,
      answerElsewhere: () => elsewhere.abort(),
      tellsReason: false,
    }
  },
})
