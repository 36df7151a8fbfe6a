import type { Meta } from '@storybook/react-vite'
import { expect, userEvent } from 'storybook/test'
import * as examples from '../../examples/stories/approval-card.js'
import { ApprovalCard } from '../index.js'
import { example, press } from '../test-support/example.js'

export default {
  title: 'Components/ApprovalCard',
  component: ApprovalCard,
  parameters: {
    manual: ['docs/components.md#the-question'],
    parts: ['A question', 'Its standing choices', 'Its forms'],
  },
} satisfies Meta

/** The narrowest standing allow is in view, in plain words. */
export const Command = example(examples.Command)

/** A standing allow runs the call, and the card then names the rule. */
export const AlwaysAllow = example(examples.Command, {
  async play({ canvas }) {
    await press(/^Always allow git status/)
    await expect(await canvas.findByText('Ran git status --short')).toBeVisible()
  },
})

/** The model reads the reason. */
export const DenyWithAReason = example(examples.Command, {
  async play({ canvas }) {
    await press('Deny with a reason')
    await userEvent.keyboard('Show me the diff instead.{Enter}')
    await expect(await canvas.findByText('Denied')).toBeVisible()
    await expect(canvas.getAllByText(/Show me the diff instead/)[0]).toBeVisible()
  },
})

/** An edit is validated and judged again, and the tool gets the edited arguments. This tool refuses a path outside `src/`. */
export const Edit = example(examples.Write, {
  async play({ canvas }) {
    await press('Edit')
    async function moveTo(path: string): Promise<void> {
      const field = (await canvas.findAllByRole<HTMLTextAreaElement>('textbox'))[0]!
      const text = field.value.replace(/\w+\/retry\.ts/, path)
      await userEvent.clear(field)
      await userEvent.paste(text)
      await press('Allow with changes')
    }
    await moveTo('docs/retry.ts')
    await expect(await canvas.findByText(/must be inside src/)).toBeVisible()
    await moveTo('src/again.ts')
    await expect(await canvas.findByText('Wrote src/again.ts')).toBeVisible()
  },
})

/** With `timeoutMs`, silence denies. */
export const Countdown = example(examples.Countdown, {
  async play({ canvas }) {
    await expect(await canvas.findByRole('timer')).toHaveTextContent(/Denies in \d:\d\d/)
  },
})

/** A call that needs a human offers no standing allow. A provider's claims are shown as claims. */
export const NeedsAHuman = example(examples.NeedsAHuman)

/** A standing allow for a dangerous tool passes its warning first. */
export const DangerousTool = example(examples.DangerousTool, {
  async play({ canvas }) {
    await press(/^Always allow/)
    await press('Cancel')
    await expect(await canvas.findByRole('button', { name: 'Deny' })).toBeVisible()
  },
})

/** A tool's own suggestion keeps its label, and More options spells out the rules that it grants. */
export const LabelledSuggestion = example(examples.LabelledSuggestion, {
  async play() {
    await press('More options')
  },
})

/** With `call` and `onRespond`, it needs no gate and no provider. */
export const FromProps = example(examples.FromProps, {
  async play({ canvas }) {
    await press('Allow')
    await expect(await canvas.findByText(/Your handler got/)).toHaveTextContent('"action":"allow"')
  },
})

/** The first answer does not arrive, so the question stays. */
export const AnswerLost = example(examples.AnswerLost, {
  async play({ canvas }) {
    await press('Allow')
    await expect(await canvas.findByRole('alert')).toBeVisible()
  },
})

/** A person who may only watch gets no buttons. */
export const WatchOnly = example(examples.WatchOnly)
