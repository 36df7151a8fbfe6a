import type { Meta } from '@storybook/react-vite'
import { expect, fireEvent } from 'storybook/test'
import * as examples from '../../examples/stories/gate-provider.js'
import * as inbox from '../../examples/stories/approval-inbox.js'
import * as question from '../../examples/stories/question.js'
import { example, press } from '../test-support/example.js'

/** For components of your own. Import each from `@callgate/react`. */
export default {
  title: 'Hooks',
  parameters: { hooks: true },
} satisfies Meta

export const UsePendingCalls = example(examples.UsePendingCalls, {
  async play({ canvas }) {
    await expect(await canvas.findByText('Waiting for you: 1')).toBeVisible()
  },
})
UsePendingCalls.storyName = 'usePendingCalls'

export const UseToolCall = example(examples.UseToolCall, {
  async play({ canvas }) {
    await press('Allow')
    await expect(await canvas.findByText('Status: succeeded')).toBeVisible()
  },
})
UseToolCall.storyName = 'useToolCall'

export const UseGate = example(examples.UseGate, {
  async play({ canvas }) {
    await press('Stop everything')
    await expect(await canvas.findByText('Cancelled')).toBeVisible()
  },
})
UseGate.storyName = 'useGate'

export const UseQuestion = example(question.OwnEditor, {
  async play({ canvas }) {
    await fireEvent.change(await canvas.findByRole('slider'), { target: { value: '40' } })
    await press('Allow with changes')
    await expect(await canvas.findByRole('button', { name: /^Refund €40.00.*Done/ })).toBeVisible()
  },
})
UseQuestion.storyName = 'useQuestion'

export const UseInboxCount = example(inbox.WithABadge, {
  async play({ canvas }) {
    await canvas.findByText(/^Inbox \(1\)/)
    await press('Allow')
    await expect(await canvas.findByText(/^Inbox \(0\)/)).toBeVisible()
  },
})
UseInboxCount.storyName = 'useInboxCount'
