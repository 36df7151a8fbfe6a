import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import * as examples from '../../examples/stories/tool-call.js'
import { ToolCall } from '../index.js'
import { example, press } from '../test-support/example.js'

export default {
  title: 'Components/ToolCall',
  component: ToolCall,
  args: { ask: true, defaultOpen: false },
  parameters: { manual: ['docs/components.md#toolcall'], parts: ['ToolCall'] },
} satisfies Meta

/** A person is needed. Answer, and the card becomes one line. */
export const Pending = example(examples.Pending)

/** The arguments are still arriving. */
export const Streaming = example(examples.Streaming)

/** A permission handler is at work. This one takes ten seconds, and leaves the call to the person. */
export const Deciding = example(examples.Deciding)

/** With progress, the time so far, and Stop. */
export const Running = example(examples.Running, {
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: 'Stop search' })).toBeVisible()
  },
})

/** Press Stop while it runs. The card says that the call may have taken effect. */
export const Interrupted = example(examples.Running, {
  async play({ canvas }) {
    await press('Stop search')
    await expect(await canvas.findByText('Interrupted')).toBeVisible()
  },
})

/** The backend runs it, and nothing here was asked. */
export const RunningRemotely = example(examples.RunningRemotely)

/** One quiet line, which says what allowed it where there is room. */
export const Succeeded = example(examples.Succeeded)

/** Open: the arguments, the result, and who decided. */
export const Open = example(examples.Succeeded, {
  args: { defaultOpen: true },
  async play({ canvas }) {
    await expect(await canvas.findByText('Found 3 pages about refunds.')).toBeVisible()
  },
})

/** The error is in view without opening the card. */
export const Failed = example(examples.Failed, {
  async play({ canvas }) {
    await expect(await canvas.findByText(/still being built/)).toBeVisible()
  },
})

/** With who denied it, and why. */
export const Denied = example(examples.Denied, {
  async play({ canvas }) {
    await expect(await canvas.findByText(/during the audit/)).toBeVisible()
  },
})

/** Stopped before it ran. */
export const Cancelled = example(examples.Cancelled, {
  async play({ canvas }) {
    await expect(await canvas.findByText('Cancelled')).toBeVisible()
  },
})

/** The answer did not reach the backend. Retry sends it again. */
export const DeliveryFailed = example(examples.DeliveryFailed, {
  async play({ canvas }) {
    await press(/^Retry/)
    await expect(await canvas.findByText('Done')).toBeVisible()
  },
})

/** `renderers` replaces the whole card, by tool name or kind. This one takes over once the call has succeeded. */
export const Renderer = example(examples.Renderer, {
  async play({ canvas }) {
    await press('Allow')
    await expect(await canvas.findByRole('blockquote')).toHaveTextContent('Found 3 pages')
  },
})

/** `argumentViews` replaces only the arguments. */
export const ArgumentsView = example(examples.ArgumentsView, {
  async play({ canvas }) {
    await expect(await canvas.findByText(/help centre/)).toBeVisible()
  },
})
