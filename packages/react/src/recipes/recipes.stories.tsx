import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import * as examples from '../../examples/stories/recipes.js'
import { example, press } from '../test-support/example.js'

/** Whole tasks, each on a real gate. Press Show code, and paste it into your app. */
export default { title: 'Recipes' } satisfies Meta

/** To put cards between messages, give `ingest` and the list the same `group`. */
export const Chat = example(examples.Chat, {
  async play({ canvas, userEvent }) {
    await press('Allow')
    await expect(await canvas.findByText('I refunded €42.10 to order 1182.')).toBeVisible()
    await userEvent.type(canvas.getByRole('textbox', { name: 'Message' }), 'Where is order 7?{Enter}')
    await expect(await canvas.findByText(/^Order 7 was delivered/)).toBeVisible()
  },
})

/** The least that works: a gate, a provider and a list. */
export const FiveLines = example(examples.FiveLines, {
  async play({ canvas }) {
    await press('Call the tool')
    await press('Allow')
    await expect(await canvas.findByText('Done')).toBeVisible()
  },
})

/** A tool can allow its own harmless calls, and leave the rest to the person. */
export const AllowSmallAmounts = example(examples.AllowSmallAmounts, {
  async play({ canvas }) {
    await press('Refund €5')
    await expect(await canvas.findByText('Done')).toBeVisible()
    await press('Refund €500')
    await expect(await canvas.findByRole('button', { name: 'Deny' })).toBeVisible()
  },
})

/** With `storage`, "Always allow" outlasts the page. Give it `localStorage` to outlast the tab too. */
export const RememberChoices = example(examples.RememberChoices)

/** A question comes back from a snapshot, and can still be answered. */
export const SurviveAReload = example(examples.SurviveAReload, {
  async play({ canvas }) {
    await canvas.findByRole('button', { name: 'Deny' })
    await press('Save and restore')
    await press('Allow')
    await expect(await canvas.findByText('Done')).toBeVisible()
  },
})
SurviveAReload.storyName = 'Survive a reload'

/** A tool with no handler waits until your renderer calls `complete` with its result. */
export const LetThePersonAnswer = example(examples.LetThePersonAnswer, {
  async play({ canvas }) {
    await press('Friday')
    await expect(await canvas.findByText('Delivery on Friday.')).toBeVisible()
  },
})
