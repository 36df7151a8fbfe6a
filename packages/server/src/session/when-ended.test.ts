import { createGate } from '@callgate/core'
import { createLink } from '@callgate/core/link'
import { expect, test, vi } from 'vitest'
import { createConversation } from '../conversation.js'
import type { Session, Watcher } from './session.js'

/** A conversation whose session is a gate in memory, with a backend's allowed calls running. */
async function setUp(...ids: string[]) {
  const gate = createGate({ onEvent() {}, defaultMode: 'always-allow' })
  const watchers = new Set<Watcher>()
  const session = {
    gate,
    notice() {},
    withResults: async (calls: unknown) => calls,
    watch: (watcher: Watcher) => (watchers.add(watcher), () => watchers.delete(watcher)),
  } as unknown as Session
  const conversation = createConversation('chat', async (_id, work) => work(session))
  const onCancel = vi.fn()
  const link = createLink(conversation, { name: 'test', onCancel })
  await Promise.all(ids.map((id) => link.ask({ id, name: 'write', args: { id } })))
  await expect.poll(() => gate.getCalls().map(({ status }) => status)).toEqual(ids.map(() => 'running'))
  return { gate, session, watchers, conversation, link, onCancel }
}

test('a backend hears of a Stop that comes after its allow, and not of a call that it finished', async () => {
  const { gate, watchers, link, onCancel } = await setUp('a', 'b')
  await gate.cancel(link.get('a')!.key)
  await expect.poll(() => onCancel.mock.calls).toEqual([[link.get('a')]])
  link.get('b')!.finish({ result: 'ok' })
  await expect.poll(() => watchers.size).toBe(0)
  expect(onCancel).toHaveBeenCalledOnce()
})

test('the wait is over for a call that is unknown, and when the session closes', async () => {
  const { session, watchers, conversation, link, onCancel } = await setUp('a')
  expect(await conversation.ended('nothing')).toBeUndefined()
  const waiting = conversation.ended(link.get('a')!.key!)
  session.isClosed = true
  for (const watcher of watchers) watcher.onClose()
  expect(await waiting).toBeUndefined()
  expect(onCancel).not.toHaveBeenCalled()
})
