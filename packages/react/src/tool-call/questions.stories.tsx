import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import * as examples from '../../examples/stories/questions.js'
import { example, press } from '../test-support/example.js'

export default { title: 'Components/ToolCall/Questions' } satisfies Meta

/** A tool gives its own words and policy. The small refund ran unasked, and the key is masked. */
export const Described = example(examples.Described, {
  async play({ canvas, canvasElement }) {
    await canvas.findByRole('group', { name: 'Refund €99.00 to order 1182?' })
    await expect(canvasElement.innerHTML).not.toContain('sample-key')
  },
})

/** A draft outlasts Back. Until it is sent or discarded, nothing runs. */
export const UnsentChanges = example(examples.Described, {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'More options' }))
    await userEvent.click(canvas.getByRole('button', { name: 'Edit' }))
    await userEvent.type(await canvas.findByRole('textbox', { name: /Amount/ }), '0')
    await userEvent.click(canvas.getByRole('button', { name: 'Back' }))
    await expect(canvas.getByRole('button', { name: 'Review changes' })).toBeVisible()
  },
})

/** A whole-file write shows a diff, and says that it replaces the file. */
export const Previewed = example(examples.Previewed, {
  play: async ({ canvas }) => expect(await canvas.findByText(/Replaces/)).toBeVisible(),
})

/** A failed preview says so, and the arguments are shown whole. */
export const PreviewFailed = example(examples.Previewed, {
  args: { path: '/etc/retry.ts' },
  play: async ({ canvas }) => expect(await canvas.findByText(/The preview failed/)).toBeVisible(),
})

/** A standing choice can be taken back where it was made. */
export const Undo = example(examples.Previewed, {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: /for this chat$/ }))
    await expect(await canvas.findByRole('button', { name: 'Undo' })).toBeVisible()
  },
})

/** Allow all lists what it covers. */
export const Together = example(examples.Together, {
  play: async ({ canvas }) =>
    expect(await canvas.findByRole('button', { name: 'Allow all' })).toHaveAccessibleDescription(
      /build\.log.*debug\.log/,
    ),
})

/** A running tool asks a question of its own. */
export const Prompt = example(examples.Prompt, {
  play: async ({ canvas }) => expect(await canvas.findByRole('radio', { name: 'Monday' })).toBeVisible(),
})

/** A prompt that sends the person to a page shows who asks, the host and the whole address. */
export const Address = example(examples.Address, {
  play: async ({ canvas }) =>
    expect(await canvas.findByRole('button', { name: 'Open billing.example.com' })).toBeVisible(),
})

/** A sub-agent's calls are nested, and its question shows while the parent is closed. */
export const SubAgent = example(examples.SubAgent, {
  async play({ canvas }) {
    const question = await canvas.findByRole('group', { name: /^Refund €99/ })
    await expect(canvas.getByRole('group', { name: /^Calls made by/ })).toContainElement(question)
  },
})

/** A backend's own answers take the place of ours. */
export const BackendChoices = example(examples.BackendChoices, {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'More options' }))
    await expect(canvas.getByRole('button', { name: 'No, and stop asking' })).toBeVisible()
  },
})

/** Who has approved, and how many are still needed. */
export const TwoApprovers = example(examples.TwoApprovers, {
  play: ({ canvas }) => expect(canvas.getByRole('status')).toHaveTextContent('1 more person'),
})

/** Deny this call. When the model asks for the same again, the question says so. */
export const AskedAgain = example(examples.AskedAgain, {
  async play({ canvas }) {
    await press('Deny')
    await expect(await canvas.findByText('This same request was already denied.')).toBeVisible()
  },
})
