import { render, screen } from '@testing-library/react'
import { createRef } from 'react'
import { expect, test } from 'vitest'
import type { PlainCall } from '../provider/plain-call.js'
import { CLIENTS, renderGate } from '../test-support/render-gate.js'
import { STATUSES } from '../test-support/sample-calls.js'
import { ToolCallSummary } from './tool-call-summary.js'

const draw = (call: Omit<PlainCall, 'name'>) =>
  render(<ToolCallSummary call={{ name: 't', ...call }} />).container
const lineOf = (call: Omit<PlainCall, 'name'>) => draw(call).textContent?.trim()

test.each<[string, Omit<PlainCall, 'name'>, string]>([
  ['a label', { label: { label: 'a.ts', hasMore: false }, args: { x: 1 } }, 't a.ts'],
  ['hasMore as three dots', { label: { label: 'a.ts', hasMore: true } }, 't a.ts...'],
  [
    'a value as condensed JSON',
    { args: { a: [0, false, null], b: { c: '' } } },
    't {"a":[0,false,null],"b":{"c":""}}',
  ],
  ['text without its layout', { argsText: '{\r\n  "a": "x y"\n}' }, 't {"a":"x y"}'],
  ['half-streamed text', { argsText: '{"a": "x y' }, 't {"a":"x y'],
  [
    'every digit of a large integer',
    { argsText: '{"id":12345678901234567890}' },
    't {"id":12345678901234567890}',
  ],
  [
    'escaped letters as letters',
    { argsText: String.raw`{"a":"\u00e9\\u00e9\u0022"}` },
    String.raw`t {"a":"é\\u00e9\u0022"}`,
  ],
  ['nothing for no arguments', { argsText: '{ }' }, 't'],
  ['a line break as a mark', { label: { label: 'ls\nrm x', hasMore: false } }, 't ls ↵ rm x'],
  [
    'a bidirectional override as its code point',
    { label: { label: 'a\u202Eb', hasMore: false } },
    't aU+202Eb',
  ],
  ['emoji as they are', { label: { label: '❤️ 👩🏽‍💻', hasMore: false } }, 't ❤️ 👩🏽‍💻'],
  ['markup as text', { label: { label: '<b>x</b>', hasMore: false } }, 't <b>x</b>'],
])('it shows %s', (_, call, line) => expect(lineOf(call)).toBe(line))

test('it reads no more of the arguments than fits on a line', () => {
  let reads = 0
  const rows = new Proxy(Array(100_000).fill('row'), { get: (...args) => (reads++, Reflect.get(...args)) })
  expect(lineOf({ args: { rows } })).toMatch(/^t \{"rows":\["row",.{150,200}…$/)
  expect(reads).toBeLessThan(200)
})

test('each status has its own word and its own shape', () => {
  const summaries = STATUSES.map((status) => draw({ status }))
  expect(new Set(summaries.map((summary) => summary.textContent)).size).toBe(STATUSES.length)
  expect(new Set(summaries.map((summary) => summary.querySelector('path')?.getAttribute('d'))).size).toBe(
    STATUSES.length,
  )
})

test('className and ref pass through', () => {
  const ref = createRef<HTMLSpanElement>()
  render(<ToolCallSummary call={{ name: 't', status: 'failed' }} className="mine" ref={ref} />)
  expect(ref.current).toHaveClass('mine')
  expect(ref.current).toHaveAttribute('data-cg-status', 'failed')
})

test.each(CLIENTS)('by key it follows %s, and a label that throws gives way to JSON', async (_, client) => {
  const tools = [{ name: 'odd', getArgumentsShortLabel: () => JSON.parse('{') }]
  const { call, show, gate, container } = renderGate(null, { client, tools })
  show(<ToolCallSummary callKey={await call('odd', { a: 1 })} />)
  expect(container).toHaveTextContent('odd {"a":1} Needs approval')
  void gate.cancel()
  expect(await screen.findByText('Cancelled')).toBeVisible()
})
