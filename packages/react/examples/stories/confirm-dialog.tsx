import { createGate, type Answer, type Tool } from '@callgate/core'
import { ConfirmDialog, GateProvider, ToolCallList, type ConfirmDialogProps } from '@callgate/react'
import { useState } from 'react'

const sendEmail: Tool = { name: 'send_email', handler: (text) => `Sent to ${JSON.parse(text).to}` }

export function WiredToAGate(props: ConfirmDialogProps) {
  const [gate] = useState(() => createGate({ tools: [sendEmail] }))
  // In an app, pass the model's stream to `gate.ingest`.
  function callTwice() {
    for (const to of ['sales@example.com', 'press@example.com'])
      void gate.run({ name: 'send_email', args: { to } })
  }
  return (
    <GateProvider gate={gate}>
      <p>
        <button onClick={callTwice}>Send two e-mails</button>
      </p>
      <ToolCallList ask={false} />
      <ConfirmDialog {...props} />
    </GateProvider>
  )
}

export function FromProps(props: ConfirmDialogProps) {
  const [open, setOpen] = useState(false)
  const [answer, setAnswer] = useState<Answer>()
  return (
    <>
      <p>
        <button onClick={() => setOpen(true)}>Ask</button>
      </p>
      <output>{answer && `Your handler got ${JSON.stringify(answer)}`}</output>
      {open && (
        <ConfirmDialog
          {...props}
          call={{ name: 'send_email', args: { to: 'team@example.com', subject: 'Release notes' } }}
          onRespond={(given) => {
            setAnswer(given)
            setOpen(false)
          }}
        />
      )}
    </>
  )
}
