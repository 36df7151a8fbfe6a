import { useChat } from '@ai-sdk/react'
import { useEffect, useSyncExternalStore, type ReactNode } from 'react'
import { syncConversation, type Conversation } from '../lib/conversations'
import { textOf } from '../lib/text-of'

interface Props {
  chat: Conversation
  isCurrent: boolean
  onOpen(): void
}

/** A conversation's row. It stays mounted while its thread is not, so it does the saving. */
export function SidebarItem({ chat, isCurrent, onOpen }: Props): ReactNode {
  const { messages, status } = useChat({ chat })
  const { gate } = chat
  const isAsking = useSyncExternalStore(gate.store.subscribe, () =>
    gate.getCalls().some((call) => call.status === 'pending'),
  )
  useEffect(() => syncConversation(chat), [chat, messages, status])

  return (
    <button className="conversation" aria-current={isCurrent} onClick={onOpen}>
      <span>{messages[0] ? textOf(messages[0]) : 'Empty conversation'}</span>
      {isAsking && <em>Needs you</em>}
    </button>
  )
}
