import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn, screen } from 'storybook/test'
import { sampleCall } from '../test-support/sample-calls.js'
import { commandCall, dangerousCall, writeCall } from '../test-support/sample-questions.js'
import { WithGate } from '../test-support/with-gate.js'
import { ApprovalCard } from './approval-card.js'

const meta = {
  title: 'Components/ApprovalCard',
  component: ApprovalCard,
  args: { call: commandCall, onRespond: fn() },
} satisfies Meta<typeof ApprovalCard>

export default meta
type Story = StoryObj<typeof meta>

/** The narrowest standing allow is in view, in plain words. */
export const Command: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Always allow git status' }))
    await expect(args.onRespond).toHaveBeenCalledWith({
      action: 'allow',
      scope: 'always',
      rule: commandCall.suggestions?.[0]?.rules,
      revision: 1,
    })
  },
}

/** Wider grants, and blocking the tool, are one step further away. */
export const MoreOptions: Story = {
  args: { call: writeCall },
  play: ({ canvas, userEvent }) => userEvent.click(canvas.getByRole('button', { name: 'More options' })),
}

/** The model reads the reason. */
export const DenyWithAReason: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Deny with a reason' }))
    await userEvent.keyboard('Show me the diff instead.')
    await expect(canvas.getByRole('textbox', { name: 'Reason' })).toHaveValue('Show me the diff instead.')
  },
}

/** An edit is validated and judged again. A refusal leaves the draft in place. */
export const RefusedEdit: Story = {
  args: {
    call: writeCall,
    onRespond: fn(() => ({ accepted: false, code: 'invalid' as const, reason: 'path: must end in .js' })),
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Edit' }))
    await userEvent.click(canvas.getByRole('button', { name: 'Allow with changes' }))
    await expect(await canvas.findByRole('alert')).toHaveTextContent('must end in .js')
  },
}

/** With `timeoutMs`, silence denies. */
export const Countdown: Story = {
  loaders: [() => ({ deadline: Date.now() + 90_000 })],
  render: (args, { loaded }) => (
    <ApprovalCard {...args} call={{ ...commandCall, deadline: loaded.deadline }} />
  ),
  play: ({ canvas }) => expect(canvas.getByRole('timer')).toHaveTextContent(/Denies in \d:\d\d/),
}

/** A call that needs a human offers no standing allow. A provider's claims are shown as claims. */
export const NeedsAHuman: Story = {
  args: { call: undefined, callKey: 'call-1', onRespond: undefined },
  render: (args) => (
    <WithGate
      calls={[
        sampleCall({
          name: 'issue_refund',
          providerName: 'Billing',
          args: { order: 'A-1042', amount: 129.5 },
          note: 'Refunds over 100 need approval.',
          needsHuman: true,
          scopes: ['once'],
        }),
      ]}
      state={{
        tools: [
          {
            id: 'issue_refund',
            name: 'issue_refund',
            mode: 'confirm',
            registered: true,
            claims: ['idempotent', 'open-world'],
          },
        ],
      }}
    >
      <ApprovalCard {...args} />
    </WithGate>
  ),
}

/** A standing allow for a dangerous tool passes its warning first. */
export const DangerousTool: Story = {
  args: { call: dangerousCall },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^Always allow/ }))
    await userEvent.click(await screen.findByRole('button', { name: 'Cancel' }, { timeout: 20_000 }))
    await expect(args.onRespond).not.toHaveBeenCalled()
  },
}

/** The answer did not arrive, so the question stays. */
export const AnswerLost: Story = {
  args: { onRespond: fn(() => ({ accepted: false, code: 'unavailable' as const })) },
  play: ({ canvas, userEvent }) => userEvent.click(canvas.getByRole('button', { name: 'Allow' })),
}

/** A person who may only watch gets no buttons. */
export const WatchOnly: Story = { args: { call: { ...commandCall, scopes: [] } } }

/** A tool's own suggestion keeps its label, and More options spells out the rules that it grants. */
export const LabelledSuggestion: Story = {
  args: {
    call: {
      ...commandCall,
      suggestions: [{ ...commandCall.suggestions![0]!, label: 'checking the repository' }],
    },
  },
  play: MoreOptions.play,
}
