import { act, createEvent, fireEvent, render, screen } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import type { ReactNode } from 'react'
import { expect, test, vi } from 'vitest'
import { ApprovalCard, ConfirmDialog, GateProvider, ToolCallList } from '../index.js'
import { button, choose } from '../test-support/render-gate.js'
import { sampleCall } from '../test-support/sample-calls.js'
import { sampleGate, type SampleGate } from '../test-support/sample-gate.js'
import { eventTime } from './aim.js'

const inGate = (gate: SampleGate, ui: ReactNode) => render(<GateProvider gate={gate}>{ui}</GateProvider>)
const sibling = (key: string) => sampleCall({ key, turn: 'one' })

test('an editor sends what it shows when the arguments have changed behind it', async () => {
  const gate = sampleGate([sampleCall({ key: 'k', editable: true, args: { path: 'seen' } })])
  inGate(gate, <ApprovalCard callKey="k" />)
  await choose('Edit')
  await screen.findByRole('textbox')
  act(() => gate.put(sampleCall({ key: 'k', editable: true, revision: 9, args: { path: 'unseen' } })))
  await userEvent.click(button('Allow with changes'))
  expect(JSON.parse(gate.answers[0]![1].args as string)).toEqual({ path: 'seen' })
})

test('a dialog keeps its question when an earlier call becomes pending', async () => {
  const gate = sampleGate([
    sampleCall({ key: 'slow', name: 'wipe', status: 'deciding' }),
    sampleCall({ key: 'quick', name: 'read' }),
  ])
  inGate(gate, <ConfirmDialog />)
  act(() => gate.put(sampleCall({ key: 'slow', name: 'wipe' })))
  await userEvent.click(button('Allow'))
  expect(gate.answers.map(([key]) => key)).toEqual(['quick'])
  expect(screen.getByRole('dialog', { name: /wipe/ })).toBeVisible()
})

test('Allow all ignores a press that queued from before a call joined the group', async () => {
  const gate = sampleGate([sibling('a'), sibling('b')])
  inGate(gate, <ToolCallList />)
  const queued = createEvent.pointerDown(button('Allow all'))
  await vi.waitUntil(() => eventTime() > queued.timeStamp)
  act(() => gate.put(sibling('c')))
  fireEvent(button('Allow all'), queued)
  fireEvent.click(button('Allow all'), { detail: 1 })
  expect(gate.answers).toEqual([])
  await userEvent.click(button('Allow all'))
  expect(gate.answers).toHaveLength(3)
})

test('Allow all says so when the client throws', async () => {
  const gate = sampleGate([sibling('a'), sibling('b')])
  inGate({ ...gate, respond: () => Promise.reject(new Error('offline')) }, <ToolCallList />)
  await userEvent.click(button('Allow all'))
  expect(await screen.findByRole('alert')).toHaveTextContent('2')
})

test('a warning whose code is already loaded opens with the click that asks for it', () => {
  render(<ApprovalCard call={sampleCall({ warning: 'No undo.' })} onRespond={vi.fn()} />)
  fireEvent.click(button('More options'))
  fireEvent.click(button(/^Always allow/))
  expect(screen.getByRole('alertdialog')).toHaveTextContent('No undo.')
})
