// What an instance holds for readers that stop reading.
import { once } from 'node:events'
import { connect } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { figure, paragraphs, table, verdict } from '../support/report.js'
import { startInstance } from './remote.js'

const READERS = 30
const GOAL_MB = 50
const SHAPES = {
  '100 results of 200 KB': [100, 200_000],
  'One result of 20 MB': [1, 20_000_000],
}

async function held(instance, id) {
  const before = await instance.memory()
  const sockets = Array.from({ length: READERS }, () => connect(instance.port, '127.0.0.1'))
  for (const socket of sockets) socket.write(`GET /gate/${id} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n`)
  await Promise.all(sockets.map((socket) => once(socket, 'readable')))
  // Time for the kernel's buffers to fill.
  await sleep(3000)
  const megabytes = Math.max(0, (await instance.memory()) - before) / 2 ** 20
  for (const socket of sockets) socket.destroy()
  return megabytes
}

export async function stalledReaders(url) {
  const rows = []
  for (const [id, [name, shape]] of Object.entries(SHAPES).entries()) {
    const instances = [await startInstance(url), await startInstance(url)]
    try {
      await instances[0].read(`${id}`, ...shape)
      const sizes = [await held(instances[0], id), await held(instances[1], id)]
      rows.push([name, ...sizes.map(figure), verdict(Math.max(...sizes) < GOAL_MB)])
    } finally {
      await Promise.all(instances.map((instance) => instance.stop()))
    }
  }
  return paragraphs(
    `${READERS} readers ask for all of a 20 MB conversation and then stop reading. The figure is the growth of the instance's heap and buffers, after garbage collection.`,
    table(['Stalled readers, MB', 'On the instance that ran it', 'On another', `Under ${GOAL_MB} MB`], rows),
  )
}
