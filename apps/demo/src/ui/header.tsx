import type { ReactElement } from 'react'
import { Icon, type IconName } from './icon.js'
import logo from './logo.svg'
import type { PanelView } from './panel.js'
import { useDispatch, useSession } from './use-session.js'

const PANELS: [PanelView['name'], IconName][] = [
  ['Inbox', 'inbox'],
  ['Model', 'model'],
  ['Tools', 'tools'],
  ['Log', 'log'],
  ['Display', 'options'],
]

interface HeaderProps {
  panel?: PanelView
  onPanel(view?: PanelView): void
}

export function Header({ panel, onPanel }: HeaderProps): ReactElement {
  const { window: letter } = useSession()
  const dispatch = useDispatch()
  const other = letter === 'A' ? 'B' : 'A'

  function startAgain(): void {
    onPanel(undefined)
    void dispatch({ type: 'new-chat' })
  }

  return (
    <header className="header">
      <img src={logo} alt="" width={26} height={26} />
      <h1>Callgate</h1>
      <span className="tag">{letter ? `Server mode · Window ${letter}` : 'Demo'}</span>
      <nav aria-label="App">
        {letter && (
          <a className="quiet" href={`?window=${other}`} target="_blank" rel="noreferrer">
            <Icon name="window" />
            <span className="wide-only">Open window {other}</span>
          </a>
        )}
        <button className="quiet" onClick={startAgain}>
          <Icon name="plus" />
          <span className="wide-only">New chat</span>
        </button>
        {PANELS.filter(([name]) => letter || name !== 'Inbox').map(([name, icon]) => (
          <button
            key={name}
            className="quiet"
            aria-expanded={panel?.name === name}
            onClick={() => onPanel(panel?.name === name ? undefined : { name })}
          >
            <Icon name={icon} />
            <span className="wide-only">{name}</span>
          </button>
        ))}
      </nav>
    </header>
  )
}
