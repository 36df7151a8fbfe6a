import { createGate } from '@callgate/core'
import { createStore } from 'zustand/vanilla'
import { messageOf } from '../agent/failure.js'
import { gateOptions } from '../agent/gate-options.js'
import { createChatStore, newChat } from '../chat/chat.js'
import { readSavedChat, writeSavedChat, type SavedChat } from '../chat/saved-chat.js'
import type { Notice, Session, SessionState } from '../chat/session.js'
import type { Keys } from '../models/endpoint.js'
import { lockChat } from './chat-lock.js'
import { openChat, storage, type OpenChat } from './open-chat.js'
import { announceChoice } from './settings-channel.js'

const CHAT_KEY = 'callgate-demo.chat'

const UNSAVED: Notice = {
  text: 'This chat can’t be saved, so a reload will lose it. The browser’s storage is full or blocked.',
}
const NO_LOCKS: Notice = {
  text: 'This chat won’t be saved. To keep it, allow this site’s storage, and open the demo on localhost or over HTTPS.',
}

function savedText(): string | null {
  try {
    return localStorage.getItem(CHAT_KEY)
  } catch {
    return null
  }
}

function download(text: string): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([text]))
  link.download = 'saved-chat.json'
  link.click()
}

/** The whole app in one page: the gate, the agent and the workspace, saved in `localStorage`. */
export async function createBrowserSession(): Promise<Session> {
  const keys: Keys = new Map()
  // It has no calls, so a tab that only watches the chat can change settings and still never run anything.
  const settingsGate = createGate({
    ...gateOptions(createChatStore(newChat())),
    storage,
    onEvent: announceChoice,
  })
  const store = createStore<SessionState>(() => ({ chat: newChat(), gate: settingsGate }))
  let current: OpenChat | undefined
  let maySave = false
  let undoNotice: Notice | undefined

  function save(saved: SavedChat): void {
    if (!maySave) return
    try {
      localStorage.setItem(CHAT_KEY, writeSavedChat(saved))
      if (store.getState().notice === UNSAVED) store.setState({ notice: undefined })
    } catch {
      store.setState({ notice: UNSAVED })
    }
  }

  function open(saved: SavedChat): void {
    current?.close()
    const opened = openChat(saved, { keys, save })
    opened.chat.subscribe((chat) => current === opened && store.setState({ chat }))
    current = opened
    store.setState({ chat: opened.chat.getState(), gate: opened.gate, watchedCalls: undefined })
  }

  function startNewChat({ chat, gate }: OpenChat, scenario = chat.getState().scenario): void {
    const before = { chat: chat.getState(), snapshot: gate.snapshot() }
    open({ chat: newChat({ endpoint: before.chat.endpoint, scenario }) })
    if (before.chat.entries.length === 0) return
    function undo(): void {
      store.setState({ notice: undefined })
      open(before)
    }
    undoNotice = {
      text: 'The last chat and its files have been cleared.',
      actions: [{ label: 'Bring them back', run: undo }],
    }
    store.setState(({ notice = undoNotice }) => ({ notice }))
  }

  function openSaved(): void {
    const text = savedText()
    store.setState({ notice: undefined })
    try {
      open(text === null ? { chat: newChat() } : readSavedChat(text))
      maySave = true
    } catch (error) {
      maySave = false
      open({ chat: newChat() })
      const notice: Notice = {
        text: `The saved chat can’t be opened. ${messageOf(error)} It has been left as it is, and this chat won’t be saved.`,
        actions: [
          { label: 'Download it', run: () => download(text ?? '') },
          { label: 'Replace it with this chat', run: replaceSaved },
        ],
      }
      store.setState({ notice })
    }
  }

  function replaceSaved(): void {
    maySave = true
    store.setState({ notice: undefined })
    if (current) save({ chat: current.chat.getState(), snapshot: current.gate.snapshot() })
  }

  function watch(): void {
    current?.close()
    current = undefined
    const notice = {
      text: 'This chat is open in another tab.',
      actions: [{ label: 'Continue here', run: () => takeOver() }],
    }
    store.setState({ gate: settingsGate, notice, watchedCalls: [] })
    try {
      const { chat, snapshot } = readSavedChat(savedText() ?? '')
      if (chat.id !== store.getState().chat.id)
        settingsGate.setTools(gateOptions(createChatStore(chat)).tools!)
      settingsGate.restoreGrants(snapshot?.grants ?? [])
      store.setState({ chat, watchedCalls: snapshot?.calls ?? [] })
    } catch {
      // The tab that holds the chat reports what is wrong with it.
    }
  }

  function openUnsaved(): void {
    open({ chat: newChat() })
    store.setState({ notice: NO_LOCKS })
  }

  const shown = new Promise((resolve) => store.subscribe(resolve))
  const takeOver = lockChat({ onHeld: openSaved, onElsewhere: watch, onUnavailable: openUnsaved })
  addEventListener('storage', ({ key }) => key === CHAT_KEY && !current && watch())
  await shown

  return {
    store,
    async dispatch(command) {
      if (!current) throw new Error('This chat is open in another tab. Choose “Continue here” first.')
      if (command.type === 'open-chat') throw new Error('The page keeps one chat.')
      if (command.type === 'new-chat') return startNewChat(current, command.scenario)
      if (command.type === 'send' && store.getState().notice === undoNotice)
        store.setState({ notice: undefined })
      await current.handle(command)
    },
  }
}
