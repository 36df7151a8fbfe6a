import { ToolSettings } from '@callgate/react'
import { useEffect, useEffectEvent, useRef, type ReactElement } from 'react'
import { DisplayOptions } from './display-options.js'
import { Icon } from './icon.js'
import { InboxPanel } from './inbox-panel.js'
import { Log } from './log.js'
import { ModelForm } from './model-form.js'
import './panel.css'
import { useSessionState } from './use-session.js'

export interface PanelView {
  name: 'Model' | 'Tools' | 'Log' | 'Display' | 'Inbox' | 'File'
  file?: string
}

function FileContent({ path }: { path: string }): ReactElement {
  const file = useSessionState(({ chat }) => chat.files.find((each) => each.path === path))
  return file ? <pre>{file.content}</pre> : <p className="hint">This file has been deleted.</p>
}

/** Beside the chat on a wide screen, and in its place on a narrow one. */
export function Panel({ view: { name, file }, onClose }: { view: PanelView; onClose(): void }): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null)
  const opener = useRef(document.activeElement as HTMLElement | null)
  useEffect(() => heading.current?.focus(), [])

  function close(): void {
    onClose()
    requestAnimationFrame(() => opener.current?.focus())
  }

  // A dialog, a menu or a form in a card takes its own Escape first.
  const onKeyDown = useEffectEvent(({ key, defaultPrevented, isComposing }: KeyboardEvent) => {
    if (key === 'Escape' && !defaultPrevented && !isComposing) close()
  })
  useEffect(() => {
    addEventListener('keydown', onKeyDown)
    return () => removeEventListener('keydown', onKeyDown)
  }, [])

  return (
    <section className="panel" aria-label={name}>
      <div className="panel-heading">
        <h2 ref={heading} tabIndex={-1}>
          {file ?? name}
        </h2>
        <button className="quiet" aria-label="Close" onClick={close}>
          <Icon name="close" />
        </button>
      </div>
      {name === 'Tools' ? (
        <ToolSettings />
      ) : (
        <div className="panel-body">
          {name === 'Model' && <ModelForm onDone={close} />}
          {name === 'Inbox' && <InboxPanel />}
          {name === 'Log' && <Log />}
          {name === 'Display' && <DisplayOptions />}
          {file && <FileContent path={file} />}
        </div>
      )}
    </section>
  )
}
