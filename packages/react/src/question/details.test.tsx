import { act, fireEvent, render, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { ApprovalCard } from '../approval-card/approval-card.js'
import { button, renderGate } from '../test-support/render-gate.js'
import { sampleCall } from '../test-support/sample-calls.js'

test.each([
  ['Closes an issue. Call list_issues first.', undefined, 'Closes an issue.'],
  ['Closes an issue, e.g. a duplicate\nArgs: id', 'mcp', 'Closes an issue, e.g. a duplicate'],
  ['Closes an issue', undefined, 'Closes an issue'],
  [`Closes ${'an issue '.repeat(30)}`, undefined, undefined],
  ['Closes a file.', 'write', undefined],
])('a question about a tool described as %j, of kind %s, says %j', async (description, kind, shown) => {
  const { call, show } = renderGate(null, { tools: [{ name: 'close', description, kind }] })
  show(<ApprovalCard callKey={await call('close')} />)
  expect(screen.queryByText(/^Closes/)?.textContent).toBe(shown)
})

test('a question says so when the same call was denied before', async () => {
  const { gate, call, show } = renderGate(null, { tools: [{ name: 'close' }] })
  const first = await call('close')
  show(<ApprovalCard callKey={first} />)
  expect(screen.queryByText(/already denied/)).toBeNull()
  await act(() => gate.respond(first, { action: 'deny' }))
  show(<ApprovalCard callKey={await call('close')} />)
  expect(screen.getByText('This same request was already denied.')).toBeVisible()
})

test('only a tool with a warning is marked in its question', () => {
  const { rerender } = render(<ApprovalCard call={{ name: 'wipe', warning: true }} />)
  expect(screen.getByText('Use with care')).toBeVisible()
  rerender(<ApprovalCard call={{ name: 'read' }} />)
  expect(screen.queryByText('Use with care')).toBeNull()
})

test('a labelled suggestion shows the rules that it would grant under More options', () => {
  const rules = [{ action: 'allow' as const, tool: 'shell', match: { command: { command: 'npm' } } }]
  render(<ApprovalCard call={sampleCall({ suggestions: [{ label: 'the tests', rules }] })} />)
  expect(button('Allow the tests for this chat')).toBeVisible()
  fireEvent.click(button('More options'))
  expect(button('Always allow the tests')).toBeVisible()
  expect(screen.getByText(/means/)).toHaveTextContent('“the tests” means npm.')
})
