import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { compile } from 'tailwindcss'
import tailwind from 'tailwindcss/index.css?raw'
import * as examples from '../../examples/stories/question.js'
// oxlint-disable-next-line import/default -- Vite gives the file's text
import kitSource from '../../examples/stories/question.tsx?raw'
import { SHADCN_PROJECT } from '../host-theme-stories/test-support/hosts.js'
import { example } from '../test-support/example.js'
import * as Question from './parts.js'

export default { title: 'Components/Question', component: Question.Root } satisfies Meta

/** The parts in an order of your own, with your own words. */
export const PlainParts = example(examples.PlainParts, {
  async play({ canvas }) {
    await expect(await canvas.findByRole('group', { name: 'Refund €99.00 to order 1182?' })).toContainElement(
      canvas.getByRole('button', { name: 'Refund' }),
    )
  },
})

/** A kit in the manner of shadcn/ui, through `asChild`. The page has Tailwind, and none of Callgate's CSS. */
export const OwnKit = example(examples.OwnKit, {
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
