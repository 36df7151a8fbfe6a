import { createGate, type CallEvent } from '@callgate/core'
import type { ReactElement } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { KitCard } from '../../examples/stories/question.js'
import {
  ConfirmDialog,
  GateProvider,
  ToolCallList,
  WaitingButton,
  type RendererProps,
  type Theme,
} from '../index.js'
import styles from '../styles.css?inline'

/** How a browser test wants its chat. */
export interface ChatOptions {
  dialog?: boolean
  /** Asks with a renderer that has plain buttons. */
  custom?: boolean
  /** Asks with the parts, on a host's own kit and with no stylesheet. */
  kit?: boolean
  /** Puts the list at the foot of a long transcript that scrolls, and stays at its end as a chat does. */
  transcript?: boolean
  theme?: Theme
  shadow?: boolean
  /** Attributes for an element around the chat. */
  around?: Record<string, string>
}

function OwnButtons({ call, respond, Default }: RendererProps): ReactElement {
  if (call.status !== 'pending') return <Default />
  return (
    <p>
      <button onClick={() => respond({ action: 'allow' })}>Allow</button>
      <button onClick={() => respond({ action: 'deny' })}>Deny</button>
    </p>
  )
}

/** Mounts a composer and a list on a real gate. Its tools record their names in `ran`. */
function mountChat({ dialog, custom, kit, transcript, theme, shadow, around = {} }: ChatOptions) {
  const ran: string[] = []
  const gate = createGate({
    tools: [
      ...['first', 'second', 'third'].map((name) => ({ name, handler: () => ran.push(name) })),
      { name: 'wipe', confirmAlwaysAllow: true, handler: () => ran.push('wipe') },
      { name: 'slow', handler: () => new Promise(() => {}) },
    ],
  })
  const Own = kit ? KitCard : OwnButtons
  const list = <ToolCallList ask={!dialog} />
  const host = document.body.appendChild(document.createElement('section'))
  for (const [name, value] of Object.entries(around)) host.setAttribute(name, value)
  const root = createRoot(shadow ? host.attachShadow({ mode: 'open' }) : host)
  flushSync(() =>
    root.render(
      <GateProvider gate={gate} theme={theme} renderers={custom || kit ? { first: Own, second: Own } : {}}>
        {!kit && <style>{styles}</style>}
        <textarea aria-label="Message" />
        {transcript ? (
          <main
            style={{ height: '85vh', overflowY: 'auto', display: 'flex', flexDirection: 'column-reverse' }}
          >
            <div>
              <p style={{ height: 2000 }} />
              {list}
              <WaitingButton />
            </div>
          </main>
        ) : (
          list
        )}
        {dialog && <ConfirmDialog />}
      </GateProvider>,
    ),
  )
  return {
    gate,
    ran,
    /** Sends one model turn. A list of arguments has one for each call. */
    turn(names: string[], args: object = { path: 'a.txt' }): void {
      const events = names.flatMap((name, index): CallEvent[] => [
        { type: 'start', ref: `${index}`, name },
        { type: 'end', ref: `${index}`, text: JSON.stringify(Array.isArray(args) ? args[index] : args) },
      ])
      void gate.ingest(events, { group: 'message' })
    },
  }
}

declare global {
  interface Window {
    mountChat: typeof mountChat
    chat: ReturnType<typeof mountChat>
  }
}

window.mountChat = mountChat
