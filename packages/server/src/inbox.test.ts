import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import type { RemoteInbox } from './client/index.js'
import type { AskedQuestion, GateServer, GateServerOptions } from './index.js'
import {
  authorize,
  callIn,
  INBOX_URL,
  overhear,
  recorder,
  startInstance,
  turnOf,
  until,
} from './test-support/harness.js'
import { describeStores } from './test-support/stores.js'

const personOf = (request: Request): string => request.headers.get('x-person')!
const inbox: GateServerOptions['inbox'] = (request) => ({ person: personOf(request), from: 'all' })
const settings = { tools: [recorder('write').tool] }

async function ask(server: GateServer, id: string, ...names: (string | number)[]): Promise<void> {
  const chat = server.conversation(id)
  await chat.submit(turnOf(...names.map((name): [string, object] => ['write', { name }])))
  await until(async () => (await chat.getCalls()).every(({ status }) => status !== 'deciding'))
}

const namesIn = (box: RemoteInbox): unknown[] =>
  box.getState().questions.map(({ gate, key }) => (gate.store.getState().calls[key]!.args as any).name)
const shows = (box: RemoteInbox, names: unknown[]) =>
  expect.poll(() => namesIn(box), { timeout: 30_000 }).toEqual(names)

describeStores('open questions', (emptyStore) => {
  describe('an inbox', () => {
    it.each([
      [undefined, 403],
      [() => undefined, 403],
      [() => ({ person: 'owner' }), 500],
      [() => ({ person: 'owner', from: {} }), 500],
      [() => Promise.reject(new Error('secret')), 500],
    ])('is closed when its rule is %s', async (rule, status) => {
      const { server } = await startInstance(await emptyStore(), settings, { inbox: rule as never })
      const response = await server.inboxHandler(new Request(INBOX_URL, { headers: { 'x-person': 'owner' } }))
      expect([response.status, /secret/.test(await response.text())]).toEqual([status, false])
    })

    it('holds the questions that authorize lets its person see, oldest first, from any instance', async () => {
      const store = await emptyStore()
      const options: Partial<GateServerOptions> = {
        inbox,
        authorize(request, id) {
          if (id === 'broken') throw new Error('No such ticket.')
          if (id !== 'private')
            return {
              ...authorize(request)!,
              title: id.toUpperCase(),
              access: id === 'watched' ? 'view' : 'answer',
            }
          return undefined
        },
      }
      const [a, b] = [await startInstance(store, settings), await startInstance(store, settings, options)]
      for (const id of ['z', 'private', 'broken', 'watched']) await ask(a.server, id, id)
      const line = overhear(b.server.inboxHandler)
      const box = b.connectInbox('guest', { fetch: line.fetch })
      await shows(box, ['z', 'watched'])
      await ask(a.server, 'a', 'a')
      await shows(box, ['z', 'watched', 'a'])

      const [first, watched] = box.getState().questions
      expect(first).toMatchObject({ conversation: 'z', title: 'Z' })
      expect([first!.gate.getCalls()[0]!.scopes, watched!.gate.getCalls()[0]!.actions]).toEqual([
        ['once'],
        [],
      ])
      expect(await watched!.gate.respond(watched!.key, { action: 'allow' })).toMatchObject({ code: 'locked' })
      expect(await first!.gate.respond(first!.key, { action: 'allow' })).toEqual({ accepted: true })
      expect((await callIn(a.server.conversation('z'), 'succeeded')).decision).toMatchObject({
        whoId: 'guest',
      })
      await store.deleteConversation('a')
      await shows(box, ['watched'])
      expect([/private|broken/.test(line.heard), b.errors.length]).toEqual([false, 1])
    })

    it('looks only at the owners and conversations that its rule names, and loads none of them', async () => {
      const store = await emptyStore()
      const a = await startInstance(
        store,
        {},
        { configure: (id) => ({ ...settings, owner: id.split('-')[0]! }) },
      )
      for (const id of ['other-1', 'owner-1', 'other-2', 'owner-2']) await ask(a.server, id, id)
      const from = { owners: ['owner'], conversations: ['other-2', 'owner-1'] }
      const configure = () => Promise.reject(new Error('Loaded.'))
      const b = await startInstance(store, {}, { configure, inbox: () => ({ person: 'owner', from }) })
      await shows(b.connectInbox(), ['owner-1', 'other-2', 'owner-2'])
      expect(b.errors).toEqual([])
    })

    it(`is not listed again for the questions of other owners`, async () => {
      const configure = (id: string) => ({ ...settings, owner: id })
      const { server, connectInbox, link } = await startInstance(
        await emptyStore(),
        {},
        {
          configure,
          inbox: () => ({ person: 'owner', from: { owners: ['owner'] } }),
        },
      )
      const box = connectInbox()
      await until(() => box.getState().connection === 'online')
      const counts = { listings: 0, sweeps: 0 }
      link.refuses = (sql) => {
        if (sql.includes('"changedAt"')) counts.listings++
        if (sql.includes('deadline <=')) counts.sweeps++
        return false
      }
      for (const name of [1, 2, 3, 4, 5, 6]) await ask(server, 'other', name).then(() => sleep(110))
      // One sweep may have been under way.
      expect(counts.listings).toBeLessThanOrEqual(counts.sweeps + 1)
      await ask(server, 'owner', 'own')
      await shows(box, ['own'])
    })

    it('comes a page at a time up to its limit, and fills up again as questions are answered', async () => {
      const { server, connectInbox } = await startInstance(await emptyStore(), settings, {
        inbox,
        limits: { inboxQuestions: 60 },
      })
      const numbers = Array.from({ length: 61 }, (_, n) => n)
      await ask(server, 'chat', ...numbers)
      const line = overhear(server.inboxHandler)
      const box = connectInbox('owner', { fetch: line.fetch })
      const connections = new Set<string>()
      box.subscribe(() => connections.add(box.getState().connection))
      await shows(box, numbers.slice(0, 50))
      expect(box.getState()).toMatchObject({ more: true, canLoadMore: true })

      box.loadMore()
      await shows(box, numbers.slice(0, 60))
      expect(box.getState()).toMatchObject({ more: true, canLoadMore: false })
      const { gate, key } = box.getState().questions[0]!
      await gate.respond(key, { action: 'deny' })
      await shows(box, numbers.slice(1))
      expect([box.getState().more, [...connections], line.heard.match(/"stamp"/g)!.length]).toEqual([
        false,
        ['online'],
        61,
      ])
    })

    it('resumes on another instance with only what it missed, or afresh if its access has changed', async () => {
      const store = await emptyStore()
      let title = 'Before'
      const options = { inbox, authorize: (request: Request) => ({ ...authorize(request)!, title }) }
      const [a, b] = [
        await startInstance(store, settings, options),
        await startInstance(store, settings, options),
      ]
      await ask(a.server, 'chat', 'KEPT', 'ANSWERED')
      const line = overhear(a.server.inboxHandler)
      const box = a.connectInbox('owner', { fetch: line.fetch })
      await shows(box, ['KEPT', 'ANSWERED'])

      line.handler = () => Promise.reject(new TypeError('Failed to fetch'))
      line.cut()
      await until(() => box.getState().questions[0]!.gate.store.getState().connection === 'offline')
      await a.chat.cancel((await a.chat.getCalls())[1]!.key)
      await ask(a.server, 'other', 'MISSED')
      Object.assign(line, { heard: '', handler: b.server.inboxHandler })
      await shows(box, ['KEPT', 'MISSED'])
      expect(line.heard).not.toContain('KEPT')

      title = 'After'
      line.cut()
      await until(() => box.getState().questions[0]!.title === 'After')
    })

    it('learns of a question whose notice was lost, however large its arguments', async () => {
      const store = await emptyStore()
      const [a, b] = [await startInstance(store, settings), await startInstance(store, settings, { inbox })]
      const box = b.connectInbox()
      await until(() => box.getState().connection === 'online')
      b.link.deaf = true
      await ask(a.server, 'chat', 'x'.repeat(400_000), 'small')
      await until(() => namesIn(box).length === 2)
      expect(namesIn(box).map((name) => (name as string).length)).toEqual([400_000, 5])
    })
  })

  describe('onQuestion', () => {
    it('hears once of each question, on one instance, and not of a draft or a call that needs nobody', async () => {
      const store = await emptyStore()
      const told: AskedQuestion[] = []
      const options = { onQuestion: (question: AskedQuestion) => told.push(question) }
      const tools = [...settings.tools, recorder('read').tool]
      const [a] = [
        await startInstance(store, { tools, modes: { read: 'always-allow' } }, options),
        await startInstance(store, { tools }, options),
      ]
      await a.chat.run({ name: 'read' })
      await ask(a.server, 'chat', 'first')
      await a.chat.setDraft((await until(() => told[0])).call.key, '{"name":')
      await ask(a.server, 'other', 'second')
      await until(() => told[1])
      expect(told).toMatchObject([
        { conversation: 'chat', call: { status: 'pending', args: { name: 'first' } } },
        { conversation: 'other' },
      ])
    })

    it('is called again when it never returns', async () => {
      const { setTimeout: later } = globalThis
      const hurried = (task: () => void, ms: number) => later(task, ms === 120_000 ? 1 : ms)
      const spy = vi.spyOn(globalThis, 'setTimeout').mockImplementation(hurried as never)
      onTestFinished(() => spy.mockRestore())
      const ids: string[] = []
      const onQuestion = ({ id }: AskedQuestion) => ids.push(id) === 1 && new Promise(() => {})
      const { server, errors } = await startInstance(await emptyStore(), settings, { onQuestion })
      await ask(server, 'chat', 'first')
      await until(() => ids[1])
      expect([ids[1], errors]).toMatchObject([ids[0], [{ message: expect.stringMatching(/did not return/) }]])
    })

    it('is called again, with the same id, when it throws and when its instance dies', async () => {
      const store = await emptyStore()
      const ids: string[] = []
      const hangs = ({ id }: AskedQuestion) =>
        ids.push(id) === 1 ? Promise.reject(new Error('No mail today.')) : new Promise(() => {})
      const a = await startInstance(store, settings, { onQuestion: hangs, leaseMs: 1000 })
      await ask(a.server, 'chat', 'first')
      await until(() => ids[1])
      a.link.down = true
      await startInstance(store, settings, { onQuestion: ({ id }) => ids.push(id), leaseMs: 1000 })
      await until(() => ids[2])
      expect(ids).toEqual([ids[0], ids[0], ids[0]])
    })
  })
})
