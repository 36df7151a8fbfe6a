import { Chat } from '@ai-sdk/react'
import { createGate } from '@callgate/core'
import { PLACEHOLDER } from '@callgate/core/internal'
import type { UIMessage } from 'ai'
import { expect, it, vi } from 'vitest'
import { connectChat } from '../index.js'
import { createRoute, openPage, until } from '../test-support/app.js'
import { latch } from '../test-support/model.js'

const STATES: [object, string][] = [
  [{ state: 'input-streaming' }, 'cancelled'],
  [{ state: 'input-available' }, 'running'],
  [{ state: 'approval-requested', approval: { id: 'q' } }, 'pending'],
  [{ state: 'approval-responded', approval: { id: 'q', approved: true } }, 'allowed'],
  [{ state: 'approval-responded', approval: { id: 'q', approved: false } }, 'denied'],
  [{ state: 'output-available', output: 1 }, 'succeeded'],
  [{ state: 'output-error', errorText: 'Broke' }, 'failed'],
  [{ state: 'output-error', errorText: 'Error: The call was denied by a rule and did not run.' }, 'denied'],
  [{ state: 'output-error', errorText: PLACEHOLDER }, 'interrupted'],
  [{ state: 'output-denied', approval: { id: 'q', approved: false } }, 'denied'],
]
const reply = (id: string, fields: object, type: object = { type: 'tool-write' }): UIMessage => ({
  id,
  role: 'assistant',
  parts: [{ ...type, toolCallId: 'call', input: { path: id }, ...fields } as never],
})
const done = { state: 'output-available', output: 'ok' }

it.each(STATES)('has a call at once for a saved part in %j', (fields, status) => {
  for (const type of [{ type: 'tool-write' }, { type: 'dynamic-tool', toolName: 'write' }]) {
    const page = openPage(createRoute([]), {}, { messages: [reply('m', fields, type)] })
    expect(page.cards()).toMatchObject([{ name: 'write', status, args: { path: 'm' } }])
  }
})

it('tells apart saved messages that share an id', () => {
  const messages = [reply('a', done), reply('b', done)].map((message) => ({ ...message, id: '' }))
  expect(openPage(createRoute([]), {}, { messages }).cards()).toMatchObject([
    { args: { path: 'a' } },
    { args: { path: 'b' } },
  ])
})

it('keeps its calls when the same messages are set again, and drops those that are not', () => {
  const page = openPage(createRoute([]), {}, { messages: [reply('a', done), reply('b', STATES[2]![0])] })
  const before = page.cards()
  page.chat.messages = page.saved()
  expect(page.cards()).toEqual(before)
  page.chat.messages = page.saved().slice(1)
  expect(page.gate.getCalls()).toEqual(before.slice(1))
})

it('shows the new result when a message is swapped for another version with the same id', () => {
  const page = openPage(createRoute([]), {}, { messages: [reply('a', done)] })
  page.chat.messages = [reply('a', { ...done, input: { path: 'other' }, output: 'new' })]
  expect(page.cards()).toMatchObject([{ args: { path: 'other' }, result: 'new' }])
})

it('reads no earlier message for a delta', async () => {
  let reads = 0
  const old = Array.from({ length: 5 }, (_, index) => reply(`m${index}`, done))
  const watched = new Proxy(old[0]!, {
    get: (target, field) => (field !== 'id' && reads++, Reflect.get(target, field)),
  })
  const [begin, end] = [latch(), latch()]
  const route = createRoute([['First.', begin.opened, ...Array(50).fill('word'), 'Last.', end.opened]])
  const page = openPage(route, {}, { messages: [watched, ...old.slice(1)] })
  const hasSaid = (text: string) =>
    until(() => expect(page.chat.lastMessage!.parts.at(-1)).toMatchObject({ text }))
  void page.chat.sendMessage({ text: 'Go.' })
  await hasSaid('First.')
  const apply = vi.spyOn(page.gate, 'apply')
  reads = 0
  begin.open()
  await hasSaid('Last.')
  expect([reads, apply.mock.calls.length]).toEqual([0, 0])
  end.open()
})

it('has the SDK parse a long input a few hundred times, not once for each delta', async () => {
  const input = { path: 'a', content: 'x'.repeat(80_000) }
  const page = openPage(createRoute([[{ name: 'write', input }]]))
  const apply = vi.spyOn(page.gate, 'apply')
  await page.chat.sendMessage({ text: 'Go.' })
  expect((await page.shows('pending'))[0]!.args).toEqual(input)
  const updates = apply.mock.calls.filter(([event]) => event.type === 'partial').length
  expect(updates).toBeGreaterThan(100)
  expect(updates).toBeLessThan(300)
})

it('gives a gate one chat', () => {
  const gate = createGate()
  expect(connectChat(gate, Chat, { id: 'a' })).toBe(connectChat(gate, Chat))
  expect(() => connectChat(gate, Chat, { id: 'b' })).toThrow(/a gate for each conversation/)
  expect(() => connectChat(createGate(), new Chat({}) as never)).toThrow(/not an instance/)
})
