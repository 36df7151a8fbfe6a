import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn, screen, waitFor } from 'storybook/test'
import { dangerousCall, writeCall } from '../test-support/sample-questions.js'
import { WithGate } from '../test-support/with-gate.js'
import { AlwaysAllowWarning } from './always-allow-warning.js'

const meta = {
  title: 'Components/AlwaysAllowWarning',
  component: AlwaysAllowWarning,
  args: { call: dangerousCall, open: true, scope: 'always', onConfirm: fn(), onCancel: fn() },
  parameters: { docs: { story: { inline: false, height: '320px' } } },
} satisfies Meta<typeof AlwaysAllowWarning>

export default meta
type Story = StoryObj<typeof meta>

/** `confirmAlwaysAllow` as a string is the warning. Focus starts on Cancel. */
export const ToolsOwnWords: Story = {
  play: () => waitFor(() => expect(screen.getByRole('button', { name: 'Cancel' })).toHaveFocus()),
}

/** `confirmAlwaysAllow: true` gives a generic warning. This grant is narrow, and for one chat. */
export const Generic: Story = {
  args: { call: { ...writeCall, warning: true }, scope: 'session', rules: writeCall.suggestions?.[0]?.rules },
}

/** By `callKey`, it answers the call itself. */
export const WiredToAGate: Story = {
  args: { call: undefined, callKey: dangerousCall.key, onConfirm: undefined, onCancel: undefined },
  render: (args) => (
    <WithGate calls={[dangerousCall]}>
      <AlwaysAllowWarning {...args} />
    </WithGate>
  ),
}
