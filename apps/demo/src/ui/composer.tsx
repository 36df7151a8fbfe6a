import { isEnded } from '@callgate/core'
import {
  useEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  type SyntheticEvent,
} from 'react'
import { isBusy } from '../chat/chat.js'
import './composer.css'
import { Icon } from './icon.js'
import { useDraft } from './draft.js'
import { ReplayButton } from './replay-button.js'
import { useDispatch, useRefusal, useSession, useSessionState } from './use-session.js'

export function Composer({ onOpenModel }: { onOpenModel(): void }): ReactElement {
  const busy = useSessionState(({ chat }) => isBusy(chat))
  const model = useSessionState(({ chat }) => chat.endpoint?.model)
  const notice = useSessionState((state) => state.notice)
  const isWatching = useSessionState((state) => !!state.watchedCalls)
  const refusal = useRefusal(({ text }) => text)
  const isOnServer = !!useSession().window
  const dispatch = useDispatch()
  const text = useDraft((draft) => draft.text)
  const setText = (typed: string): void => void useDraft.setState({ text: typed })
  const gate = useSessionState((state) => state.gate)
  const [isWarned, setWarned] = useState(false)
  const input = useRef<HTMLTextAreaElement>(null)
  useEffect(() => input.current?.focus(), [])
  // A refusal from the time when another tab had the chat no longer holds.
  useEffect(() => useRefusal.setState({ text: undefined }), [isWatching])
  if (isWarned && !busy) setWarned(false)

  async function sendNow(): Promise<void> {
    setWarned(false)
    setText('')
    if (!(await dispatch({ type: 'send', text }))) setText(text + useDraft.getState().text)
  }

  function send(event: SyntheticEvent): void {
    event.preventDefault()
    if (!text.trim()) return
    if (busy && !gate.getCalls().every(isEnded)) setWarned(true)
    else void sendNow()
  }

  function stop({ detail }: MouseEvent): void {
    // Stop takes the place of Send, so the second click of a double click on Send lands here.
    if (detail > 1) return
    void dispatch({ type: 'stop' })
    input.current?.focus()
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing) send(event)
  }

  return (
    <div className="column dock">
      {notice && (
        <div className="notice" role="status">
          <p>{notice.text}</p>
          {notice.actions?.map(({ label, run }) => (
            <button key={label} onClick={run}>
              {label}
            </button>
          ))}
        </div>
      )}
      {isWarned && text.trim() && (
        <div className="notice" role="alert">
          <p>A tool call is still waiting or running. Sending now stops it.</p>
          <button onClick={sendNow}>Stop and send</button>
          <button onClick={() => setWarned(false)}>Wait</button>
        </div>
      )}
      {refusal && (
        <div className="notice danger" role="alert">
          <p>{refusal}</p>
          <button onClick={() => useRefusal.setState({ text: undefined })}>Dismiss</button>
        </div>
      )}
      <form className="composer" hidden={isWatching} onSubmit={send}>
        <textarea
          ref={input}
          aria-label="Message"
          placeholder="Ask the assistant to do something"
          rows={1}
          dir="auto"
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={onKeyDown}
        />
        <div className="composer-row">
          <button type="button" className="quiet model" onClick={onOpenModel}>
            <Icon name="model" />
            <span>{model ?? 'Scripted model, not an AI'}</span>
          </button>
          {!isOnServer && <ReplayButton />}
          {busy ? (
            <button
              key="stop"
              type="button"
              className="primary round"
              aria-label="Stop"
              title="Stop"
              onClick={stop}
            >
              <Icon name="stop" />
            </button>
          ) : (
            <button
              key="send"
              className="primary round"
              aria-label="Send"
              title="Send"
              disabled={!text.trim()}
              // Send takes the place of Stop too.
              onClick={(event) => event.detail > 1 && event.preventDefault()}
            >
              <Icon name="send" />
            </button>
          )}
        </div>
      </form>
    </div>
  )
}
