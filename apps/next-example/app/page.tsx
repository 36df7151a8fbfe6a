'use client'

import { GateProvider } from '@callgate/react'
import { useSyncExternalStore, type ReactNode } from 'react'
import { SidebarItem } from '../components/sidebar-item'
import { Thread } from '../components/thread'
import { getConversations, getCurrent, show, subscribe } from '../lib/conversations'

// The conversations are in localStorage, which the server cannot see.
const onServer = () => undefined

export default function Page(): ReactNode {
  const chats = useSyncExternalStore(subscribe, getConversations, onServer)
  const current = useSyncExternalStore(subscribe, getCurrent, onServer)
  if (!chats || !current) return null

  return (
    <div className="app">
      <nav aria-label="Conversations">
        <button className="plain" onClick={() => show()}>
          New conversation
        </button>
        {chats.map((chat) => (
          <SidebarItem key={chat.id} chat={chat} isCurrent={chat === current} onOpen={() => show(chat)} />
        ))}
      </nav>
      <GateProvider key={current.id} gate={current.gate}>
        <Thread chat={current} />
      </GateProvider>
    </div>
  )
}
