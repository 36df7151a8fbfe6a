import { connectGate, connectInbox, type RemoteGate } from '@callgate/server/client'
import { createStore } from 'zustand/vanilla'
import type { Notice, Session, SessionState } from '../chat/session.js'

const OFFLINE: Notice = { text: 'The server can’t be reached. Reconnecting…' }
const POLL_MS = 150
const RECONNECT_MS = 1000

/** The page as a view alone: the agent, the tools and the gate are on the server. */
export async function createServerSession(): Promise<Session> {
  const letter = /^[A-Z]$/.exec(new URLSearchParams(location.search).get('window') ?? '')?.[0] ?? 'A'
  const store = createStore<SessionState>(() => ({}) as SessionState)
  let gate: RemoteGate | undefined
  let known = ''

  // Polled, because a browser gives all its windows six connections to one host, and each gate holds one open.
  async function poll(): Promise<void> {
    try {
      const response = await fetch(`/api/chat?known=${known}`)
      if (response.status !== 204) show(await response.json())
      setTimeout(poll, POLL_MS)
    } catch {
      known = ''
      store.setState({ notice: OFFLINE })
      setTimeout(poll, RECONNECT_MS)
    }
  }

  function show({ version, chat, chats }: { version: string } & Pick<SessionState, 'chat' | 'chats'>): void {
    if (chat.id !== store.getState().chat?.id) {
      gate?.close()
      gate = connectGate({ url: `/api/gate/${chat.id}?window=${letter}` })
    }
    known = version
    store.setState({ chat, chats, gate, notice: undefined })
  }

  void poll()
  await new Promise<void>((resolve) => store.subscribe(({ chat }) => chat && resolve()))

  return {
    store,
    window: letter,
    connectInbox: () => connectInbox({ url: `/api/inbox?window=${letter}` }),
    async dispatch(command) {
      const response = await fetch(`/api/chat?window=${letter}`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(command),
      }).catch(() => undefined)
      if (!response?.ok)
        throw new Error((await response?.text()) || 'That did not reach the server. Try again.')
    },
  }
}
