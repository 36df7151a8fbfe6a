import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import * as examples from '../../examples/stories/gate-provider.js'
import { example, press } from '../test-support/example.js'

/** For components of your own, below a GateProvider. */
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
