import { act, render, screen, waitFor } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { createRef } from 'react'
import { describe, expect, test, vi } from 'vitest'
import { button, choose, CLIENTS, renderGate } from '../test-support/render-gate.js'
import { sampleCall } from '../test-support/sample-calls.js'
import { ConfirmDialog } from './confirm-dialog.js'

test('from props alone, focus starts on Deny and Escape denies', async () => {
  const onRespond = vi.fn()
  const ref = createRef<HTMLDivElement>()
  render(<ConfirmDialog call={{ name: 'send' }} onRespond={onRespond} className="mine" ref={ref} />)
  expect(ref.current).toBe(screen.getByRole('dialog', { name: 'Allow send to run?' }))
  expect(ref.current).toHaveClass('mine')
  expect(button('Deny')).toHaveFocus()
  await userEvent.keyboard('{Escape}')
  expect(onRespond.mock.calls).toEqual([[{ action: 'deny' }]])
})

test('Escape leaves a form, a warning or the menu before it denies', async () => {
  const onRespond = vi.fn()
  render(<ConfirmDialog call={sampleCall({ warning: true })} onRespond={onRespond} />)
  await act(() => vi.dynamicImportSettled())
  for (const name of ['Edit', /^Always allow/]) {
    await choose(name)
    await userEvent.keyboard('{Escape}')
    await waitFor(() => expect(button('More options')).toHaveFocus())
  }
  await userEvent.click(button('More options'))
  await userEvent.keyboard('{Escape}')
  expect(button('More options')).toHaveAttribute('aria-expanded', 'false')
  expect(onRespond).not.toHaveBeenCalled()
})

test.each([{ open: false, call: sampleCall() }, { call: undefined }, { call: sampleCall({ scopes: [] }) }])(
  'it stays closed when there is nothing to answer (%#)',
  (props) => {
    render(<ConfirmDialog {...props} />)
    expect(screen.queryByRole('dialog')).toBeNull()
  },
)

describe.each(CLIENTS)('with %s', (_, client) => {
  test('it asks about each pending call in turn, then gives focus back', async () => {
    const { turn, user, statuses } = renderGate(
      <>
        <button>Send</button>
        <ConfirmDialog />
      </>,
      { client },
    )
    button('Send').focus()
    await turn([['search'], ['read']])
    await user.click(button('Allow'))
    await screen.findByRole('dialog', { name: 'Allow read to run?' })
    expect(button('Deny')).toHaveFocus()
    await user.keyboard('{Enter}')
    await waitFor(() => expect(statuses()).toEqual(['succeeded', 'denied']))
    await waitFor(() => expect(button('Send')).toHaveFocus())
  })

  test('by key, it asks about that call and closes when someone else answers', async () => {
    const { turn, show, gate } = renderGate(null, { client })
    const [, key] = await turn([['search'], ['read']])
    show(<ConfirmDialog callKey={key} />)
    expect(screen.getByRole('dialog')).toHaveAccessibleName('Allow read to run?')
    await act(() => gate.respond(key!, { action: 'deny' }))
    expect(screen.queryByRole('dialog')).toBeNull()
  })
})
