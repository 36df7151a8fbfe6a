import { vi } from 'vitest'
import { backendSuite } from '../../packages/adapters/src/test-support/backend-suite.js'
import { startApp } from './test-support/app.js'

backendSuite('The OpenAI Agents SDK', {
  edits: false,
  lacks: {
    reusedIds: 'the SDK refuses such a reply',
    answerElsewhere: 'only this process holds the paused run',
  },
  async start(script, gate, hooks) {
    const { model, open, runner } = await startApp(hooks.run)
    const pause = hooks.beforeArgumentsEnd
    model.script.push(...script.map((turn) => turn.map((call) => ({ ...call, name: 'write', pause }))))
    const chat = open(gate)
    let stop = new AbortController()
    const session = {
      send: () => chat.send('Go on.', (stop = new AbortController()).signal),
      stop: () => stop.abort(),
      told: () => model.results().map(({ text }) => text),
    }
    return {
      ...session,
      failNextDelivery: () => void vi.spyOn(runner, 'run').mockRejectedValueOnce(new Error('Offline')),
      reload(next) {
        chat.approvals.dispose()
        open(next)
          .resume()
          .catch(() => {})
        return session
      },
    }
  },
})
