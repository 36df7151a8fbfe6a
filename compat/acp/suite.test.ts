import { backendSuite } from '../../packages/adapters/src/test-support/backend-suite.js'
import { startAgent } from './test-support/agent.js'

backendSuite('ACP', {
  edits: false,
  async start(script, gate, hooks) {
    const told: string[] = []
    const turns = [...script]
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
              const isAllowed = (await ask({ toolCallId, rawInput: args })) === 'yes'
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
      tellsReason: false,
    }
  },
})
