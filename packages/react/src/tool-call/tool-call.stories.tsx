import type { Call } from '@callgate/core'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import type { ArgumentViewProps, RendererProps } from '../provider/renderer.js'
import { sampleCall } from '../test-support/sample-calls.js'
import { commandCall, writeCall } from '../test-support/sample-questions.js'
import { WithGate } from '../test-support/with-gate.js'
import { ToolCall, type ToolCallProps } from './tool-call.js'

function Weather({ call, Default }: RendererProps) {
  return call.status === 'succeeded' ? <p>It is {String(call.result)} in Oslo.</p> : <Default />
}

function Email({ call }: ArgumentViewProps) {
  const { to, subject } = call.args as Record<string, string>
  return (
    <span>
      “{subject}” to <b>{to}</b>
    </span>
  )
}

const meta = {
  title: 'Components/ToolCall',
  component: ToolCall,
  args: { callKey: 'call-1', ask: true, defaultOpen: false },
  argTypes: { call: { description: 'The call in the story’s gate. Not a prop.' } },
  render: ({ call, ...props }) => (
    <WithGate calls={[call]} renderers={{ weather: Weather }} argumentViews={{ send_email: Email }}>
      <ToolCall key={String(props.defaultOpen)} {...props} />
    </WithGate>
  ),
} satisfies Meta<ToolCallProps & { call: Call }>

export default meta
type Story = StoryObj<ToolCallProps & { call: Call }>

/** The arguments are still arriving. */
export const Streaming: Story = {
  args: {
    call: sampleCall({ status: 'streaming', args: { query: 'retry bud' }, argsText: '{"query":"retry bud' }),
  },
}

/** Policy and permission handlers are at work. */
export const Deciding: Story = { args: { call: sampleCall({ status: 'deciding' }) } }

/** A person is needed. */
export const Pending: Story = { args: { call: writeCall } }

/** Allowed, and waiting its turn. */
export const Allowed: Story = { args: { call: sampleCall({ status: 'allowed' }) } }

/** With progress, the time so far, and Stop. */
export const Running: Story = {
  args: {
    call: sampleCall({
      status: 'running',
      startedAt: Date.now() - 12_000,
      progress: { message: 'Searched 340 of 900 files', progress: 340, total: 900 },
    }),
  },
  play: ({ canvas }) => expect(canvas.getByRole('button', { name: 'Stop search' })).toBeVisible(),
}

/** The backend runs it, and nothing here was asked. */
export const RunningRemotely: Story = {
  args: {
    call: sampleCall({
      status: 'running',
      args: { query: 'retry' },
      remote: true,
      decision: undefined,
      stoppable: false,
    }),
  },
}

/** One quiet line, which says what allowed it where there is room. */
export const Succeeded: Story = {
  args: {
    call: sampleCall({
      ...commandCall,
      status: 'succeeded',
      result: ' M src/retry.ts',
      decision: { action: 'allow', by: 'rule', rules: commandCall.suggestions?.[0]?.rules },
    } as Call),
  },
}

/** Open: the arguments, the result, and who decided. */
export const Open: Story = {
  args: {
    defaultOpen: true,
    call: sampleCall({
      status: 'succeeded',
      edited: true,
      decision: { action: 'allow', by: 'person', who: 'owner' },
    }),
  },
}

/** The error is in view without opening the card. */
export const Failed: Story = { args: { call: sampleCall({ status: 'failed' }) } }

/** With who denied it, and why. */
export const Denied: Story = { args: { call: sampleCall({ status: 'denied' }) } }

/** Stopped before it ran. */
export const Cancelled: Story = { args: { call: sampleCall({ status: 'cancelled' }) } }

/** Stopped while it ran. */
export const Interrupted: Story = { args: { call: sampleCall({ status: 'interrupted' }) } }

/** The answer did not reach the backend. */
export const DeliveryFailed: Story = {
  args: {
    call: sampleCall({
      status: 'allowed',
      delivery: { status: 'failed', message: '503 Service Unavailable' },
    }),
  },
}

/** `renderers` replaces the whole card, by tool name or kind. */
export const Renderer: Story = {
  args: { call: sampleCall({ name: 'weather', status: 'succeeded', result: '4 °C' }) },
}

/** `argumentViews` replaces only the arguments. */
export const ArgumentsView: Story = {
  args: {
    call: sampleCall({ name: 'send_email', args: { to: 'team@example.com', subject: 'Release notes' } }),
  },
}
