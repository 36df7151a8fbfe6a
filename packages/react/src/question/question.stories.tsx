import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { compile } from 'tailwindcss'
import tailwind from 'tailwindcss/index.css?raw'
import * as examples from '../../examples/stories/question.js'
// oxlint-disable-next-line import/default -- Vite gives the file's text
import kitSource from '../../examples/stories/question.tsx?raw'
import { SHADCN_PROJECT } from '../host-theme-stories/test-support/hosts.js'
import { example, press } from '../test-support/example.js'
import * as Question from './parts.js'

/** The parts of a question, for a layout of your own. [Own Kit](?path=/story/components-question--own-kit) builds a card from them with none of Callgate's CSS. */
export default {
  title: 'Components/Question',
  component: Question.Root,
  parameters: {
    manual: ['docs/forms.md#drafts'],
    parts: ['A question', 'Its standing choices', 'Its forms'],
    keys: 'approvalcard',
  },
} satisfies Meta

/** The parts in an order of your own, with your own words. */
export const PlainParts = example(examples.PlainParts, {
  async play({ canvas }) {
    await expect(await canvas.findByRole('group', { name: 'Refund €99.00 to order 1182?' })).toContainElement(
      canvas.getByRole('button', { name: 'Refund' }),
    )
  },
})

/** Allowed and Denied take the question's place. */
export const Answered = example(examples.PlainParts, {
  tags: ['!autodocs'],
  async play({ canvas }) {
    await press('Refund')
    await expect(await canvas.findByText('The refund is on its way.')).toBeVisible()
  },
})

/** A kit in the manner of shadcn/ui, through `asChild`. The page has Tailwind, and none of Callgate's CSS. */
export const OwnKit = example(examples.OwnKit, {
  // On a page with other examples, Tailwind would restyle them, and their stylesheet would reach this one.
  tags: ['!autodocs'],
  parameters: { stylesheet: false },
  loaders: async () => ({
    css: (await compile(tailwind + SHADCN_PROJECT)).build(kitSource.split(/[\s'"`]/)),
  }),
  decorators: (Story, { loaded, globals }) => (
    <div className={globals.theme}>
      <style>{loaded.css}</style>
      <Story />
    </div>
  ),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Edit' }))
    await canvas.findByRole('textbox', { name: /Amount/ })
    await userEvent.keyboard('{Escape}')
    await expect(canvas.getByRole('button', { name: 'Edit' })).toHaveFocus()
    await expect(getComputedStyle(canvas.getByRole('button', { name: 'Allow' })).minHeight).toBe('36px')
  },
})
