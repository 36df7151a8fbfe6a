import type { ReactElement } from 'react'
import { FIRST_FILES } from '../chat/scenario.js'
import type { WorkspaceFile } from '../tools/workspace.js'
import { Icon } from './icon.js'
import { useSession, useSessionState } from './use-session.js'

function changeOf({ path, content }: WorkspaceFile, firstFiles: WorkspaceFile[]): string | undefined {
  const starter = firstFiles.find((file) => file.path === path)
  if (!starter) return 'new'
  return starter.content === content ? undefined : 'edited'
}

export function FileList({ open, onOpen }: { open?: string; onOpen(path: string): void }): ReactElement {
  const files = useSessionState(({ chat }) => chat.files)
  const scenario = useSessionState(({ chat }) => chat.scenario)
  const place = useSession().window ? 'the demo’s server' : 'this browser'
  return (
    <aside className="files" aria-label="Workspace">
      <h2>Workspace</h2>
      <ul>
        {files.map((file) => {
          const nameStart = file.path.lastIndexOf('/') + 1
          const change = changeOf(file, FIRST_FILES[scenario])
          return (
            <li key={file.path}>
              <button
                className="quiet"
                title={file.path}
                aria-current={file.path === open}
                onClick={() => onOpen(file.path)}
              >
                <Icon name="file" />
                <span className="path">
                  <span className="muted">{file.path.slice(0, nameStart)}</span>
                  {file.path.slice(nameStart)}
                </span>
                {change && <span className="change">{change}</span>}
              </button>
            </li>
          )
        })}
      </ul>
      <p className="hint">
        {files.length === 0 && 'No files are left. '}
        This workspace is kept in {place}. No tool can reach your own files.
      </p>
    </aside>
  )
}
