import '@callgate/react/styles.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { App } from './ui/app.js'
import { SessionContext } from './ui/use-session.js'

// The mode is fixed at build time, so each build holds only its own session.
const opening =
  import.meta.env.MODE === 'server'
    ? import('./browser/server-session.js').then(({ createServerSession }) => createServerSession())
    : import('./browser/browser-session.js').then(({ createBrowserSession }) => createBrowserSession())

void opening.then((session) =>
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <SessionContext value={session}>
        <App />
      </SessionContext>
    </StrictMode>,
  ),
)
