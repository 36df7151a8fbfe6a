import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { sampleCall, STATUSES } from '../test-support/sample-calls.js'
import { WithGate } from '../test-support/with-gate.js'
import { ToolCallSummary } from './tool-call-summary.js'

const meta = {
  title: 'Components/ToolCallSummary',
  component: ToolCallSummary,
  args: {
    call: { name: 'read_file', status: 'succeeded', label: { label: 'src/retry.ts', hasMore: false } },
  },
} satisfies Meta<typeof ToolCallSummary>

export default meta
type Story = StoryObj<typeof meta>

/** From a prop alone, with the tool's own label. */
export const Label: Story = {}

/** `hasMore` says that the label leaves arguments out. */
export const HasMore: Story = {
  args: { call: { name: 'write_file', status: 'running', label: { label: 'src/retry.ts', hasMore: true } } },
  play: ({ canvas }) => expect(canvas.getByText('...')).toBeVisible(),
}

/** With no label, the arguments are shown as condensed JSON. */
export const CondensedJson: Story = {
  args: { call: { name: 'search', status: 'pending', args: { query: 'retry budget', limit: 20 } } },
}

/** A long label is cut to the line. The status stays in view. */
export const LongLabel: Story = {
  args: {
    call: {
      name: 'read_file',
      status: 'succeeded',
      label: { label: 'packages/deeply/nested/'.repeat(8), hasMore: true },
    },
  },
  async play({ canvas }) {
    const label = canvas.getByTitle(/packages/)
    await expect(label.scrollWidth).toBeGreaterThan(label.clientWidth)
    await expect(canvas.getByText('Done').getBoundingClientRect().right).toBeLessThan(window.innerWidth)
  },
}

/** Each status has its own shape and its own word, so none depends on colour. */
export const EveryStatus: Story = {
  render: () => (
    <>
      {STATUSES.map((status) => (
        <ToolCallSummary key={status} call={sampleCall({ status })} />
      ))}
    </>
  ),
}

/** By `callKey`, inside a GateProvider. */
export const WiredToAGate: Story = {
  args: { call: undefined, callKey: 'call-1' },
  render: (args) => (
    <WithGate calls={[sampleCall({ status: 'running' })]}>
      <ToolCallSummary {...args} />
    </WithGate>
  ),
}
