import { render, screen, waitFor } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { expect, test, vi } from 'vitest'
import { button, CLIENTS, renderGate } from '../test-support/render-gate.js'
import { AlwaysAllowWarning } from './always-allow-warning.js'

test('from props alone, only the confirming button acknowledges', async () => {
  const [onConfirm, onCancel] = [vi.fn(), vi.fn()]
  render(
    <AlwaysAllowWarning
      call={{ name: 'wipe', warning: 'No undo.' }}
      onConfirm={onConfirm}
      onCancel={onCancel}
    />,
  )
  expect(screen.getByRole('alertdialog', { name: 'Always allow every wipe call?' })).toHaveTextContent(
    'No undo.',
  )
  await userEvent.keyboard('{Enter}{Escape}')
  expect([onCancel.mock.calls.length, onConfirm.mock.calls.length]).toEqual([2, 0])
  await userEvent.click(button('Always allow'))
  expect(onConfirm.mock.calls).toEqual([[{ action: 'allow', scope: 'always', acknowledged: true }]])
})

test('`true` gives a generic warning', () => {
  render(<AlwaysAllowWarning call={{ name: 'wipe', warning: true }} />)
  expect(screen.getByRole('alertdialog')).toHaveAccessibleDescription(/hard to undo/)
})

test.each(CLIENTS)('by key, it answers the call in %s', async (_, client) => {
  const { call, show, user, ran, gate } = renderGate(null, { client })
  show(<AlwaysAllowWarning callKey={await call('wipe')} scope="session" />)
  await user.click(button('Allow for this chat'))
  await waitFor(() => expect(ran).toHaveLength(1))
  expect(gate.store.getState().grants).toMatchObject([{ scope: 'session', acknowledged: true }])
  expect(screen.queryByRole('alertdialog')).toBeNull()
})

test('with no onCancel, Cancel closes it and the call still waits', async () => {
  const { call, show, user, statuses } = renderGate(null)
  show(<AlwaysAllowWarning callKey={await call('wipe')} />)
  await user.click(button('Cancel'))
  expect([screen.queryByRole('alertdialog'), statuses()]).toEqual([null, ['pending']])
})
