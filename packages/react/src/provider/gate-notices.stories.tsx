import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import * as examples from '../../examples/stories/gate-provider.js'
import { GateNotices } from '../index.js'
import { example } from '../test-support/example.js'

export default {
  title: 'Components/GateNotices',
  component: GateNotices,
} satisfies Meta

/** The stored choices cannot be read, so they grant nothing. */
export const UnreadableChoices = example(examples.Notices, {
  async play({ canvas }) {
    await expect(await canvas.findByRole('alert')).toHaveTextContent('unreadable')
  },
})
