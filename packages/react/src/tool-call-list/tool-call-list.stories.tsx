import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import * as examples from '../../examples/stories/tool-call-list.js'
import { ToolCallList } from '../index.js'
import { example, press } from '../test-support/example.js'

export default {
  title: 'Components/ToolCallList',
  component: ToolCallList,
  args: { ask: true, fold: true, pageSize: 100 },
  parameters: { manual: ['docs/components.md#toolcalllist'], parts: ['ToolCallList'] },
} satisfies Meta

/** Finished calls fold to one line. A failed or waiting call never does. */
export const AnAgentAtWork = example(examples.AnAgentAtWork, {
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: 'Read 4 files' })).toBeVisible()
  },
})

/** Press a fold to open it. */
export const Unfolded = example(examples.AnAgentAtWork, {
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: 'Read 4 files' })).toBeVisible()
    await press('Read 4 files')
    await expect(await canvas.findByText('README.md')).toBeVisible()
  },
})

/** Calls from one model turn can be answered together. */
export const ParallelCalls = example(examples.ParallelCalls, {
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: 'Allow all' })).toBeVisible()
  },
})

/** Past `pageSize`, earlier rows wait behind a button. */
export const LongChat = example(examples.LongChat, { args: { pageSize: 4, fold: false } })
