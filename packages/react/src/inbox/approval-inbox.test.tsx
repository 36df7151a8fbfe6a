import { setTimeout as sleep } from 'node:timers/promises'
import { createGate } from '@callgate/core'
import { act, render, renderHook, screen, waitFor, within } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { renderToString } from 'react-dom/server'
import { expect, test, vi } from 'vitest'
import { ApprovalInbox, GateProvider, useInboxCount } from '../index.js'

function chats(...ids: string[]) {
  const runs: string[] = []
  const gates = ids.map((id) => ({
    id,
    title: `Chat ${id}`,
    gate: createGate({ tools: [{ name: 'refund', handler: () => runs.push(id) }] }),
  }))
  const ask = (id: string, times = 1) =>
    act(async () => {
      const { gate } = gates.find((each) => each.id === id)!
      for (let n = 0; n < times; n++) void gate.run({ name: 'refund', args: { n } })
      await vi.waitUntil(() => gate.getCalls().at(-1)?.status === 'pending', { interval: 1 })
      await sleep(3)
    })
  return { gates, runs, ask }
}

const rows = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('[data-cg-part="inbox-row"]')]
const names = (): unknown[] => rows().map((row) => row.firstElementChild!.textContent)
const allowIn = (row: HTMLElement): HTMLElement => within(row).getByRole('button', { name: 'Allow' })

test('the oldest question comes first, under the name of its conversation', async () => {
  const { gates, ask } = chats('a', 'b')
  for (const id of ['b', 'a', 'b']) await ask(id)
  render(<ApprovalInbox gates={gates} />)
  await ask('a')
  expect(names()).toEqual(['Chat b', 'Chat a', 'Chat b', 'Chat a'])
})

test('the keyboard moves between rows and answers one, and focus then rests on the next row', async () => {
  const { gates, runs, ask } = chats('a', 'b', 'c')
  for (const { id } of gates) await ask(id)
  render(<ApprovalInbox gates={gates} />)
  await userEvent.tab()
  await userEvent.keyboard('{End}{ArrowUp}')
  expect(document.activeElement).toBe(rows()[1])

  const allow = allowIn(rows()[1]!)
  for (let presses = 0; presses < 6 && document.activeElement !== allow; presses++) await userEvent.tab()
  expect(document.activeElement).toBe(allow)
  await userEvent.keyboard('{Enter}')
  await waitFor(() => expect(names()).toEqual(['Chat a', 'Chat c']))
  expect(document.activeElement).toBe(rows()[1])
  await userEvent.keyboard('{Enter}')
  expect(runs).toEqual(['b'])
})

test('there is one live region however many conversations ask, and it names the one that just did', async () => {
  const { gates, ask } = chats('a', 'b')
  await ask('a')
  render(<ApprovalInbox gates={gates} />)
  await ask('b')
  expect([...document.querySelectorAll('[aria-live]')].map((region) => region.textContent)).toEqual([
    'Question from Chat b. 2 questions waiting',
  ])
})

test('a call that needs two people adds no live region', async () => {
  const checkAutoAction = () => ({ action: 'ask', approvers: 2 }) as const
  const gate = createGate({
    identifiesPeople: true,
    tools: [{ name: 'refund', checkAutoAction, handler() {} }],
  })
  render(<ApprovalInbox gates={[{ id: 'a', gate }]} />)
  void gate.run({ name: 'refund' })
  await screen.findByText('2 people must allow this.')
  expect(document.querySelectorAll('[aria-live], [role="status"]')).toHaveLength(1)
})

test('a row that is answered elsewhere keeps its place until the pointer has left', async () => {
  const { gates, ask } = chats('a', 'b')
  for (const { id } of gates) await ask(id)
  render(<ApprovalInbox gates={gates} />)
  await userEvent.hover(rows()[1]!)
  await act(() => gates[0]!.gate.cancel())
  await ask('a')
  expect(names()).toEqual(['Chat a', 'Chat b', 'Chat a'])
  expect(within(rows()[0]!).queryByRole('button', { name: 'Allow' })).toBeNull()
  await userEvent.unhover(rows()[1]!)
  expect(names()).toEqual(['Chat b', 'Chat a'])
})

test('a long inbox shows a page at a time, and the badge counts all of it', async () => {
  const { gates, ask } = chats('a')
  await ask('a', 53)
  render(<ApprovalInbox gates={gates} />)
  expect(rows()).toHaveLength(50)
  expect(renderHook(() => useInboxCount({ gates: [...gates] })).result.current).toEqual({
    count: 53,
    more: false,
  })
  await userEvent.click(screen.getByText('Show more'))
  expect([rows().length, screen.queryByText('Show more')]).toEqual([53, null])
})

test("a server's inbox is asked for its next page, and says when it is offline", async () => {
  const { gates, ask } = chats('a')
  await ask('a')
  const { gate } = gates[0]!
  const questions = [{ conversation: 'ticket\u202e7', key: gate.getCalls()[0]!.key, gate }]
  const state = { questions, more: true, canLoadMore: true, connection: 'offline' } as const
  const inbox = { getState: () => state, subscribe: () => () => {}, loadMore: vi.fn() }
  const onOpen = vi.fn()
  render(
    <GateProvider gate={createGate()} strings={{ inboxMore: 'Mehr' }}>
      <ApprovalInbox inbox={inbox} onOpenConversation={onOpen} />
    </GateProvider>,
  )
  screen.getByText(/^Offline/)
  await userEvent.click(screen.getByRole('button', { name: 'Mehr' }))
  await userEvent.click(screen.getByRole('button', { name: /ticket\s?U\+202E\s?7/ }))
  expect([inbox.loadMore.mock.calls, onOpen.mock.calls]).toEqual([[[]], [['ticket\u202e7']]])
})

test('it renders on a server, and says what it needs when it has no source', () => {
  expect(renderToString(<ApprovalInbox gates={[]} />)).toContain('Loading…')
  expect(() => renderToString(<ApprovalInbox />)).toThrow(/either inbox=.* or gates=/)
})
