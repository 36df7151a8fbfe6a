// first-client/ is the client of version 0.2.0, unchanged: what a page that was open during an upgrade still runs.
import type { Call, Tool } from '@callgate/core'
import { expect, it, onTestFinished } from 'vitest'
import type { GateServer } from '../src/index.js'
import {
  callIn,
  CHAT_URL,
  openStream,
  overhear,
  recorder,
  startInstance,
  turnOf,
  until,
} from '../src/test-support/harness.js'
import { describeStores } from '../src/test-support/stores.js'
import { connectGate } from './first-client/client/connect-gate.js'

function connect(server: GateServer, person: string, line = overhear(server.handler)) {
  const client = connectGate({ url: CHAT_URL, headers: { 'x-person': person }, fetch: line.fetch })
  onTestFinished(client.close)
  return client
}

describeStores('the released client', (emptyStore) => {
  it('streams, edits, makes and revokes choices, completes and stops', async () => {
    const { tool, runs } = recorder('write')
    const { server, chat } = await startInstance(await emptyStore(), { tools: [tool, { name: 'question' }] })
    const client = connect(server, 'owner')
    const stream = openStream()
    const turn = chat.ingest(stream.events)
    stream.send({ type: 'start', ref: '0', name: 'write' }, { type: 'delta', ref: '0', text: '{"path":"a' })
    await expect.poll(() => client.getCalls()[0]?.args, { timeout: 30_000 }).toEqual({ path: 'a' })
    stream.send({ type: 'delta', ref: '0', text: '"}' }, { type: 'end', ref: '0' })
    stream.end()

    const rule = { action: 'allow', tool: 'write' } as const
    const { key } = await callIn(client, 'pending')
    const receipts = [
      await client.respond(key, { action: 'allow', args: { path: 'b' }, scope: 'always', rule }),
    ]
    await turn
    receipts.push(await client.revoke(rule), await client.setMode('question', 'always-allow'))
    await chat.submit(turnOf(['question', {}], ['write', {}]))
    receipts.push(await client.complete((await callIn(client, 'running', 1)).key, 'Blue'))
    await callIn(client, 'pending', 2)
    await client.cancel()
    await callIn(client, 'cancelled', 2)
    expect([receipts, runs]).toEqual([receipts.map(() => ({ accepted: true })), ['{"path":"b"}']])
  })

  it('gets all of a long conversation in order, large results too, though it is cut off halfway', async () => {
    const store = await emptyStore()
    const echo: Tool = { name: 'echo', handler: (text) => 'x'.repeat(JSON.parse(text).size) }
    const settings = { tools: [echo], defaultMode: 'always-allow' } as const
    const sizes = Array.from({ length: 60 }, (_, n): [string, object] => [
      'echo',
      { size: n % 20 ? 10 : 300_000 },
    ])
    const stored = await (await startInstance(store, settings)).chat.ingest(turnOf(...sizes))
    const { server } = await startInstance(store, settings)
    let cuts = 0
    const line = overhear(server.handler, (heard) => heard.length > 500_000 && cuts++ === 0 && line.cut())
    const client = connect(server, 'viewer', line)

    await callIn(client, 'succeeded', 59)
    const outline = (calls: Call[]) =>
      calls.map(({ key, args, result }) => [key, args, (result as string).length])
    expect([outline(client.getCalls()), line.heard.match(/"reset"/g)!.length]).toEqual([outline(stored), 1])
  })

  it('gives one of two approvals', async () => {
    const { tool, runs } = recorder('refund', { checkAutoAction: () => ({ action: 'ask', approvers: 2 }) })
    const { server, chat } = await startInstance(await emptyStore(), { tools: [tool] })
    const [first, second] = [connect(server, 'owner'), connect(server, 'guest')]
    const running = chat.run({ name: 'refund' })
    const { key } = await callIn(first, 'pending')
    await first.respond(key, { action: 'allow' })
    await first.respond(key, { action: 'allow' })
    await until(() => second.getCalls()[0]?.approvals)
    expect(runs).toEqual([])
    await second.respond(key, { action: 'allow' })
    expect(await running).toMatchObject({ status: 'succeeded' })
  })
})
