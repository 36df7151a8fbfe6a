import { render, screen } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { expect, test, vi } from 'vitest'
import { ApprovalCard } from '../approval-card/approval-card.js'

vi.mock('./warning-dialog.js', () => Promise.reject(new Error('Offline')))

test('when the warning cannot be loaded, no standing allow is sent and the card says so', async () => {
  const onRespond = vi.fn()
  render(<ApprovalCard call={{ name: 'wipe', warning: true }} onRespond={onRespond} />)
  await userEvent.click(screen.getByRole('button', { name: 'More options' }))
  await userEvent.click(screen.getByRole('button', { name: /^Always allow/ }))
  await vi.dynamicImportSettled()
  expect(await screen.findByRole('alert')).toHaveTextContent('Try again')
  await userEvent.click(screen.getByRole('button', { name: 'Allow' }))
  expect(onRespond.mock.calls).toEqual([[{ action: 'allow' }]])
})
