import { createGate } from '@callgate/core'
import { GateProvider, ToolCallList } from '@callgate/react'
import { render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { expect, test } from 'vitest'
import { renderers } from './own-card.js'

test.each([
  ['Refund', 'succeeded'],
  ['Keep the money', 'denied'],
])("on the guide's own card, %s ends the call as %s", async (name, status) => {
  const gate = createGate({ tools: [{ name: 'refund_order', handler: () => 'Refunded.' }] })
  const done = gate.run({ name: 'refund_order', args: { order: '1182' } })
  render(
    <GateProvider gate={gate} renderers={renderers}>
      <ToolCallList />
    </GateProvider>,
  )
  await userEvent.click(await screen.findByRole('button', { name }, { timeout: 30_000 }))
  expect((await done).status).toBe(status)
})
