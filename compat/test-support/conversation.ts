import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Call, Gate } from '@callgate/core'
import { expect, onTestFinished } from 'vitest'
import { connectGate } from '../../packages/server/src/client/index.js'
import { createGateServer, pgliteStore } from '../../packages/server/src/index.js'

/** A gate server's conversation for the agent, and the client with which a browser answers it. */
export async function startConversation() {
  const data = mkdtempSync(join(tmpdir(), 'callgate-store-'))
  const server = createGateServer({
    store: pgliteStore(data),
    authorize: () => ({ person: 'owner', name: 'The owner', access: 'answer' }),
    configure: () => ({ owner: 'owner', tools: [] }),
  })
  await server.start()
  const browser = connectGate({
    url: 'http://localhost/gate/chat-1',
    fetch: (url: string | URL | Request, init?: RequestInit) => server.handler(new Request(url, init)),
  })
  onTestFinished(async () => {
    browser.close()
    await server.close()
    rmSync(data, { recursive: true })
  })
  return { conversation: server.conversation('chat-1'), browser }
}

/** Waits until the calls have these statuses. */
export async function shows(gate: Pick<Gate, 'getCalls'>, ...statuses: Call['status'][]): Promise<Call[]> {
  await expect.poll(() => gate.getCalls().map(({ status }) => status)).toEqual(statuses)
  return gate.getCalls()
}
