import { ApprovalInbox } from '@callgate/react'
import { useEffect, useState, type ReactElement } from 'react'
import type { Session } from '../chat/session.js'
import { useDispatch, useSession, useSessionState } from './use-session.js'

/** The questions of every chat on the server, and the chats themselves. */
export function InboxPanel(): ReactElement {
  const { connectInbox } = useSession()
  const chats = useSessionState((state) => state.chats)
  const shownId = useSessionState(({ chat }) => chat.id)
  const dispatch = useDispatch()
  const [inbox, setInbox] = useState<ReturnType<NonNullable<Session['connectInbox']>>>()
  const open = (id: string): void => void dispatch({ type: 'open-chat', id })

  // Connected only while it is in view, since a browser gives all its windows six connections to one host.
  useEffect(() => {
    const connected = connectInbox?.()
    // oxlint-disable-next-line react/set-state-in-effect -- the connection is the outside system
    setInbox(connected)
    return () => connected?.close()
  }, [connectInbox])

  return (
    <>
      {inbox && <ApprovalInbox inbox={inbox} onOpenConversation={open} />}
      <nav className="chat-list" aria-label="Chats">
        <h3>Chats</h3>
        {chats?.map(({ id, title }) => (
          <button key={id} className="quiet" aria-current={id === shownId} onClick={() => open(id)}>
            {title}
          </button>
        ))}
      </nav>
    </>
  )
}
