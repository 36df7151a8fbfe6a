import { createGate, type Call, type GateClient } from '@callgate/core'
import { act, render, screen, waitFor } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { Profiler, type ReactNode } from 'react'
import { expect, test, vi } from 'vitest'
import { GateProvider } from '../provider/gate-provider.js'
import { usePendingCalls } from '../provider/hooks.js'
import { CLIENTS } from '../test-support/render-gate.js'
import { sampleCall } from '../test-support/sample-calls.js'
import { sampleGate } from '../test-support/sample-gate.js'
import { ToolCall } from '../tool-call/tool-call.js'
import { ToolCallList } from './tool-call-list.js'

const calls = (count: number, fields: (index: number) => Partial<Call>): Call[] =>
  Array.from({ length: count }, (_, index) =>
    sampleCall({ key: `k${index}`, args: { index }, ...fields(index) }),
  )
const inGate = (gate: GateClient, ui: ReactNode) => render(<GateProvider gate={gate}>{ui}</GateProvider>)
const cards = () => document.querySelectorAll('[data-cg-part=tool-call]').length

test.each(CLIENTS)('with 1,000 cards and %s, a frame of deltas renders one card once', async (_, client) => {
  const gate = createGate()
  const keys = Array.from({ length: 1000 }, (_call, index) =>
    gate.apply({ type: 'start', ref: `${index}`, name: 'write', remote: true }),
  )
  const rendered: string[] = []
  const counted = (id: string, ui: ReactNode) => (
    <Profiler key={id} id={id} onRender={() => rendered.push(id)}>
      {ui}
    </Profiler>
  )
  const Pending = () => usePendingCalls().length
  inGate(client(gate), [
    counted('pending', <Pending />),
    keys.map((key) => counted(key!, <ToolCall callKey={key} />)),
  ])
  expect(cards()).toBe(1000)

  rendered.length = 0
  for (const text of '{"path":"a/long/way/down') gate.apply({ type: 'delta', ref: '500', text })
  await screen.findByText(/way\/down/)
  expect(rendered).toEqual([keys[500]])
  gate.dispose()
})

test('with 10,000 calls, a delta reads no other call and few cards are mounted', () => {
  const touched = new Set<string>()
  const watch = (call: Call) =>
    new Proxy(call, { get: (...args) => (touched.add(call.key), Reflect.get(...args)) })
  const gate = sampleGate(
    calls(10_000, (index) => ({ status: index % 2 ? 'streaming' : 'denied' })).map(watch),
  )
  inGate(gate, <ToolCallList />)
  expect(cards()).toBe(100)

  touched.clear()
  act(() => gate.put(sampleCall({ key: 'k9999', status: 'streaming', args: { text: 'fresh' } })))
  expect(screen.getByText(/fresh/)).toBeVisible()
  expect([...touched]).toEqual(['k9999'])
})

test('an old question and an old failure stay in view among 10,000 calls', () => {
  const statuses: Record<number, Call['status']> = { 3: 'pending', 5000: 'failed' }
  inGate(sampleGate(calls(10_000, (index) => ({ status: statuses[index] ?? 'denied' }))), <ToolCallList />)
  expect(screen.getByText('Allow')).toBeVisible()
  expect(screen.getByText('Failed')).toBeVisible()
})

test('with thousands waiting, the keyboard reaches the rest, and Allow all covers only those shown', async () => {
  const gate = sampleGate(calls(5000, () => ({ turn: 'one' })))
  inGate(gate, <ToolCallList pageSize={3} />)
  screen.getByRole('button', { name: 'Show more (4,997 calls hidden, 4,997 need approval)' }).focus()
  await userEvent.keyboard('{Enter}')
  expect(document.activeElement).toHaveTextContent(/^search {"index":3}/)
  await userEvent.click(screen.getByRole('button', { name: 'Allow all' }))
  expect(gate.answers.map(([key]) => key)).toEqual(['k0', 'k1', 'k2', 'k3', 'k4', 'k5'])
  await waitFor(() => expect(screen.getByText('{"index":6}')).toBeVisible())
})

test('every earlier call can be brought into view', async () => {
  inGate(sampleGate(calls(7, () => ({ status: 'denied' }))), <ToolCallList pageSize={3} />)
  await userEvent.click(screen.getByRole('button', { name: /^Show more \(4 calls/ }))
  await userEvent.keyboard('{Enter}')
  expect(cards()).toBe(7)
  expect(document.activeElement).toHaveTextContent(/^search {"index":0}/)
})

test('300 lists share one subscription, and a new call renders only its own', () => {
  const gate = sampleGate(calls(300, (index) => ({ status: 'succeeded', group: `m${index}` })))
  const subscribe = vi.spyOn(gate.store, 'subscribe')
  const rendered = new Set<string>()
  inGate(
    gate,
    gate.getCalls().map(({ group }) => (
      <Profiler key={group} id={group!} onRender={(id) => rendered.add(id)}>
        <ToolCallList group={group} />
      </Profiler>
    )),
  )
  rendered.clear()
  act(() => gate.put(sampleCall({ key: 'new', group: 'm7' })))
  expect([subscribe.mock.calls.length, ...rendered]).toEqual([1, 'm7'])
})

test('a burst of calls into a long list does not walk the list for each', async () => {
  let reads = 0
  const [first, ...others] = calls(1000, () => ({ status: 'denied' }))
  const gate = sampleGate([
    new Proxy(first!, { get: (...args) => (reads++, Reflect.get(...args)) }),
    ...others,
  ])
  inGate(gate, <ToolCallList pageSize={3} />)
  reads = 0
  for (let index = 0; index < 200; index++)
    act(() => gate.put(sampleCall({ key: `new${index}`, status: index < 199 ? 'denied' : 'pending' })))
  expect(reads).toBeLessThan(50)
  expect(await screen.findByRole('button', { name: 'Allow' })).toBeVisible()
})
