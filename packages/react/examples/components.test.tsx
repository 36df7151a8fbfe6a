import { createGate } from '@callgate/core'
import { render, screen } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { expect, test } from 'vitest'
import { Chat, ModalChat } from './components.js'

const newGate = () =>
  createGate({
    tools: [{ name: 'pick_colour' }, { name: 'send_email', handler: () => 'sent' }],
    modes: { pick_colour: 'always-allow' },
  })

test("the inline chat shows the host's card and the host's view", async () => {
  const gate = newGate()
  render(<Chat gate={gate} messages={[{ id: 'm', text: 'One moment.' }]} />)
  const colour = gate.run({ name: 'pick_colour', group: 'm' })
  await userEvent.click(await screen.findByRole('button', { name: 'Blue' }))
  expect((await colour).result).toBe('blue')

  void gate.run({ name: 'send_email', args: { to: 'a@example.org' }, group: 'm' })
  expect(await screen.findByText('This goes outside the company.')).toBeVisible()
})

test('the modal chat asks in a dialog', async () => {
  const gate = newGate()
  render(<ModalChat gate={gate} />)
  const call = gate.run({ name: 'send_email' })
  await screen.findByRole('dialog')
  await userEvent.click(screen.getByRole('button', { name: 'Allow' }))
  expect((await call).result).toBe('sent')
})
