import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import * as examples from '../../examples/stories/tool-call-summary.js'
import { ToolCallSummary } from '../index.js'
import { example } from '../test-support/example.js'

export default {
  title: 'Components/ToolCallSummary',
  component: ToolCallSummary,
  parameters: { parts: ['ToolCallSummary'] },
} satisfies Meta

/** From a prop alone, with the tool's own label. */
export const Label = example(examples.Label)

/** `hasMore` says that the label leaves arguments out. */
export const HasMore = example(examples.HasMore, {
  async play({ canvas }) {
    await expect(await canvas.findByText('...')).toBeVisible()
  },
})

/** With no label, the arguments are shown as condensed JSON. */
export const CondensedJson = example(examples.CondensedJson)

/** A long label is cut to the line. The status stays in view. */
export const LongLabel = example(examples.LongLabel, {
  async play({ canvas }) {
    const label = canvas.getByTitle(/packages/)
    await expect(label.scrollWidth).toBeGreaterThan(label.clientWidth)
    await expect(canvas.getByText('Done').getBoundingClientRect().right).toBeLessThan(window.innerWidth)
  },
})

/** Each status has its own shape and its own word, so none depends on colour. */
export const EveryStatus = example(examples.EveryStatus)

/** By `callKey`, inside a GateProvider. */
export const WiredToAGate = example(examples.WiredToAGate, {
  async play({ canvas }) {
    await expect(await canvas.findByText('search')).toBeVisible()
  },
})
