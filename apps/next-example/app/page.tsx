'use client'

import { GateProvider } from '@callgate/react'
import { useState, useSyncExternalStore, type ReactNode } from 'react'
import { SidebarItem } from '../components/sidebar-item'
import { Thread } from '../components/thread'
import { loadConversations, openConversation, type Conversation } from '../lib/conversations'

const neverChanges = () => () => {}

export default function Page(): ReactNode {
  // The conversations are in localStorage, which the server cannot see.
  const saved = useSyncExternalStore(neverChanges, loadConversations, () => undefined)
  return saved && <Conversations saved={saved} />
}

function Conversations({ saved }: { saved: Conversation[] }): ReactNode {
  const [chats, setChats] = useState(saved)
  const [current, setCurrent] = useState(saved.at(-1)!)

  function startNew(): void {
    const chat = openConversation()
    setChats([...chats, chat])
    setCurrent(chat)
  }

  return (
    <div className="app">
      <nav aria-label="Conversations">
        <button className="plain" onClick={startNew}>
          New conversation
        </button>
        {chats.map((chat) => (
          <SidebarItem
            key={chat.id}
            chat={chat}
            isCurrent={chat === current}
            onOpen={() => setCurrent(chat)}
          />
        ))}
      </nav>
      <GateProvider key={current.id} gate={current.gate}>
        <Thread chat={current} />
      </GateProvider>
    </div>
  )
}
