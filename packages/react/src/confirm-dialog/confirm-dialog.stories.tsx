import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn, screen, waitFor } from 'storybook/test'
import { commandCall, writeCall } from '../test-support/sample-questions.js'
import { WithGate } from '../test-support/with-gate.js'
import { ConfirmDialog } from './confirm-dialog.js'

const meta = {
  title: 'Components/ConfirmDialog',
  component: ConfirmDialog,
  parameters: { docs: { story: { inline: false, height: '420px' } } },
} satisfies Meta<typeof ConfirmDialog>

export default meta
type Story = StoryObj<typeof meta>

/** From props alone. Focus starts on Deny. */
export const FromProps: Story = {
  args: { call: writeCall, open: true, onRespond: fn() },
  play: () => waitFor(() => expect(screen.getByRole('button', { name: 'Deny' })).toHaveFocus()),
}

/** With no props, it asks about each of the gate's pending calls in turn. */
export const WiredToAGate: Story = {
  render: () => (
    <WithGate calls={[writeCall, { ...commandCall, key: 'call-2' }]}>
      <ConfirmDialog />
    </WithGate>
  ),
  async play({ userEvent }) {
    await userEvent.click(await screen.findByRole('button', { name: 'Allow' }))
    await expect(await screen.findByRole('dialog', { name: 'Allow run_command to run?' })).toBeVisible()
  },
}
