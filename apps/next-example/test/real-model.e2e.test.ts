import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { expect, it, onTestFinished } from 'vitest'
import { serve } from './serve'

it('uses the OpenAI provider when it is given a key', async () => {
  const keys: unknown[] = []
  const call = {
    index: 0,
    id: 'call_1',
    type: 'function',
    function: { name: 'deleteFile', arguments: '{"path":"a"}' },
  }
  const provider = createServer((request, response) => {
    keys.push(request.headers.authorization)
    const chunk = { choices: [{ index: 0, delta: { tool_calls: [call] }, finish_reason: 'tool_calls' }] }
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    response.end(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`)
  }).listen(0, '127.0.0.1')
  await once(provider, 'listening')
  const { port } = provider.address() as AddressInfo
  const app = await serve({ OPENAI_API_KEY: 'not-a-key', OPENAI_BASE_URL: `http://127.0.0.1:${port}` })
  onTestFinished(async () => void (await app.close(), provider.close()))

  const post = (body: unknown) => fetch(`${app.url}/api/chat`, { method: 'POST', body: JSON.stringify(body) })
  const messages = [{ id: 'm', role: 'user', parts: [{ type: 'text', text: 'Tidy up.' }] }]
  expect(await (await post({ id: 'chat', messages })).text()).toMatch(/"tool-approval-request".*"signature"/)
  expect(keys).toEqual(['Bearer not-a-key'])
  expect((await post({ messages: 'none' })).status).toBe(400)
})
