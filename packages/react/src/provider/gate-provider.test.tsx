import { createGate } from '@callgate/core'
import { act, render, renderHook, screen, waitFor } from '@testing-library/react'
import type { ReactNode } from 'react'
import { hydrateRoot } from 'react-dom/client'
import { renderToString } from 'react-dom/server'
import { expect, onTestFinished, test, vi } from 'vitest'
import { ConfirmDialog } from '../confirm-dialog/confirm-dialog.js'
import { hasButton, renderGate } from '../test-support/render-gate.js'
import { sampleCall, STATUSES } from '../test-support/sample-calls.js'
import { sampleGate } from '../test-support/sample-gate.js'
import { ToolCallList } from '../tool-call-list/tool-call-list.js'
import { GateProvider } from './gate-provider.js'
import { useGate, usePendingCalls, useToolCall } from './hooks.js'

const liveRegion = () => document.querySelector('[aria-live]')!
const wrapperFor =
  (gate: ReturnType<typeof sampleGate>) =>
  ({ children }: { children: ReactNode }) => <GateProvider gate={gate}>{children}</GateProvider>

function fakeTimers(): void {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
}

function watchConsole() {
  const spy = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => spy.mockRestore())
  return spy
}

test('a hook outside a provider names the way out', () => {
  watchConsole()
  expect(() => renderHook(useGate)).toThrow('Render this inside <GateProvider gate={gate}>')
})

test('usePendingCalls lists questions in order of arrival, whichever was asked first', () => {
  const gate = sampleGate([sampleCall({ key: 'a', status: 'deciding' }), sampleCall({ key: 'b' })])
  const { result } = renderHook(() => usePendingCalls().map((call) => call.key), {
    wrapper: wrapperFor(gate),
  })
  expect(result.current).toEqual(['b'])
  act(() => gate.put(sampleCall({ key: 'a' })))
  expect(result.current).toEqual(['a', 'b'])
})

test('when a client skips versions, nothing is missed', () => {
  const gate = sampleGate([sampleCall({ key: 'gone' })])
  const { result } = renderHook(() => [useToolCall('gone')?.key, useToolCall('new')?.key], {
    wrapper: wrapperFor(gate),
  })
  const store = gate.store as unknown as { setState(state: object): void }
  act(() => store.setState({ calls: { new: sampleCall({ key: 'new' }) }, version: 9, changed: [] }))
  expect(result.current).toEqual([undefined, 'new'])
})

test('another gate replaces everything that was shown', () => {
  const ui = (name: string) => (
    <GateProvider gate={sampleGate([sampleCall({ name })])}>
      <ToolCallList />
    </GateProvider>
  )
  const { rerender, container } = render(ui('first'))
  rerender(ui('second'))
  expect(container).toHaveTextContent(/^second(?!.*first)/)
})

test('strings replace some words and leave the rest', async () => {
  await renderGate(<ToolCallList />, { strings: { allow: 'Erlauben', deny: undefined } }).call('search')
  expect([hasButton('Erlauben'), hasButton('Deny'), hasButton('Allow')]).toEqual([true, true, false])
})

test('tables written inline do not render the cards again', () => {
  const gate = sampleGate([sampleCall()])
  const search = vi.fn(() => null)
  const ui = () => (
    <GateProvider gate={gate} strings={{ allow: 'Yes' }} renderers={{ search }}>
      <ToolCallList />
    </GateProvider>
  )
  render(ui()).rerender(ui())
  expect(search).toHaveBeenCalledTimes(1)
})

test('a status is announced; history, deltas and passing statuses are not', () => {
  fakeTimers()
  const gate = sampleGate([sampleCall({ key: 'old', status: 'succeeded' })])
  render(<GateProvider gate={gate} />)
  const heardAfter = (...calls: Parameters<typeof sampleCall>[0][]) => {
    act(() => {
      for (const call of calls) gate.put(sampleCall(call))
      vi.runAllTimers()
    })
    return liveRegion().textContent
  }
  expect(heardAfter({ status: 'streaming' }, { status: 'streaming', args: { more: 1 } })).toBe('')
  expect(heardAfter({ status: 'pending' })).toBe('search: Needs approval.')
  expect(heardAfter({ status: 'allowed' }, { status: 'running' }, { status: 'succeeded' })).toBe(
    'search: Done.',
  )
  expect(heardAfter({ key: 'a' }, { key: 'b' }, { key: 'c' }, { key: 'd', status: 'failed' })).toBe(
    '4 tool calls changed. 3 need approval. 1 has failed.',
  )
})

test('unmounting leaves no listener and no timer', () => {
  fakeTimers()
  const gate = sampleGate([sampleCall({ key: 'a', status: 'running', startedAt: 0 })])
  const { subscribe } = gate.store
  let listeners = 0
  gate.store.subscribe = (listener) => {
    const stop = subscribe(listener)
    listeners++
    return () => (listeners--, stop())
  }
  const { unmount } = render(<ToolCallList />, { wrapper: wrapperFor(gate) })
  act(() => gate.put(sampleCall({ deadline: Date.now() + 5000 })))
  expect(listeners).toBe(1)
  unmount()
  expect([listeners, vi.getTimerCount()]).toEqual([0, 0])
})

test('server markup hydrates cleanly, though the clock, the keys and storage differ in the browser', async () => {
  const page = (prefix: string) => {
    const times = { deadline: Date.now() + 9000 * prefix.length, startedAt: 1000 * prefix.length }
    const gate = sampleGate(STATUSES.map((status) => sampleCall({ key: prefix + status, status, ...times })))
    if (prefix === 'browser') gate.set({ storageError: { operation: 'read', message: 'Blocked' } })
    return (
      <GateProvider gate={gate} theme="dark">
        <ToolCallList />
        <ConfirmDialog />
      </GateProvider>
    )
  }
  const errors = watchConsole()
  const container = document.body.appendChild(document.createElement('div'))
  container.innerHTML = renderToString(page('server'))
  expect(container).toHaveTextContent('Allow search to run?')
  errors.mockClear()

  const onRecoverableError = vi.fn()
  const root = await act(async () => hydrateRoot(container, page('browser'), { onRecoverableError }))
  onTestFinished(() => act(() => (root.unmount(), container.remove())))
  await waitFor(() => expect(screen.getByRole('dialog')).toHaveTextContent('Denies in'))
  expect(container).toHaveTextContent('could not be read')
  expect([...errors.mock.calls, ...onRecoverableError.mock.calls]).toEqual([])
})

test('two gates on one page keep their calls apart', async () => {
  const gates = ['one', 'two'].map((name) => {
    const gate = createGate()
    gate.apply({ type: 'start', ref: 'same', name, remote: true })
    return gate
  })
  const { container } = render(
    gates.map((gate, index) => (
      <GateProvider key={index} gate={gate}>
        <ToolCallList />
      </GateProvider>
    )),
  )
  await act(() => gates[0]!.cancel())
  expect(container).toHaveTextContent(/^one.*(Cancelled|Interrupted).*two\s+Preparing/)
})
