import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import * as examples from '../../examples/stories/arguments.js'
import { example, press } from '../test-support/example.js'

/** How every card shows arguments. There is nothing to import: the view follows from the call. */
export default {
  title: 'Views/Arguments',
  parameters: { parts: ['Arguments', 'A diff', 'Long text'] },
} satisfies Meta

/** Each argument under its own name. Text that could pass for another type keeps its quotes. */
export const Fields = example(examples.Fields)

/** The exact text that will run is one click away. */
export const RawText = example(examples.Fields, {
  async play({ canvasElement }) {
    await press('Raw text')
    await expect(canvasElement.querySelector('[data-cg-part=raw-text]')).toHaveTextContent('"milestone":"12"')
  },
})

export const None = example(examples.None)

/** The part of a command that no allow rule covers is marked. */
export const Command = example(examples.Command, {
  async play({ canvas }) {
    await expect(await canvas.findByRole('mark')).toHaveTextContent(/^rm -rf build$/)
  },
})

export const Edit = example(examples.Edit, {
  async play({ canvas }) {
    await expect(await canvas.findByText('2 lines added, 1 removed')).toBeVisible()
  },
})

export const SeveralEdits = example(examples.SeveralEdits, {
  async play({ canvas }) {
    await expect(await canvas.findAllByRole('group', { name: 'Changes' })).toHaveLength(2)
  },
})

export const Patch = example(examples.Patch, {
  async play({ canvas }) {
    await expect(await canvas.findByText('1 line added, 1 removed')).toBeVisible()
  },
})

/** Only the lines near the view are in the page. */
export const LongDiff = example(examples.LongDiff, {
  async play({ canvas }) {
    await press('Show all 5,000 lines')
    await expect(canvas.getAllByRole('img', { name: 'Removed' }).length).toBeLessThan(300)
  },
})

export const Url = example(examples.Url)

/** A user name that looks like a host, and a Cyrillic letter that looks like a Latin one. */
export const MisleadingUrl = example(examples.MisleadingUrl)

/** Hidden characters are spelled out, in names too, and a large integer keeps its digits. */
export const NothingHidden = example(examples.NothingHidden)

export const LongFile = example(examples.LongFile)

export const ManyRows = example(examples.ManyRows)
