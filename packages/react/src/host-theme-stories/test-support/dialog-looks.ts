import axe from 'axe-core'
import { expect, userEvent, waitFor, within } from 'storybook/test'
import { press } from '../../test-support/example.js'

type Look = Partial<Record<'backgroundColor' | 'color' | 'fontFamily' | 'position', string>>

/**
 * Opens both dialogs from a chat, and checks that each looks as expected, has the card's own font and
 * colours, and passes axe. `portal` is where the dialogs should appear.
 */
export async function expectDialogsToLook(
  chat: HTMLElement,
  look: Look,
  portal: ParentNode = document,
): Promise<void> {
  const part = (root: ParentNode, name: string): CSSStyleDeclaration =>
    getComputedStyle(root.querySelector(`[data-cg-part='${name}']`)!)
  await within(chat).findByRole('button', { name: 'Deny' })
  const card = { text: part(chat, 'question'), button: part(chat, 'deny') }

  for (const [opener, closer] of [
    [/^Always allow/, 'Cancel'],
    ['Ask in a dialog', 'Deny'],
  ] as const) {
    await press(opener, chat)
    await waitFor(() => expect(portal.querySelector('[data-cg-dialog]')).not.toBeNull())
    const dialog = portal.querySelector<HTMLElement>('[data-cg-dialog]')!
    const close = within(dialog).getByRole('button', { name: closer })
    const style = getComputedStyle(dialog)
    for (const [property, value] of Object.entries(look)) {
      await expect(style[property as keyof Look]).toBe(value)
    }
    await expect(style.fontFamily).toBe(card.text.fontFamily)
    await expect(getComputedStyle(close).color).toBe(card.button.color)
    await expect(getComputedStyle(close).borderRadius).toBe(card.button.borderRadius)
    // With no stylesheet, the size of a button is the browser's.
    const { violations } = await axe.run(dialog, { rules: { 'target-size': { enabled: false } } })
    await expect(violations).toEqual([])
    await userEvent.click(close)
    await waitFor(() => expect(dialog).not.toBeInTheDocument())
  }
}
