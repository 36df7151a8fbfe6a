import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { copilotPermissions } from '@callgate/adapters/copilot'
import { expect, onTestFinished, test } from 'vitest'
import { createGateServer, pgliteStore } from '../../packages/server/src/index.js'
import { startRuntime } from './test-support/runtime.js'

test("a gate server's conversation stands in for the gate", async () => {
  const data = mkdtempSync(join(tmpdir(), 'callgate-store-'))
  const server = createGateServer({
    store: pgliteStore(data),
    authorize: () => undefined,
    configure: () => ({ owner: 'owner', tools: [] }),
  })
  onTestFinished(() => server.close().then(() => rmSync(data, { recursive: true })))
  await server.start()
  const { client, config, script, folder } = await startRuntime()

  const conversation = server.conversation('chat-1')
  const session = await client.createSession({ ...config, ...copilotPermissions(conversation) })

  script.push(['bash', { command: 'echo ran | tee -a log', description: 'Run it' }])
  const reply = session.sendAndWait({ prompt: 'Go on.' })
  await expect.poll(conversation.getCalls).toMatchObject([{ status: 'pending' }])
  const [call] = await conversation.getCalls()
  await conversation.respond(call!.key, { action: 'allow' })
  await reply

  expect(readFileSync(join(folder, 'log'), 'utf8')).toBe('ran\n')
  await expect
    .poll(conversation.getCalls)
    .toMatchObject([{ status: 'succeeded', result: expect.stringContaining('ran') }])
})
