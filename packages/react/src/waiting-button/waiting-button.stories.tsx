import type { Meta } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import * as examples from '../../examples/stories/questions.js'
import { WaitingButton } from '../index.js'
import { example } from '../test-support/example.js'

export default {
  title: 'Components/WaitingButton',
  component: WaitingButton,
  parameters: { manual: ['docs/components.md#waitingbutton'], parts: ['WaitingButton'] },
} satisfies Meta

/** The question is below the fold. The button goes to it, and leaves once it is in view. */
export const OutOfView = example(examples.OutOfView, {
  play: ({ canvas }) =>
    waitFor(() => expect(canvas.getByRole('button', { name: '1 waiting' })).toBeVisible()),
})
