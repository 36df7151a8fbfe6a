import type { Meta } from '@storybook/react-vite'
import { expect, screen, waitFor } from 'storybook/test'
import * as examples from '../../examples/stories/always-allow-warning.js'
import { AlwaysAllowWarning } from '../index.js'
import { example, press } from '../test-support/example.js'

export default {
  title: 'Components/AlwaysAllowWarning',
  component: AlwaysAllowWarning,
  args: { open: true, scope: 'always' },
  parameters: { parts: ['AlwaysAllowWarning'] },
} satisfies Meta

/** `confirmAlwaysAllow` as a string is the warning. By `callKey`, it answers the call itself. Focus starts on Cancel. */
export const WiredToAGate = example(examples.WiredToAGate, {
  async play() {
    await press(/^Stop asking/)
    await press('Cancel')
    await press(/^Stop asking/)
    await waitFor(() => expect(screen.getByRole('button', { name: 'Cancel' })).toHaveFocus())
  },
})

/** `confirmAlwaysAllow: true` gives a generic warning. This grant is narrow, and for one chat. */
export const FromProps = example(examples.FromProps, {
  args: { scope: 'session' },
  async play({ canvas }) {
    await press(/^Allow writes/)
    await press(/^Allow/, await screen.findByRole('alertdialog'))
    await expect(await canvas.findByText(/"acknowledged":true/)).toBeVisible()
  },
})
