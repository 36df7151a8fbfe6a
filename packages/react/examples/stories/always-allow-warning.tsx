import { createGate, type Answer, type Tool } from '@callgate/core'
import {
  AlwaysAllowWarning,
  GateProvider,
  ToolCallList,
  usePendingCalls,
  type AlwaysAllowWarningProps,
} from '@callgate/react'
import { useState } from 'react'

const deleteFile: Tool = {
  name: 'delete_file',
  confirmAlwaysAllow: 'Deleted files do not go to the bin, and cannot be brought back.',
  handler: (text) => `Deleted ${JSON.parse(text).path}`,
}

function StopAsking(props: AlwaysAllowWarningProps) {
  const [call] = usePendingCalls()
  const [open, setOpen] = useState(false)
  if (!call) return null
  return (
    <>
      <p>
        <button onClick={() => setOpen(true)}>Stop asking about this tool</button>
      </p>
      {open && <AlwaysAllowWarning {...props} callKey={call.key} onCancel={() => setOpen(false)} />}
    </>
  )
}

export function WiredToAGate(props: AlwaysAllowWarningProps) {
  const [gate] = useState(() => {
    const gate = createGate({ tools: [deleteFile] })
    void gate.run({ name: 'delete_file', args: { path: 'notes/draft.md' } })
    return gate
  })
  return (
    <GateProvider gate={gate}>
      <ToolCallList ask={false} />
      <StopAsking {...props} />
    </GateProvider>
  )
}

export function FromProps(props: AlwaysAllowWarningProps) {
  const [open, setOpen] = useState(false)
  const [answer, setAnswer] = useState<Answer>()
  return (
    <>
      <p>
        <button onClick={() => setOpen(true)}>Allow writes in src/</button>
      </p>
      <output>{answer && `Your handler got ${JSON.stringify(answer)}`}</output>
      {open && (
        <AlwaysAllowWarning
          rules={[{ action: 'allow', tool: 'write_file', match: { path: { path: 'src' } } }]}
          {...props}
          call={{ name: 'write_file', kind: 'write', warning: true }}
          onCancel={() => setOpen(false)}
          onConfirm={(given) => {
            setAnswer(given)
            setOpen(false)
          }}
        />
      )}
    </>
  )
}
