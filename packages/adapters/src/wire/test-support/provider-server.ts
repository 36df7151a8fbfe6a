import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { providerFaults, type FormatName } from './provider-rules.js'
import { eventText } from './replies.js'
import { toolFaults } from './tool-rules.js'

/** One scripted reply. With `hangs`, the connection stays open after its chunks. */
export interface Scripted {
  chunks: object[]
  hangs?: boolean
}

/** A loopback provider that streams scripted replies, and answers 400 to a request that breaks its rules. */
export async function startProvider(name: FormatName, script: Scripted[]) {
  const seen = { requests: [] as any[], hangUps: 0 }
  const server = createServer(async (request, response) => {
    const body: any = await json(request)
    const faults = [
      ...providerFaults[name](body.messages ?? body.input ?? body.contents),
      ...toolFaults(name, body.tools),
    ]
    if (faults.length > 0) {
      const error = { type: 'invalid_request_error', code: 400, message: faults.join('; ') }
      return response.writeHead(400, { 'content-type': 'application/json' }).end(JSON.stringify({ error }))
    }
    const { chunks, hangs } = script[seen.requests.push(body) - 1]!
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(eventText(chunks))
    if (hangs) response.on('close', () => seen.hangUps++)
    else response.end(name === 'openaiChat' ? 'data: [DONE]\n\n' : '')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    seen,
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.closeAllConnections()
      server.close()
    },
  }
}
