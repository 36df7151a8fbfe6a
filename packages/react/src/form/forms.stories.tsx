import type { Meta } from '@storybook/react-vite'
import * as examples from '../../examples/stories/forms.js'
import { example, press } from '../test-support/example.js'

export default { title: 'Views/Forms' } satisfies Meta

/** Edit, under More options, opens a form made from the tool's schema and its `fields`. */
export const EditingArguments = example(examples.EditingArguments, {
  async play({ canvas }) {
    await press(/^Edit/)
    await canvas.findByRole('textbox', { name: 'Message' })
  },
})

/** The same form answers a question. */
export const TheModelAsks = example(examples.TheModelAsks, {
  play: async ({ canvas }) => void (await canvas.findByRole('radio', { name: 'A refund' })),
})
