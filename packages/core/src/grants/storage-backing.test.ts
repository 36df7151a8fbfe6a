import { expect, test, vi } from 'vitest'
import { createGate } from '../index.js'
import { deferred, gateWith, idle, memoryStorage, start, statuses } from '../test-support/gates.js'

const modes = (storage: any) =>
  createGate({ storage })
    .getChoices()
    .then((choices) => choices.modes)

test('version 1 of the stored choices opens', async () => {
  const text =
    '{"version":1,"grants":[{"tool":"a","mode":"disabled","scope":"always","id":"\\"a\\"","at":1},{"scope":"always","rule":{"action":"allow","tool":"t","match":{"url":{"host":"example.com"}}},"id":"{\\"action\\":\\"allow\\",\\"match\\":{\\"url\\":{\\"host\\":\\"example.com\\"}},\\"tool\\":\\"t\\"}","at":2}],"removed":[]}'
  const { gate } = gateWith({ storage: memoryStorage(new Map([['callgate', text]])) })
  const call = await start(gate, { url: 'https://example.com/a' })
  expect(call.status).toBe('succeeded')
  expect((await gate.revoke(call.decision!.rules![0]!)).accepted).toBe(true)
  expect(await gate.getChoices()).toEqual({ modes: { a: 'disabled' }, rules: [] })
})

test('no call is decided before storage has loaded', async () => {
  const saved = memoryStorage()
  await gateWith({ storage: saved }).gate.setMode('t', 'disabled')
  const loading = deferred()
  const storage = { ...saved, getItem: (name: string) => loading.promise.then(() => saved.getItem(name)) }
  const { gate } = gateWith({ storage, defaultMode: 'always-allow' })
  expect((await start(gate)).status).toBe('deciding')
  loading.resolve(0)
  await idle()
  expect(statuses(gate)).toEqual(['denied'])
})

test.each([
  '{oops',
  'null',
  '{"version":2,"grants":[]}',
  '{"version":1,"grants":[{"mode":"always-allow"}],"removed":[]}',
])('the stored text %s is reported, kept, and grants nothing', async (text) => {
  const storage = memoryStorage(new Map([['callgate', text]]))
  const { gate, events } = gateWith({ storage, defaultMode: 'always-allow' })
  const call = await start(gate)
  expect(call.status).toBe('pending')
  await gate.respond(call.key, { action: 'allow', scope: 'always' })
  expect((await start(gate)).status).toBe('succeeded')
  expect(storage.items.get('callgate')).toBe(text)
  expect(gate.store.getState().storageError?.operation).toBe('read')
  expect(events.filter((event) => event.source === 'storage')).toHaveLength(1)
})

test('full storage is reported, and the choice holds for the conversation', async () => {
  const setItem = () => {
    throw new DOMException('The quota has been exceeded.', 'QuotaExceededError')
  }
  const { gate } = gateWith({ storage: { ...memoryStorage(), setItem } })
  expect((await gate.respond((await start(gate)).key, { action: 'allow', scope: 'always' })).accepted).toBe(
    true,
  )
  expect((await start(gate)).status).toBe('succeeded')
  expect(gate.store.getState().storageError).toEqual({
    operation: 'write',
    message: 'The quota has been exceeded.',
  })
})

test('an allow that could not be saved does not hide a later denial from another tab', async () => {
  const storage = memoryStorage()
  const { gate } = gateWith({ storage: { ...storage, setItem: () => Promise.reject(new Error('full')) } })
  await gate.setMode('t', 'always-allow')
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 1000)
  await createGate({ storage }).setMode('t', 'disabled')
  clock.mockRestore()
  expect((await start(gate)).status).toBe('denied')
})

test('storage that the browser blocks is reported, and the host settings still apply', async () => {
  const getItem = () => {
    throw new DOMException('Access is denied.', 'SecurityError')
  }
  const { gate } = gateWith({ storage: { ...memoryStorage(), getItem }, defaultMode: 'always-allow' })
  expect((await start(gate)).status).toBe('succeeded')
  expect(gate.store.getState().storageError?.operation).toBe('read')
})

test('a choice reaches the pending calls of another gate on the same storage, and of no other', async () => {
  const storage = memoryStorage()
  const [near, far] = [gateWith({ storage }).gate, gateWith({ storage: memoryStorage() }).gate]
  await Promise.all([start(near), start(far)])
  await gateWith({ storage }).gate.setMode('t', 'always-allow')
  await idle()
  expect([...statuses(near), ...statuses(far)]).toEqual(['succeeded', 'pending'])
})

test('a choice withdrawn in another tab counts at once, even with no notice of it', async () => {
  const items = new Map()
  const [here, there] = [0, 1].map(() => gateWith({ storage: memoryStorage(items) }).gate)
  await here!.setMode('t', 'always-allow')
  await there!.setMode('t', null)
  expect((await start(here!)).status).toBe('pending')
})

test.each([false, true])('tabs that save at once lose no change (slow storage: %s)', async (slow) => {
  const items = new Map()
  await Promise.all(
    ['a', 'b', 'c'].map((id) => createGate({ storage: memoryStorage(items, slow) }).setMode(id, 'disabled')),
  )
  expect(await modes(memoryStorage(items))).toEqual({ a: 'disabled', b: 'disabled', c: 'disabled' })
})

test('a choice that another tab writes over from an older copy is written again', async () => {
  const storage = memoryStorage()
  const { gate } = gateWith({ storage, defaultMode: 'always-allow' })
  await gate.setMode('t', 'disabled')
  const older = memoryStorage()
  await createGate({ storage: older }).setMode('u', 'disabled')
  storage.items.set('callgate', older.items.get('callgate')!)
  expect((await start(gate)).status).toBe('denied')
  expect(await modes(storage)).toEqual({ t: 'disabled', u: 'disabled' })
})

test('storage that never answers leads to a question, which can be answered', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const { gate } = gateWith({
    storage: { ...memoryStorage(), getItem: () => deferred<null>().promise },
    defaultMode: 'always-allow',
  })
  const { key } = await start(gate)
  await vi.advanceTimersByTimeAsync(10_000)
  const before = statuses(gate)
  const receipt = gate.respond(key, { action: 'allow', scope: 'always' })
  await vi.advanceTimersByTimeAsync(60_000)
  vi.useRealTimers()
  expect([before, await receipt, statuses(gate)]).toEqual([['pending'], { accepted: true }, ['succeeded']])
})

test('a tool named __proto__ is stored like any other', async () => {
  const storage = memoryStorage()
  await createGate({ storage }).setMode('__proto__', 'disabled')
  expect(Object.entries((await modes(storage))!)).toEqual([['__proto__', 'disabled']])
})
