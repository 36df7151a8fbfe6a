import { once } from 'node:events'
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { CopilotClient, type CopilotClientOptions, type SessionConfig } from '@github/copilot-sdk'
import { expect, onTestFinished } from 'vitest'

type ScriptedCall = [name: string, args: object]

function completion(call: ScriptedCall | undefined): object {
  const message = call
    ? {
        content: null,
        // Some models send one constant id.
        tool_calls: [
          { id: 'call_0', type: 'function', function: { name: call[0], arguments: JSON.stringify(call[1]) } },
        ],
      }
    : { content: 'Done.' }
  const choice = {
    index: 0,
    finish_reason: call ? 'tool_calls' : 'stop',
    message: { role: 'assistant', ...message },
  }
  return { id: 'scripted', object: 'chat.completion', created: 0, model: 'scripted', choices: [choice] }
}

/**
 * The real Copilot runtime, offline and signed out, in a new folder. Its model is a loopback server that makes
 * the calls in `script`, one a turn. That server is also its proxy, and fails the test if asked for another host.
 */
export async function startRuntime(options: CopilotClientOptions = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'callgate-copilot-')))
  const [folder, home] = [join(root, 'work'), join(root, 'home')]
  for (const path of [folder, home]) mkdirSync(path)

  const script: ScriptedCall[] = []
  const toolResults: string[] = []
  const strays: unknown[] = []
  const model = createServer(async (request, response) => {
    if (request.url !== '/v1/chat/completions') {
      strays.push(request.url)
      return response.writeHead(403).end()
    }
    const { messages } = (await json(request)) as { messages: { role: string; content: string }[] }
    if (messages.at(-1)?.role === 'tool') toolResults.push(messages.at(-1)!.content)
    response.setHeader('content-type', 'application/json').end(JSON.stringify(completion(script.shift())))
  })
  model.on('connect', (request, socket) => {
    strays.push(request.url)
    socket.destroy()
  })
  await once(model.listen(0, '127.0.0.1'), 'listening')
  const origin = `http://127.0.0.1:${(model.address() as AddressInfo).port}`

  const proxy = { HTTP_PROXY: origin, HTTPS_PROXY: origin, NO_PROXY: '127.0.0.1' }
  const client = new CopilotClient({
    workingDirectory: folder,
    baseDirectory: home,
    useLoggedInUser: false,
    env: { PATH: process.env.PATH, HOME: home, COPILOT_OFFLINE: 'true', ...proxy },
    ...options,
  })
  onTestFinished(async () => {
    await client.stop()
    model.close()
    rmSync(root, { recursive: true, force: true, maxRetries: 5 })
    expect(strays).toEqual([])
  })

  const config: SessionConfig = {
    model: 'scripted',
    provider: { type: 'openai', baseUrl: `${origin}/v1` },
    workingDirectory: folder,
  }
  return { client, config, folder, script, toolResults }
}

/** A loopback port that was free a moment ago. */
export async function freePort(): Promise<number> {
  const server = createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}
