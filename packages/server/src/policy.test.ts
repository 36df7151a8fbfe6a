import { createWorkspace } from '@callgate/core/workspace'
import { expect, it } from 'vitest'
import { callIn, recorder, startInstance, turnOf, until } from './test-support/harness.js'
import { describeStores } from './test-support/stores.js'

describeStores('grants and policy', (emptyStore) => {
  const write = recorder('write').tool
  const outcome = async (chat: { submit: any; getCalls: any }): Promise<string> => {
    await chat.submit(turnOf(['write', {}]))
    return until(async () => /^(pending|succeeded|denied)$/.exec((await chat.getCalls()).at(-1).status)?.[0])
  }

  it.each([
    ['always', { chat: 'succeeded', 'owner-2': 'succeeded', other: 'pending' }],
    ['session', { chat: 'succeeded', 'owner-2': 'pending', other: 'pending' }],
  ] as const)('keeps a grant for %s with its person, across a restart', async (scope, expected) => {
    const store = await emptyStore()
    const configure = (id: string) => ({ owner: id === 'other' ? 'other' : 'owner', tools: [write] })
    const a = await startInstance(store, {}, { configure })
    const client = a.connect()
    await a.chat.submit(turnOf(['write', {}]))
    await client.respond((await callIn(client, 'pending')).key, { action: 'allow', scope })
    await until(() => client.store.getState().grants.some((grant) => grant.who === 'owner'))
    await a.server.close()

    const { server } = await startInstance(store, {}, { configure })
    for (const [id, status] of Object.entries(expected))
      expect(await outcome(server.conversation(id))).toBe(status)
  })

  it("keeps a workspace's grant across tools and a restart, until it is revoked", async () => {
    const store = await emptyStore()
    const tools = [
      { ...write, kind: 'write' },
      { ...recorder('shell').tool, kind: 'shell' },
    ]
    const settings = { tools, workspace: createWorkspace({ root: '/srv/app' }) }
    const a = await startInstance(store, settings)
    const client = a.connect()
    await a.chat.submit(turnOf(['shell', { command: 'mkdir src' }]))
    const { key, touches, suggestions } = await callIn(client, 'pending')
    expect(touches).toEqual([{ effect: 'write', target: 'src' }])
    const [rule] = suggestions![0]!.rules
    await client.respond(key, { action: 'allow', scope: 'always', rule })
    await callIn(client, 'succeeded')
    await a.server.close()

    const b = await startInstance(store, settings)
    expect(await b.chat.run({ name: 'write', args: { path: 'src/a' } })).toMatchObject({
      status: 'succeeded',
    })
    const again = b.connect()
    expect(await again.revoke(rule!)).toEqual({ accepted: true })
    await b.chat.submit(turnOf(['write', { path: 'src/b' }]))
    await callIn(again, 'pending', 2)
  })

  it(`settles the open questions in the owner's other conversations with a new standing choice`, async () => {
    const store = await emptyStore()
    const [a, b] = [
      await startInstance(store, { tools: [write] }),
      await startInstance(store, { tools: [write] }),
    ]
    const waiting = b.server.conversation('second').run({ name: 'write' })
    await callIn(b.server.conversation('second'), 'pending')
    await a.connect().setMode('write', 'disabled')
    expect(await waiting).toMatchObject({ status: 'denied' })
  })

  it('settles a question with a grant that was made while its conversation was not in memory', async () => {
    const store = await emptyStore()
    const a = await startInstance(store, { tools: [write] })
    expect(await outcome(a.server.conversation('second'))).toBe('pending')
    await a.server.close()
    const b = await startInstance(store, { tools: [write] })
    await b.connect().setMode('write', 'always-allow')
    expect(await b.server.conversation('second').settled()).toMatchObject([{ status: 'succeeded' }])
  })

  it('heeds a revocation at the next decision, though its notice was lost', async () => {
    const store = await emptyStore()
    const a = await startInstance(store, { tools: [write] })
    const b = await startInstance(store, { tools: [write] }, { leaseMs: 600_000 })
    b.link.deaf = true
    await b.connect().setMode('write', 'always-allow')
    await a.connect().setMode('write', null)
    expect(await outcome(b.chat)).toBe('pending')
  })

  it('lets a guest answer once and no more, and shows them no grants', async () => {
    const { chat, connect } = await startInstance(await emptyStore(), { tools: [write] })
    const rule = { action: 'allow', tool: 'write' } as const
    await connect().setMode('read', 'always-allow')
    await chat.submit(turnOf(['write', {}]))
    const guest = connect('guest')
    const { key, scopes } = await callIn(guest, 'pending')

    expect(scopes).toEqual(['once'])
    expect(guest.store.getState().grants).toEqual([])
    // A lock would tell the guest that the host has disabled the tool.
    expect(guest.store.getState().tools.filter((tool) => tool.lock)).toEqual([])
    for (const refused of [
      guest.respond(key, { action: 'allow', scope: 'always' }),
      guest.respond(key, { action: 'deny', scope: 'session' }),
      guest.setMode('write', 'always-allow'),
      guest.revoke(rule),
    ]) {
      expect(await refused).toMatchObject({ accepted: false, code: 'locked' })
    }
    expect(await guest.respond(key, { action: 'allow', rule })).toEqual({ accepted: true })
    expect(await outcome(chat)).toBe('pending')
  })

  it('lets a viewer do nothing, and offers them nothing', async () => {
    const { chat, connect, post } = await startInstance(await emptyStore(), { tools: [write] })
    await chat.submit(turnOf(['write', {}]))
    const viewer = connect('viewer')
    const call = await callIn(viewer, 'pending')

    expect(call).toMatchObject({ scopes: [], editable: false, stoppable: false })
    expect(await viewer.respond(call.key, { action: 'allow' })).toMatchObject({ code: 'locked' })
    expect(await post({ type: 'cancel' }, 'viewer')).toMatchObject({ status: 403 })
    expect(await chat.getCalls()).toMatchObject([{ status: 'pending' }])
  })

  it('enforces managed policy whatever a client sends', async () => {
    const wipe = recorder('wipe')
    const managed = { ask: ['write'], deny: ['wipe'] }
    const { chat, connect } = await startInstance(await emptyStore(), { tools: [write, wipe.tool], managed })
    const client = connect()
    await client.setMode(null, 'always-allow')
    await chat.submit(turnOf(['write', {}], ['wipe', {}]))
    const [asked, denied] = [await callIn(client, 'pending'), await callIn(client, 'denied', 1)]
    const sure = { action: 'allow', acknowledged: true } as const

    expect(await client.setMode('write', 'always-allow', sure)).toMatchObject({ code: 'locked' })
    expect(await client.setMode('wipe', 'confirm')).toMatchObject({ code: 'locked' })
    expect(await client.respond(asked.key, { ...sure, scope: 'always' })).toMatchObject({ code: 'locked' })
    expect(await client.respond(denied.key, sure)).toMatchObject({ code: 'stale' })
    expect(wipe.runs).toEqual([])
  })

  it('needs the acknowledgement on every road to a standing allow for a dangerous tool', async () => {
    const tools = [write, recorder('shell', { confirmAlwaysAllow: true }).tool]
    const { chat, connect } = await startInstance(await emptyStore(), { tools })
    const client = connect()
    await chat.submit(turnOf(['shell', {}], ['write', {}]))
    const [shell, other] = [await callIn(client, 'pending'), await callIn(client, 'pending', 1)]
    const always = { action: 'allow', scope: 'always' } as const

    expect(await client.respond(shell.key, always)).toMatchObject({ code: 'needs-acknowledgement' })
    expect(await client.setMode('shell', 'always-allow')).toMatchObject({ code: 'needs-acknowledgement' })
    expect(
      await client.respond(other.key, { ...always, rule: { action: 'allow', tool: 'shell' } }),
    ).toMatchObject({
      code: 'invalid',
    })
    expect(await client.respond(shell.key, { ...always, acknowledged: true })).toEqual({ accepted: true })
  })

  it('revokes a rule', async () => {
    const { chat, connect } = await startInstance(await emptyStore(), { tools: [write] })
    const client = connect()
    const rule = { action: 'allow', tool: 'write' } as const
    await chat.submit(turnOf(['write', {}]))
    await client.respond((await callIn(client, 'pending')).key, { action: 'allow', scope: 'always', rule })
    expect(await outcome(chat)).toBe('succeeded')
    expect(await client.revoke(rule)).toEqual({ accepted: true })
    expect(await outcome(chat)).toBe('pending')
  })
})
