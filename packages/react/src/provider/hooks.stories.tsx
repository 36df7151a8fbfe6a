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
  name: 'usePendingCalls',
  async play({ canvas }) {
    await expect(await canvas.findByText('Waiting for you: 1')).toBeVisible()
  },
})

export const UseToolCall = example(examples.UseToolCall, {
  name: 'useToolCall',
  async play({ canvas }) {
    await press('Allow')
    await expect(await canvas.findByText('Status: succeeded')).toBeVisible()
  },
})

export const UseGate = example(examples.UseGate, {
  name: 'useGate',
  async play({ canvas }) {
    await press('Stop everything')
    await expect(await canvas.findByText('Cancelled')).toBeVisible()
  },
})
