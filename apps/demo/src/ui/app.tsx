import { ConfirmDialog, GateProvider } from '@callgate/react'
import { useLayoutEffect, useState, type ReactElement } from 'react'
import './base.css'
import './layout.css'
import { Composer } from './composer.js'
import { FileList } from './file-list.js'
import { Header } from './header.js'
import { Panel, type PanelView } from './panel.js'
import { usePreferences } from './preferences.js'
import { Transcript } from './transcript.js'
import { useSessionState } from './use-session.js'

export function App(): ReactElement {
  const gate = useSessionState((state) => state.gate)
  const chatId = useSessionState(({ chat }) => chat.id)
  const { theme, ask } = usePreferences()
  const [panel, setPanel] = useState<PanelView>()

  // One attribute themes the page, Callgate's components and their dialogs.
  useLayoutEffect(() => document.documentElement.setAttribute('data-cg-theme', theme), [theme])

  return (
    <GateProvider gate={gate}>
      <div className="app">
        <Header panel={panel} onPanel={setPanel} />
        <FileList open={panel?.file} onOpen={(file) => setPanel({ name: 'File', file })} />
        <main>
          <div className="chat">
            <Transcript key={chatId} onOpenModel={() => setPanel({ name: 'Model' })} />
            <Composer onOpenModel={() => setPanel({ name: 'Model' })} />
          </div>
          {panel && <Panel key={panel.file ?? panel.name} view={panel} onClose={() => setPanel(undefined)} />}
        </main>
      </div>
      {ask === 'dialog' && <ConfirmDialog />}
    </GateProvider>
  )
}
