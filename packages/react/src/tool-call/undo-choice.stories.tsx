import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import * as examples from '../../examples/stories/questions.js'
import { UndoChoice } from '../index.js'
import { example, press } from '../test-support/example.js'

export default {
  title: 'Components/UndoChoice',
  component: UndoChoice,
} satisfies Meta

/** Press the grant beside Deny. Use this where you ask with ApprovalCard or ConfirmDialog, and show no ToolCall. */
export const AfterAGrant = example(examples.WithUndo, {
  async play({ canvas }) {
    await press(/for this chat$/)
    await press('Undo')
    await expect(await canvas.findByText('That choice is no longer remembered.')).toBeVisible()
  },
})
