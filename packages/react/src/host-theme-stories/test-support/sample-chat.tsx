import axe from 'axe-core'
import { useState, type ReactElement } from 'react'
import { expect, userEvent, waitFor, within } from 'storybook/test'
import { ConfirmDialog, GateProvider, ToolCallList, type Theme } from '../../index.js'
import { sampleCall } from '../../test-support/sample-calls.js'
import { sampleGate } from '../../test-support/sample-gate.js'

const question = sampleCall({
  key: 'asking',
  name: 'shell',
  kind: 'shell',
  warning: 'Commands can change or delete any file.',
  label: { label: 'npm test && git push', hasMore: true },
  args: { command: 'npm test && git push', timeout: 120 },
  uncovered: [{ argument: 'command', start: 12, end: 20 }],
})

interface SampleChatProps {
  theme?: Theme
  className?: string
  buttonClassName?: string
}

/** A finished call, a failed one and a question, with a button that asks it in a dialog. */
export function SampleChat({ theme, className, buttonClassName }: SampleChatProps): ReactElement {
  const [gate] = useState(() =>
    sampleGate([
      sampleCall({ key: 'done', status: 'succeeded' }),
      sampleCall({ key: 'failed', status: 'failed' }),
      question,
    ]),
  )
  const [asking, setAsking] = useState(false)
  return (
    <GateProvider gate={gate} theme={theme}>
      <ToolCallList className={className} />
      <p>
        <button type="button" className={buttonClassName} onClick={() => setAsking(true)}>
          Ask in a dialog
        </button>
      </p>
      <ConfirmDialog call={question} open={asking} onRespond={() => setAsking(false)} />
    </GateProvider>
  )
}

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
  const card = { text: part(chat, 'question'), button: part(chat, 'deny') }

  for (const [opener, closer] of [
    [/^Always allow/, 'Cancel'],
    ['Ask in a dialog', 'Deny'],
  ] as const) {
    await userEvent.click(await within(chat).findByRole('button', { name: opener }))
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
