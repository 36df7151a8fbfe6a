import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import { expect, it, onTestFinished, vi } from 'vitest'
import { createGateServer, type Access } from '../index.js'
import { authorize, callIn, CHAT_URL, recorder, startInstance, turnOf } from '../test-support/harness.js'
import { describeStores } from '../test-support/stores.js'

const configure = () => ({ owner: 'owner' })
const OWNER = { 'x-person': 'owner' }
const JSON_POST = { ...OWNER, 'content-type': 'application/json' }
const CANCEL = '{"version":1,"type":"cancel"}'

it.each([
  [undefined, /needs authorize.*no open default/],
  [{ configure }, /needs authorize/],
  [{ authorize }, /needs configure/],
  [{ authorize, configure, maxBodyBytes: NaN }, /maxBodyBytes must be a number/],
  [{ authorize, configure, origins: ['*'] }, /exact origins/],
  [{ authorize, configure, store: 'folder' }, /pgliteStore\(folder\)/],
])('refuses to be created with %j', (options, message) => {
  expect(() => createGateServer(options as never)).toThrow(message)
})

describeStores('the handler', (emptyStore) => {
  async function withQuestion(options = {}) {
    const instance = await startInstance(await emptyStore(), { tools: [recorder('write').tool] }, options)
    await instance.chat.submit(turnOf(['write', {}]))
    await callIn(instance.chat, 'pending')
    const send = async (headers: Record<string, string>, body: BodyInit = CANCEL): Promise<number> =>
      (
        await instance.server.handler(
          new Request(CHAT_URL, { method: 'POST', headers, body, duplex: 'half' } as RequestInit),
        )
      ).status
    const status = async (): Promise<string> => (await instance.chat.getCalls())[0]!.status
    return { ...instance, send, status }
  }

  it('refuses forms and other origins, though they carry the credentials', async () => {
    const { send, status } = await withQuestion({ origins: ['https://app.example'] })
    for (const type of [
      'application/x-www-form-urlencoded',
      'multipart/form-data',
      'text/plain',
      'text/plain;application/json',
    ]) {
      expect(await send({ ...OWNER, 'content-type': type })).toBe(415)
    }
    for (const from of [
      { 'sec-fetch-site': 'cross-site' },
      { 'sec-fetch-site': 'same-site' },
      { origin: 'https://other.example' },
      { origin: 'null' },
    ]) {
      expect(await send({ ...JSON_POST, ...from } as never)).toBe(403)
    }
    expect(await status()).toBe('pending')

    for (const from of [
      { origin: 'http://localhost' },
      { 'sec-fetch-site': 'same-origin' },
      { origin: 'https://app.example', 'sec-fetch-site': 'cross-site' },
    ]) {
      expect(await send({ ...JSON_POST, ...from } as never)).toBe(200)
    }
    expect(await status()).toBe('cancelled')
  })

  it('takes a body at the limit, and stops reading one that passes it', async () => {
    const { send } = await withQuestion({ maxBodyBytes: 100 })
    const endless = new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(10)) })
    expect(await send(JSON_POST, endless)).toBe(413)
    for (const length of ['1', '101']) {
      expect(await send({ ...JSON_POST, 'content-length': length }, CANCEL.padEnd(101))).toBe(413)
    }
    expect(await send(JSON_POST, CANCEL.padEnd(101))).toBe(413)
    expect(await send(JSON_POST, `\uFEFF${CANCEL.padEnd(97)}`)).toBe(200)
  })

  it('closes the connection of a chunked body that it leaves unread, so that the next command arrives', async () => {
    const { server, status } = await withQuestion({ maxBodyBytes: 100 })
    const http = createServer(getRequestListener(server.handler, { overrideGlobalObjects: false }))
    await once(http.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => void http.close().closeAllConnections())
    const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}/chat`
    const send = (body: BodyInit): Promise<Response> =>
      fetch(url, { method: 'POST', headers: JSON_POST, body, duplex: 'half' } as RequestInit)

    const refused = await send(new Blob([CANCEL.padEnd(1000)]).stream())
    expect([refused.status, refused.headers.get('connection')]).toEqual([413, 'close'])
    expect([(await send(CANCEL)).status, await status()]).toEqual([200, 'cancelled'])
  })

  it('refuses a command that nests too deep to be stored', async () => {
    const { send, errors } = await withQuestion()
    const revoke = (depth: number): string =>
      `{"version":1,"type":"revoke","rule":{"action":"deny","tool":"write","match":{"a":{"equals":${'['.repeat(depth)}${']'.repeat(depth)}}}}}`
    expect([await send(JSON_POST, revoke(256)), await send(JSON_POST, revoke(50_000)), errors]).toEqual([
      200,
      400,
      [],
    ])
  })

  it('refuses malformed commands, and changes nothing', async () => {
    const { send, post, status, chat, errors } = await withQuestion()
    for (const body of ['', '{', 'null', '[]', '{"type":"cancel"}', '{"version":2,"type":"cancel"}']) {
      expect(await send(JSON_POST, body)).toBe(400)
    }
    const { key, revision } = (await chat.getCalls())[0]!
    for (const command of [
      { type: 'drop' },
      { type: 'cancel', key: null },
      { type: 'respond', key },
      { type: 'respond', key: '__proto__', answer: { action: 'allow', revision } },
      { type: 'respond', key, answer: { action: ['allow'], revision } },
      { type: 'respond', key, answer: { action: 'allow', scope: ['once'], revision } },
      { type: 'respond', key, answer: { action: 'allow', scope: 'always', rule: [], revision } },
      { type: 'complete', key, result: 'forged' },
      { type: 'setMode', toolId: 'write' },
      { type: 'setMode', toolId: 'write', mode: 'yes' },
      { type: 'revoke', rule: 1 },
    ]) {
      expect(await post(command), JSON.stringify(command)).toMatchObject({
        accepted: false,
        reason: expect.any(String),
      })
    }
    expect([await status(), errors]).toEqual(['pending', []])
  })

  it.each([
    [() => undefined, 403],
    [() => true, 500],
    [() => ({ person: 'owner' }), 500],
    [() => ({ person: '', access: 'answer' }), 500],
    [() => Promise.reject(new Error('secret')), 500],
  ])('lets nothing through when authorize is %s', async (authorize, expected) => {
    const { server, send, status } = await withQuestion({ authorize })
    const response = await server.handler(new Request(CHAT_URL))
    expect([response.status, await send(JSON_POST), await status()]).toEqual([expected, expected, 'pending'])
    expect(await response.text()).not.toMatch(/secret|write/)
  })

  it('keeps an answer from reaching a call in another conversation', async () => {
    const { chat, connect, status } = await withQuestion()
    const { key, revision } = (await chat.getCalls())[0]!
    const elsewhere = connect('owner', { url: `${CHAT_URL}-2` })
    expect(await elsewhere.respond(key, { action: 'allow', revision })).toMatchObject({ code: 'stale' })
    expect(await status()).toBe('pending')
  })

  it('reads the conversation from the last segment of the path', async () => {
    const asked: string[] = []
    const { server } = await startInstance(
      await emptyStore(),
      {},
      { authorize: (_, id) => void asked.push(id) },
    )
    const statusOf = async (path: string, method = 'GET') =>
      (await server.handler(new Request(`http://localhost${path}`, { method }))).status
    for (const path of ['/a/b/one?x=1', '/two/', '/a%2Fb%20c']) await statusOf(path)
    expect(asked).toEqual(['one', 'two', 'a/b c'])
    for (const path of ['/', '/%zz', `/${'x'.repeat(201)}`]) expect(await statusOf(path)).toBe(404)
    expect(await statusOf('/one', 'PUT')).toBe(405)
  })

  it('ends a stream within a minute, and sends everything afresh to someone whose access has changed', async () => {
    let access: Access['access'] = 'answer'
    const { server } = await withQuestion({ authorize: () => ({ person: 'owner', access }) })
    const open = async (headers = {}) =>
      (await server.handler(new Request(CHAT_URL, { headers }))).body!.getReader()
    const timers = vi.spyOn(globalThis, 'setTimeout')
    onTestFinished(() => timers.mockRestore())

    const reader = await open()
    const first = new TextDecoder().decode((await reader.read()).value)
    timers.mock.calls.findLast(([, ms]) => ms === 60_000)![0]()
    expect((await reader.read()).done).toBe(true)

    const resume = async () =>
      new TextDecoder().decode(
        (await (await open({ 'last-event-id': /id: (.*)/.exec(first)![1] })).read()).value,
      )
    expect(await resume()).toContain('"calls":[]')
    access = 'view'
    expect(await resume()).toMatch(/"reset":true.*"scopes":\[\]/)
  })
})
