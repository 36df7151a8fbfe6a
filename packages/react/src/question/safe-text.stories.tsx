import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import * as examples from '../../examples/stories/safe-text.js'
import { SafeText } from '../index.js'
import { example } from '../test-support/example.js'

export default {
  title: 'Components/SafeText',
  component: SafeText,
} satisfies Meta

/** A hidden character makes a program look like a document. SafeText spells it out. */
export const HiddenCharacters = example(examples.HiddenCharacters, {
  play: ({ canvas }) => expect(canvas.getByText(/With SafeText/)).toHaveTextContent('invoiceU+202Efdp.exe'),
})
