import type { Call } from '@callgate/core'
import { act, render } from '@testing-library/react'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { createStore } from 'zustand/vanilla'
import { GateProvider, type GateProviderProps } from '../provider/gate-provider.js'
import { sampleCall } from '../test-support/sample-calls.js'
import { sampleGate } from '../test-support/sample-gate.js'
import { usePacedCall } from './use-paced-call.js'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

function stream(props: Partial<GateProviderProps> = {}) {
  const call = sampleCall({ name: 'write', status: 'streaming' })
  const gate = sampleGate([call])
  const store = createStore(() => gate.store.getState())
  const Length = () => usePacedCall(call.key)?.argsText.length
  const { container } = render(
    <GateProvider {...props} gate={{ ...gate, store }}>
      <p>
        <Length />
      </p>
    </GateProvider>,
  )
  const shown = () => Number(container.querySelector('p')!.textContent)
  function grow(length: number, status = 'streaming') {
    const calls = { [call.key]: { ...call, status, argsText: 'x'.repeat(length) } as Call }
    act(() => store.setState(({ version }) => ({ calls, changed: [call.key], version: version + 1 })))
    return shown()
  }
  return { grow, shown }
}

test('long arguments are drawn at a slower pace, and catch up when the stream pauses', () => {
  const { grow, shown } = stream()
  expect([grow(100), grow(4000), grow(5000), grow(6000)]).toEqual([100, 4000, 4000, 4000])
  act(() => void vi.advanceTimersByTime(250))
  expect(shown()).toBe(6000)
})

test('very long arguments are still drawn once a second', () => {
  const { grow, shown } = stream()
  grow(100)
  grow(5_000_000)
  act(() => void vi.advanceTimersByTime(999))
  expect(shown()).toBe(100)
  act(() => void vi.advanceTimersByTime(1))
  expect(shown()).toBe(5_000_000)
})

test('the end of the stream is drawn at once', () => {
  const { grow } = stream()
  grow(5000)
  expect(grow(6000, 'deciding')).toBe(6000)
})

test.each(['renderers', 'argumentViews'])('a host’s %s get every update', (table) => {
  expect(stream({ [table]: { write: () => null } }).grow(5000)).toBe(5000)
})
