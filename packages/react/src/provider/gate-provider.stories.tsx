import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import * as examples from '../../examples/stories/gate-provider.js'
import { GateProvider } from '../index.js'
import { example, press } from '../test-support/example.js'

export default {
  title: 'Components/GateProvider',
  component: GateProvider,
  parameters: { manual: ['docs/components.md#gateprovider'] },
} satisfies Meta

/** Gives the components below it their gate, words and palette. */
export const Provider = example(examples.Provider)

/** `strings` replaces any of the words. */
export const OwnWords = example(examples.Provider, {
  args: { strings: { allow: 'Approve' } },
  async play({ canvas }) {
    await press('Approve')
    await expect(await canvas.findByText('Done')).toBeVisible()
  },
})
