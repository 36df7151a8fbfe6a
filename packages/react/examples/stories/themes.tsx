import { createGate, type Tool } from '@callgate/core'
import { shellMatcher } from '@callgate/core/shell'
import { ConfirmDialog, GateProvider, ToolCallList, type Theme } from '@callgate/react'
import { useState, type CSSProperties } from 'react'
import { createPortal } from 'react-dom'
import styles from '@callgate/react/styles.css?inline'

const tools: Tool[] = [
  { name: 'search', handler: () => 'Found 3 matches in 2 files.' },
  { name: 'read_file', handler: () => Promise.reject(new Error('There is no such file.')) },
  {
    name: 'shell',
    kind: 'shell',
    confirmAlwaysAllow: 'Commands can change or delete any file.',
    handler: () => 'Done.',
  },
]

function openGate() {
  const gate = createGate({
    tools,
    matchers: [shellMatcher],
    modes: { search: 'always-allow', read_file: 'always-allow' },
    rules: [{ action: 'allow', tool: 'shell', match: { command: { command: 'npm test' } } }],
  })
  void gate.run({ name: 'search', args: { query: 'retry' } })
  void gate.run({ name: 'read_file', args: { path: 'src/retry.ts' } })
  void gate.run({ name: 'shell', args: { command: 'npm test && git push' } })
  return gate
}

export function Chat({
  theme,
  className,
  buttonClassName,
}: {
  theme?: Theme
  className?: string
  buttonClassName?: string
}) {
  const [gate] = useState(openGate)
  const [asked, setAsked] = useState<string>()
  function ask() {
    void gate.run({ name: 'shell', args: { command: 'npm publish' } })
    setAsked(gate.getCalls().at(-1)?.key)
  }
  return (
    <GateProvider gate={gate} theme={theme}>
      <ToolCallList className={className} />
      <p>
        <button className={buttonClassName} onClick={ask}>
          Ask in a dialog
        </button>
      </p>
      <ConfirmDialog callKey={asked} />
    </GateProvider>
  )
}

export function InAShadowRoot({ theme }: { theme?: Theme }) {
  const [root, setRoot] = useState<ShadowRoot>()
  return (
    <div
      style={{ '--cg-font': 'Georgia, serif' } as CSSProperties}
      ref={(host) => void (host && setRoot(host.shadowRoot ?? host.attachShadow({ mode: 'open' })))}
    >
      {root &&
        createPortal(
          <div>
            <style>{styles}</style>
            <Chat theme={theme} />
          </div>,
          root,
        )}
    </div>
  )
}
