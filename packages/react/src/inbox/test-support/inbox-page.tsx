// A page whose inbox is fed as a server's is: a call that stops waiting leaves its gate.
import { createGate } from '@callgate/core'
import { createRoot } from 'react-dom/client'
import { ApprovalInbox } from '../../index.js'
import styles from '../../styles.css?inline'

const runs: string[] = []
const gates = ['a', 'b', 'c', 'd'].map((id) => {
  const gate = createGate({ tools: [{ name: 'refund', handler: () => runs.push(id) }] })
  void gate.run({ name: 'refund', args: { order: id }, group: id }).then(() => gate.remove({ group: id }))
  return { id, title: `Chat ${id}`, gate }
})

Object.assign(window, { inbox: { runs, gates } })
createRoot(document.body.appendChild(document.createElement('main'))).render(
  <>
    <style>{styles}</style>
    <ApprovalInbox gates={gates} />
  </>,
)
