import { createGate, type Tool } from '@callgate/core'
import { ApprovalInbox, useInboxCount, type ApprovalInboxProps } from '@callgate/react'
import { useState } from 'react'

const tools: Tool[] = [
  { name: 'refund_order', title: 'Refund an order', handler: () => 'Refunded.' },
  { name: 'send_email', title: 'Send an e-mail', handler: () => 'Sent.' },
]

function chat(id: string, title: string, name: string, args: object) {
  const gate = createGate({ tools })
  void gate.run({ name, args })
  return { id, title, gate }
}

export function SeveralChats(props: Partial<ApprovalInboxProps>) {
  const [gates] = useState(() => [
    chat('ticket-1182', 'Ticket 1182: damaged parcel', 'refund_order', { order: '1182', euros: 84 }),
    chat('ticket-1190', 'Ticket 1190: late delivery', 'send_email', { to: 'customer@example.com' }),
    chat('ticket-1204', 'Ticket 1204: charged twice', 'refund_order', { order: '1204', euros: 129 }),
  ])
  return <ApprovalInbox gates={gates} {...props} />
}

export function WithABadge() {
  const [gates] = useState(() => [
    chat('ticket-1182', 'Ticket 1182: damaged parcel', 'refund_order', { order: '1182', euros: 84 }),
  ])
  const { count, more } = useInboxCount({ gates })
  const [opened, setOpened] = useState('none')
  return (
    <>
      <p>
        Inbox ({count}
        {more && '+'}). Open conversation: {opened}
      </p>
      <ApprovalInbox gates={gates} onOpenConversation={setOpened} />
    </>
  )
}

export function Empty() {
  return <ApprovalInbox gates={[]} />
}
