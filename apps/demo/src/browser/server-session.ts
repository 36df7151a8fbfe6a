import { connectGate, type RemoteGate } from '@callgate/server/client'
import { createStore } from 'zustand/vanilla'
import type { Chat } from '../chat/chat.js'
import type { Notice, Session, SessionState } from '../chat/session.js'

const OFFLINE: Notice = { text: 'The server can’t be reached. Reconnecting…' }
const RECONNECT_MS = 1000

/** The page as a view alone: the agent, the tools and the gate are on the server. */
export async function createServerSession(): Promise<Session> {
  const letter = /^[A-Z]$/.exec(new URLSearchParams(location.search).get('window') ?? '')?.[0] ?? 'A'
  const store = createStore<SessionState>(() => ({}) as SessionState)
  let gate: RemoteGate | undefined

  function show(change: Partial<Chat>): void {
    const previous: Chat | undefined = store.getState().chat
    if (change.id && change.id !== previous?.id) {
      gate?.close()
      gate = connectGate({ url: `/api/gate/${change.id}?window=${letter}` })
    }
    // A message with an id is a whole chat. The others hold only the fields that changed.
    store.setState({
      chat: (change.id ? change : { ...previous, ...change }) as Chat,
      gate,
      notice: undefined,
    })
  }

  await new Promise<void>(function listen(resolve) {
    const events = new EventSource('/api/chat')
    events.onmessage = ({ data }) => resolve(show(JSON.parse(data)))
    events.onerror = () => {
      events.close()
      store.setState({ notice: OFFLINE })
      setTimeout(() => listen(resolve), RECONNECT_MS)
    }
  })

  return {
    store,
    window: letter,
    async dispatch(command) {
      const response = await fetch('/api/chat', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(command),
      }).catch(() => undefined)
      if (!response?.ok)
        throw new Error((await response?.text()) || 'That did not reach the server. Try again.')
    },
  }
}
