import { fork } from 'node:child_process'
import { once } from 'node:events'
import { Agent, request } from 'node:http'
import { json } from 'node:stream/consumers'

/** Resolves when a client's state meets a condition. */
export const until = (client, isMet) =>
  new Promise((resolve) => {
    const store = client.store ?? client
    if (isMet(store.getState())) return resolve()
    const stop = store.subscribe(() => isMet(store.getState()) && resolve(stop()))
  })

/** Starts instance.js, and gives ways to reach it. */
export async function startInstance(databaseUrl) {
  const child = fork(new URL('./instance.js', import.meta.url), [databaseUrl], { execArgv: ['--expose-gc'] })
  const exited = once(child, 'exit')
  const waiting = new Map()
  const replyTo = (id) => new Promise((resolve, reject) => waiting.set(id, { resolve, reject }))
  child.on('message', ({ id, value }) => waiting.get(id).resolve(value))
  child.on('exit', () => waiting.forEach(({ reject }) => reject(new Error('The instance exited.'))))
  const port = await replyTo(0)
  const agent = new Agent({ keepAlive: true })
  const task =
    (name) =>
    (...args) => {
      const id = waiting.size
      child.send({ id, name, args })
      return replyTo(id)
    }

  return {
    origin: `http://127.0.0.1:${port}`,
    port,
    ask: task('ask'),
    read: task('read'),
    endBuilds: task('endBuilds'),
    memory: task('memory'),
    /** Answers with node:http. `fetch` costs more than either server, and would hide the gap between them. */
    async answer(path, { key, revision }, action) {
      const headers = { 'content-type': 'application/json' }
      const sending = request({ host: '127.0.0.1', port, path, method: 'POST', headers, agent })
      sending.end(JSON.stringify({ version: 1, type: 'respond', key, answer: { action, revision } }))
      const [response] = await once(sending, 'response')
      return (await json(response)).accepted
    },
    stop() {
      agent.destroy()
      child.kill()
      return exited
    },
  }
}
