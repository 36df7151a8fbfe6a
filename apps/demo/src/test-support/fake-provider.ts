import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

type Answer = (response: ServerResponse) => void

export const streams =
  (events: string[]): Answer =>
  (response) =>
    response.writeHead(200, { 'content-type': 'text/event-stream' }).end(events.join(''))

export const refuses =
  (status: number, message: string): Answer =>
  (response) =>
    response.writeHead(status).end(JSON.stringify({ error: { message } }))

/** Sends some events and leaves the stream open. */
export const stalls =
  (events: string[]): Answer =>
  (response) =>
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(events.join(''))

/** A provider on loopback that gives these answers in turn, for the length of one test. */
export async function fakeProvider(...answers: Answer[]) {
  const requests: { url?: string; headers: IncomingHttpHeaders; body: any; response: ServerResponse }[] = []
  const server = createServer(async (request, response) => {
    response.setHeader('access-control-allow-origin', '*')
    response.setHeader(
      'access-control-allow-headers',
      request.headers['access-control-request-headers'] ?? '',
    )
    if (request.method === 'OPTIONS') return void response.end()
    requests.push({ url: request.url, headers: request.headers, body: await json(request), response })
    ;(answers.shift() ?? refuses(500, 'The test has no more answers.'))(response)
  })
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  onTestFinished(() => server.close().closeAllConnections())
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests }
}
