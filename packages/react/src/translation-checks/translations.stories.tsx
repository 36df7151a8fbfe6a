import type { Meta } from '@storybook/react-vite'
import { expect, screen, userEvent, within } from 'storybook/test'
import * as examples from '../../examples/stories/translations.js'
import { arabic } from '../../examples/translations/arabic.js'
import { example } from '../test-support/example.js'

/** Every string replaced through `strings`. Both translations are model-translated, and no speaker has checked them. */
export default {
  title: 'Translation',
  parameters: { manual: ['docs/translation.md'] },
} satisfies Meta

export const German = example(examples.German)
German.storyName = 'German (model-translated)'

/** The layout mirrors. Commands, paths and diffs still read left to right. A dialog takes its direction and language with it. */
export const Arabic = example(examples.Arabic, {
  async play({ canvas }) {
    const left = async (name: string): Promise<number> =>
      (await canvas.findByRole('button', { name })).getBoundingClientRect().left
    await expect(await left(arabic.allow)).toBeGreaterThan(await left(arabic.deny))
    await expect(getComputedStyle(canvas.getAllByRole('mark')[0]!).direction).toBe('ltr')
    const modes = within(canvas.getByRole('radiogroup', { name: /shell/ }))
    await userEvent.click(modes.getByRole('radio', { name: arabic.mode('always-allow') }))
    const dialog = await screen.findByRole('alertdialog')
    await expect(dialog.matches(':dir(rtl):lang(ar)')).toBe(true)
    await expect(dialog).toHaveTextContent(arabic.genericWarning)
  },
})
Arabic.storyName = 'Arabic (model-translated)'
