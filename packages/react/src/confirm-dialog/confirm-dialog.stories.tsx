import type { Meta } from '@storybook/react-vite'
import { expect, screen, waitFor } from 'storybook/test'
import * as examples from '../../examples/stories/confirm-dialog.js'
import { ConfirmDialog } from '../index.js'
import { example, press } from '../test-support/example.js'

export default {
  title: 'Components/ConfirmDialog',
  component: ConfirmDialog,
  args: { open: true },
  parameters: {
    manual: ['docs/components.md#focus-and-stray-input'],
    parts: ['A question', 'Its standing choices', 'Its forms'],
  },
} satisfies Meta

/** With no props, it asks about each of the gate's pending calls in turn. */
export const WiredToAGate = example(examples.WiredToAGate, {
  async play() {
    await press('Send two e-mails')
    await press('Allow')
    await waitFor(() => expect(screen.getByRole('dialog')).toHaveTextContent('press@example.com'))
  },
})

/** From props alone. Focus starts on Deny. */
export const FromProps = example(examples.FromProps, {
  async play({ canvas }) {
    await press('Ask')
    await press('Deny')
    await expect(await canvas.findByText(/"action":"deny"/)).toBeVisible()
    await press('Ask')
    await waitFor(() => expect(screen.getByRole('button', { name: 'Deny' })).toHaveFocus())
  },
})
