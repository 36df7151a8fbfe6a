import type { Meta } from '@storybook/react-vite'
import * as examples from '../../examples/stories/approval-inbox.js'
import { example } from '../test-support/example.js'
import { ApprovalInbox } from './approval-inbox.js'

export default { title: 'Components/ApprovalInbox', component: ApprovalInbox } satisfies Meta

/** The questions of three conversations in the page, oldest first. For a server, pass `inbox={connectInbox({ url })}`. */
export const SeveralChats = example(examples.SeveralChats, {
  async play({ canvas }) {
    await canvas.findByText('3 questions waiting')
  },
})

/** `useInboxCount` gives a badge its number, and `onOpenConversation` makes each name a button. */
export const WithABadge = example(examples.WithABadge, {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Ticket 1182: damaged parcel' }))
    await canvas.findByText('Inbox (1). Open conversation: ticket-1182')
  },
})

/** Nobody is needed. */
export const Empty = example(examples.Empty)
