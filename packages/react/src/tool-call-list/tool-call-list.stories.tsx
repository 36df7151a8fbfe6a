import type { Call, GateState } from '@callgate/core'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { sampleCall, STATUSES } from '../test-support/sample-calls.js'
import { commandCall, dangerousCall } from '../test-support/sample-questions.js'
import { WithGate } from '../test-support/with-gate.js'
import { ToolCallList, type ToolCallListProps } from './tool-call-list.js'

type Args = ToolCallListProps & { calls: Call[]; state?: Partial<GateState> }

const read = (file: string, status: Call['status'] = 'succeeded'): Call =>
  sampleCall({
    key: file,
    name: 'read_file',
    kind: 'read',
    status,
    args: { path: file },
    label: { label: file, hasMore: false },
  })
const reads = ['src/index.ts', 'src/retry.ts', 'src/queue.ts', 'README.md'].map((file) => read(file))

const meta = {
  title: 'Components/ToolCallList',
  component: ToolCallList,
  args: { ask: true, fold: true, pageSize: 100 },
  argTypes: {
    calls: { description: 'The calls in the story’s gate. Not a prop.' },
    state: { description: 'The rest of its state. Not a prop.' },
  },
  render: ({ calls, state, ...props }) => (
    <WithGate calls={calls} state={state}>
      <ToolCallList {...props} />
    </WithGate>
  ),
} satisfies Meta<Args>

export default meta
type Story = StoryObj<Args>

/** Finished calls fold to one line. A failed or waiting call never does. */
export const AnAgentAtWork: Story = {
  args: { calls: [...reads, read('src/index.json', 'failed'), commandCall] },
  play: ({ canvas }) => expect(canvas.getByRole('button', { name: 'Read 4 files' })).toBeVisible(),
}

/** A fold, opened. */
export const Unfolded: Story = {
  args: { calls: reads },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Read 4 files' }))
    await expect(canvas.getByText('README.md')).toBeVisible()
  },
}

/** Calls from one model turn can be answered together. */
export const ParallelCalls: Story = {
  args: { calls: [commandCall, { ...dangerousCall, key: 'call-2' }] },
  play: ({ canvas }) => expect(canvas.getByRole('button', { name: 'Allow all' })).toBeVisible(),
}

/** With `ask={false}`, a pending call is one line too. */
export const EveryStatus: Story = {
  args: { ask: false, calls: STATUSES.map((status) => sampleCall({ key: status, status })) },
}

/** Past `pageSize`, earlier rows wait behind a button. */
export const LongChat: Story = {
  args: {
    pageSize: 4,
    fold: false,
    calls: Array.from({ length: 60 }, (_, index) => read(`logs/day-${index + 1}.txt`)),
  },
}

/** The gate is out of reach, and choices cannot be saved. */
export const Notices: Story = {
  args: {
    calls: reads.slice(0, 1),
    state: {
      connection: 'offline',
      storageError: { operation: 'write', message: 'The quota has been exceeded.' },
    },
  },
}
