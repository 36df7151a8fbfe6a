import { defineTool, type Call, type Tool } from '@callgate/core'
import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import type { GateServerOptions } from '../index.js'
import { callIn, overhear, recorder, startInstance, turnOf, until } from '../test-support/harness.js'
import { describeStores } from '../test-support/stores.js'

function refunds() {
  const runs: number[] = []
  const tool = defineTool({
    name: 'refund',
    input: z.object({ euros: z.number() }),
    describe: ({ euros }) => `Refund €${euros}`,
    policy: ({ euros }) => (euros > 1000 ? { action: 'ask', approvers: 2 } : undefined),
    execute: ({ euros }) => runs.push(euros),
  })
  return { runs, settings: { tools: [tool] } }
}
const refund = (euros: number) => turnOf(['refund', { euros }])
const eurosOf = (call: Call): number => (call.args as { euros: number }).euros
const ALLOW = { action: 'allow' } as const

describeStores('several people', (emptyStore) => {
  describe('two approvers', () => {
    it('must be different people, whatever a client says, across instances and a restart', async () => {
      const store = await emptyStore()
      const { runs, settings } = refunds()
      const a = await startInstance(store, settings)
      await a.chat.submit(refund(2000))
      const first = a.connect('agent', { headers: { 'x-person': 'agent', 'x-name': 'Agent' } })
      const { key, revision } = await callIn(first, 'pending')
      expect(await first.respond(key, ALLOW)).toEqual({ accepted: true })
      await a.server.close()

      const b = await startInstance(store, settings)
      const approved = { approvers: 2, approvals: [{ id: 'agent', who: 'Agent' }] }
      expect(await callIn(b.connect('agent'), 'pending')).toMatchObject({ ...approved, actions: ['deny'] })
      const forged = { ...ALLOW, revision, who: 'Manager', whoId: 'manager' }
      await b.post({ type: 'respond', key, answer: forged }, 'agent')
      expect([await b.chat.getCalls(), runs]).toMatchObject([[{ status: 'pending', ...approved }], []])

      expect(await b.post({ type: 'respond', key, answer: { ...ALLOW, revision } }, 'manager')).toMatchObject(
        {
          accepted: true,
        },
      )
      expect((await callIn(b.chat, 'succeeded')).decision).toMatchObject({ whoId: 'manager' })
      expect(runs).toEqual([2000])
    })

    it('both count when they answer at the same moment on two instances, and one person twice does not', async () => {
      const store = await emptyStore()
      const { runs, settings } = refunds()
      const [a, b] = [await startInstance(store, settings), await startInstance(store, settings)]
      for (const [index, second] of ['manager', 'agent'].entries()) {
        await a.chat.submit(refund(2000 + index))
        const { key, revision } = await callIn(b.chat, 'pending', index)
        a.link.deaf = b.link.deaf = true
        const command = { type: 'respond', key, answer: { ...ALLOW, revision } }
        await Promise.all([a.post(command, 'agent'), b.post(command, second)])
      }
      await callIn(a.chat, 'succeeded')
      expect([(await a.chat.getCalls())[1], runs]).toMatchObject([
        { status: 'pending', approvals: [{ id: 'agent' }] },
        [2000],
      ])
    })

    it('are ended by one denial, and start again after an edit', async () => {
      const { runs, settings } = refunds()
      const { chat, connect } = await startInstance(await emptyStore(), settings)
      const [agent, manager] = [connect('agent'), connect('manager')]
      await chat.submit(refund(2000))
      const { key } = await callIn(agent, 'pending')
      await callIn(manager, 'pending')
      await agent.respond(key, ALLOW)
      await manager.respond(key, { ...ALLOW, args: { euros: 9000 } })
      const edited = await until(() =>
        agent.getCalls().find((call) => call.status === 'pending' && eurosOf(call) === 9000),
      )
      expect(edited.approvals?.map(({ id }) => id) ?? []).not.toContain('agent')
      await agent.respond(key, { action: 'deny' })
      await callIn(chat, 'denied')
      expect(runs).toEqual([])
    })
  })

  describe('canAnswer', () => {
    /** Anyone may deny, or allow up to €100 once. */
    const canAnswer: GateServerOptions['canAnswer'] = async ({ person, call, answer }) =>
      person === 'manager' || answer.action === 'deny' || (eurosOf(call) <= 100 && !answer.scope)

    it('decides whose answer counts, and each person is offered only what would count', async () => {
      const { runs, settings } = refunds()
      const { chat, connect } = await startInstance(await emptyStore(), settings, { canAnswer })
      const [owner, manager] = [connect(), connect('manager')]
      await chat.submit(turnOf(['refund', { euros: 500 }], ['refund', { euros: 50 }]))
      const [large, small] = [await callIn(owner, 'pending'), await callIn(owner, 'pending', 1)]

      expect(large).toMatchObject({ actions: ['deny'], editable: false, scopes: ['once'] })
      expect([small.actions, small.scopes, (await callIn(manager, 'pending')).actions]).toEqual([
        undefined,
        ['once'],
        undefined,
      ])
      for (const refused of [
        owner.respond(large.key, ALLOW),
        owner.respond(large.key, { ...ALLOW, args: { euros: 5 } }),
        owner.setDraft(large.key, '{}'),
        owner.respond(small.key, { ...ALLOW, scope: 'always' }),
        owner.respond(small.key, { ...ALLOW, args: { euros: 500 } }),
        owner.respond(small.key, { ...ALLOW, args: '{"euros":500}' }),
      ]) {
        expect(await refused).toMatchObject({ accepted: false, code: 'locked' })
      }
      await Promise.all([manager.respond(large.key, ALLOW), owner.respond(small.key, ALLOW)])
      await chat.settled()
      expect(runs).toEqual([500, 50])
    })

    it('cannot be got round with a standing allow, made before the call or after it', async () => {
      const { runs, settings } = refunds()
      const tools = [...settings.tools, recorder('read').tool]
      const { chat, connect } = await startInstance(
        await emptyStore(),
        { tools, modes: { read: 'always-allow' } },
        { canAnswer: ({ call }) => eurosOf(call) <= 100 },
      )
      await chat.submit(refund(500))
      await callIn(chat, 'pending')
      await connect().setMode('refund', 'always-allow')
      await chat.submit(refund(600))
      await callIn(chat, 'pending', 1)
      await chat.run({ name: 'refund', args: { euros: 50 } })
      expect(await chat.run({ name: 'read' })).toMatchObject({ status: 'succeeded' })
      expect(runs).toEqual([50])
    })

    it.each([null, 'refund'])(
      'cannot have a scope that it refuses got round with the mode for %s',
      async (id) => {
        const { runs, settings } = refunds()
        const { chat, connect } = await startInstance(await emptyStore(), settings, {
          canAnswer: ({ answer }) => answer.scope !== 'always',
        })
        const owner = connect()
        await chat.submit(refund(1))
        await owner.respond((await callIn(owner, 'pending')).key, { ...ALLOW, scope: 'session' })
        await chat.settled()
        await chat.run({ name: 'refund', args: { euros: 2 } })
        await owner.setMode('refund', null)
        await owner.setMode(id, 'always-allow')
        await chat.submit(refund(3))
        await callIn(chat, 'pending', 2)
        expect(runs).toEqual([1, 2])
      },
    )

    it('judges an edit as it would be stored, with the approvers that it needs', async () => {
      const { runs, settings } = refunds()
      const { chat, post } = await startInstance(await emptyStore(), settings, {
        canAnswer: ({ person, call }) => !call.approvers || person === 'manager',
      })
      await chat.submit(refund(50))
      const { key, revision } = await callIn(chat, 'pending')
      const edit = (euros: unknown) =>
        post({ type: 'respond', key, answer: { ...ALLOW, revision, args: { euros } } })
      expect([(await edit(5000)).code, (await edit('all')).code]).toEqual(['locked', 'invalid'])
      expect(await chat.getCalls()).toMatchObject([{ revision }])
      await post({ type: 'respond', key, answer: { ...ALLOW, revision } })
      await chat.settled()
      expect(runs).toEqual([50])
    })

    it.each(['one instance', 'two instances'])(
      'is asked again when another approval gets in first, on %s',
      async (where) => {
        const store = await emptyStore()
        const { runs, settings } = refunds()
        /** One of the two must be the manager. */
        const options: Partial<GateServerOptions> = {
          canAnswer: ({ person, call }) =>
            (call.approvals ?? []).every(({ id }) => [id, person].includes('manager')),
        }
        const a = await startInstance(store, settings, options)
        const b = where === 'one instance' ? a : await startInstance(store, settings, options)
        await a.chat.submit(refund(2000))
        const { key, revision } = await callIn(a.chat, 'pending')
        await callIn(b.chat, 'pending')
        a.link.deaf = b.link.deaf = true
        const command = { type: 'respond', key, answer: { ...ALLOW, revision } }
        const receipts = await Promise.all([a.post(command, 'agent'), b.post(command, 'owner')])
        expect([receipts.map(({ code }) => code).sort(), runs]).toEqual([['locked', undefined], []])
        await b.post(command, 'manager')
        expect((await callIn(a.chat, 'succeeded')).approvals).toHaveLength(2)
      },
    )

    it.each([[() => Promise.reject(new Error('secret'))], [() => 'yes'], [() => undefined]])(
      'permits nothing when it is %s',
      async (broken) => {
        const { runs, settings } = refunds()
        const { chat, connect } = await startInstance(await emptyStore(), settings, {
          canAnswer: broken as never,
        })
        const client = connect()
        await chat.submit(refund(50))
        const call = await callIn(client, 'pending')
        const receipt = await client.respond(call.key, ALLOW)
        expect([call.actions, call.scopes, receipt.accepted, runs]).toEqual([[], [], false, []])
        expect(receipt.reason).not.toMatch(/secret/)
      },
    )
  })

  describe(`the owner's grants`, () => {
    it.each(['guest', 'viewer'])('reach no %s, by any road', async (person) => {
      const hostRule = { action: 'allow', tool: 'write', match: { path: { equals: 'open' } } } as const
      const settings = { tools: [recorder('write').tool, recorder('read').tool], rules: [hostRule] }
      const { server, chat, connect } = await startInstance(await emptyStore(), settings)
      const elsewhere = connect('owner', { url: 'http://localhost/gate/private' })
      await server.conversation('private').submit(turnOf(['write', { path: '/merger/plan' }]))
      const rule = { action: 'allow', tool: 'write', match: { path: { path: '/merger' } } } as const
      const other = { action: 'allow', tool: 'write', match: { unused: { equals: 1 } } } as const
      await elsewhere.respond((await callIn(elsewhere, 'pending')).key, {
        ...ALLOW,
        scope: 'always',
        rule: [rule, other],
      })
      await elsewhere.setMode('payroll', 'always-allow')
      await elsewhere.setMode('read', 'disabled')

      const line = overhear(server.handler)
      const client = connect(person, { fetch: line.fetch })
      await chat.ingest(turnOf(['write', { path: '/merger/x' }], ['write', { path: 'open' }]))
      await elsewhere.setMode(null, 'always-allow')
      await chat.run({ name: 'write' })
      await callIn(client, 'succeeded', 2)

      expect(line.heard).not.toMatch(/payroll|"\/merger"|unused|always-allow|disabled/)
      expect(client.getCalls().map(({ decision }) => decision!.rules)).toEqual([
        undefined,
        [hostRule],
        undefined,
      ])
      expect(client.store.getState()).toMatchObject({ person, role: person })
      expect((await callIn(connect(), 'succeeded')).decision!.rules).toEqual([rule])
    })

    it('do not pass to the next owner with the conversation', async () => {
      const store = await emptyStore()
      const tools = [recorder('write').tool]
      async function takeOver(owner: string) {
        const { server, chat, connect } = await startInstance(store, { owner, tools })
        const elsewhere = connect(owner, { url: `http://localhost/gate/${owner}` })
        await server.conversation(owner).submit(turnOf(['write', { path: `/${owner}/a` }]))
        const rule = { action: 'allow', tool: 'write', match: { path: { path: `/${owner}` } } } as const
        await elsewhere.respond((await callIn(elsewhere, 'pending')).key, { ...ALLOW, scope: 'always', rule })
        const { key } = await chat.run({ name: 'write', args: { path: `/${owner}/b` } })
        const client = connect(owner)
        await until(() => client.store.getState().calls[key])
        await server.close()
        return { rule, shown: client.getCalls().map(({ decision }) => decision!.rules) }
      }
      await takeOver('first')
      const { rule, shown } = await takeOver('second')
      expect(shown).toEqual([undefined, [rule]])
    })
  })

  describe('the audit trail', () => {
    it('says who answered, what they saw and under which rule, by conversation and time', async () => {
      const store = await emptyStore()
      const { chat, connect, server } = await startInstance(store, refunds().settings)
      const [owner, manager] = [connect(), connect('manager')]
      const rule = { action: 'allow', tool: 'refund', match: { euros: { equals: 5 } } } as const
      await chat.submit(refund(2000))
      await owner.respond((await callIn(owner, 'pending')).key, ALLOW)
      await manager.respond((await callIn(manager, 'pending')).key, ALLOW)
      await chat.submit(refund(7))
      await owner.respond((await callIn(owner, 'pending', 1)).key, {
        ...ALLOW,
        args: { euros: 5 },
        scope: 'always',
        rule,
      })
      await server.conversation('other').run({ name: 'refund', args: { euros: 5 } })
      await owner.revoke(rule)

      const large = { summary: 'Refund €2000', argsText: '{"euros":2000}' }
      const trail = await store.audit({ conversation: 'chat' })
      expect(trail).toMatchObject([
        { type: 'approval', call: large, approval: { id: 'owner' } },
        { type: 'decision', call: large, decision: { action: 'allow', whoId: 'manager' } },
        {
          type: 'decision',
          call: { summary: 'Refund €7', editedArgsText: '{"euros":5}' },
          decision: { whoId: 'owner' },
        },
        { type: 'grant', person: 'owner', grant: { rule } },
        { type: 'revoke', person: 'owner', grant: { rule } },
      ])
      expect(await store.audit({ conversation: 'other' })).toMatchObject([
        { decision: { by: 'rule', rules: [rule] } },
      ])
      expect(await store.audit({ after: trail[0]!.id, limit: 2 })).toEqual(trail.slice(1, 3))
      expect(await store.audit({ from: new Date(trail[1]!.at), to: new Date(trail[2]!.at) })).toEqual([
        trail[1],
      ])
      await expect(store.audit({ from: 0 as never })).rejects.toThrow(/takes a date/)
    })

    it('holds no sensitive value that a decision repeats, and shows that one was edited', async () => {
      const store = await emptyStore()
      const { tool } = recorder('query', { fields: { key: { sensitive: true } } })
      const rule = { action: 'allow', tool: 'query', match: { key: { equals: 'SECRET-1' } } } as const
      const { chat, connect } = await startInstance(store, { tools: [tool], rules: [rule] })
      const owner = connect()
      await chat.run({ name: 'query', args: { key: 'SECRET-1' } })
      await chat.submit(turnOf(['query', { key: 'SECRET-2' }]))
      await owner.respond((await callIn(owner, 'pending', 1)).key, { ...ALLOW, args: { key: 'SECRET-3' } })
      await chat.settled()

      const trail = await store.audit()
      expect(trail).toMatchObject([
        { decision: { by: 'rule' } },
        { call: { editedArgsText: expect.any(String) } },
      ])
      expect(JSON.stringify(trail)).not.toMatch(/SECRET/)
    })

    it('says who replied to a prompt or completed a call, and not what they wrote', async () => {
      const store = await emptyStore()
      const prompt = { message: 'Which code?', schema: { type: 'object' } }
      const tools: Tool[] = [
        { name: 'running', handler: async (_, { ask }) => [await ask(prompt), await ask(prompt)].length },
        { name: 'asking', prompt: () => prompt },
        { name: 'outside' },
      ]
      const { chat, connect } = await startInstance(store, { tools, defaultMode: 'always-allow' })
      const [first, second] = [connect('first'), connect('second')]
      const accept = { action: 'accept', content: { code: 'PRIVATE' }, who: 'forged' } as const
      const nextPrompt = (after?: Call) =>
        until(() => first.getCalls().find((call) => call.prompt && call.prompt.id !== after?.prompt!.id))
      await chat.submit(turnOf(['running', {}], ['asking', {}], ['outside', {}]))

      const one = await nextPrompt()
      await until(() => second.getCalls()[0]?.prompt)
      await Promise.all([first.reply(one.key, accept), second.reply(one.key, accept)])
      const two = await nextPrompt(one)
      await chat.reply(two.key, { action: 'cancel' })
      await first.reply((await nextPrompt(two)).key, { action: 'decline' })
      await second.complete((await callIn(second, 'running', 2)).key, 'PRIVATE')

      const replies = (await store.audit()).flatMap((record) => (record.type === 'reply' ? record : []))
      expect(
        replies.map(({ call, prompt, action, who }) => [call.name, prompt?.message, action, who]),
      ).toEqual([
        ['running', prompt.message, 'accept', 'first'],
        ['running', prompt.message, 'cancel', undefined],
        ['asking', prompt.message, 'decline', 'first'],
        ['outside', undefined, 'accept', 'second'],
      ])
      expect(JSON.stringify(replies)).not.toMatch(/PRIVATE|forged/)
    })

    it('is stored with its decision or not at all, and once though the write is sent again', async () => {
      const store = await emptyStore()
      const database = await store.open()
      const { runs, settings } = refunds()
      const { chat, link } = await startInstance(store, settings)
      await chat.submit(refund(50))
      const { key } = await callIn(chat, 'pending')
      await database.script('alter table callgate_audit add constraint closed check (false)')
      const refused = await chat.respond(key, ALLOW)
      await database.script('alter table callgate_audit drop constraint closed')
      expect([refused.code, runs]).toEqual(['unavailable', []])

      let losses = 0
      link.losesReply = (_, params) => params.includes('"audit"') && losses++ === 0
      await until(async () => (await chat.respond(key, ALLOW).catch(() => undefined))?.accepted)
      await callIn(chat, 'succeeded')
      expect([losses > 0, (await store.audit()).length]).toEqual([true, 1])
    })

    it('outlives a removed group, and goes with its conversation unless it is kept', async () => {
      const store = await emptyStore()
      const { server } = await startInstance(store, { ...refunds().settings, defaultMode: 'always-allow' })
      const left = async (): Promise<string[]> =>
        (await store.audit()).map(({ conversation }) => conversation)
      const before = new Date(Date.now() + 86_400_000)
      const run = (id: string) =>
        server.conversation(id).run({ name: 'refund', args: { euros: 1 }, group: 'message' })
      for (const id of ['deleted', 'kept', 'pruned']) await run(id)
      await server.conversation('kept').remove({ group: 'message' })

      await store.deleteConversation('deleted')
      await store.deleteConversation('kept', { keepAudit: true })
      await store.prune({ before })
      await run('archived')
      await store.prune({ before, keepAudit: true })
      expect(await left()).toEqual(['kept', 'archived'])
      await store.deleteConversation('kept')
      expect([
        await store.pruneAudit({ before: new Date(0) }),
        await store.pruneAudit({ before }),
        await left(),
      ]).toEqual([0, 1, []])
    })
  })
})
