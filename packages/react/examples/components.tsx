import type { GateClient } from '@callgate/core'
import {
  ConfirmDialog,
  GateProvider,
  ToolCallList,
  type ArgumentViewProps,
  type RendererProps,
} from '@callgate/react'
import type { ReactElement } from 'react'

function PickColour({ call, complete, Default }: RendererProps): ReactElement {
  if (call.status !== 'running') return <Default />
  return <button onClick={() => complete('blue')}>Blue</button>
}

function Recipient({ call, Default }: ArgumentViewProps): ReactElement {
  const { to } = call.args as { to: string }
  return (
    <>
      {!to.endsWith('@example.com') && <strong>This goes outside the company.</strong>}
      <Default />
    </>
  )
}

const renderers = { pick_colour: PickColour }
const argumentViews = { send_email: Recipient }

/** Cards inline, under the message that made them. */
export function Chat({
  gate,
  messages,
}: {
  gate: GateClient
  messages: { id: string; text: string }[]
}): ReactElement {
  return (
    <GateProvider gate={gate} renderers={renderers} argumentViews={argumentViews}>
      {messages.map((message) => (
        <article key={message.id}>
          <p>{message.text}</p>
          <ToolCallList group={message.id} />
        </article>
      ))}
    </GateProvider>
  )
}

/** The same calls, with questions in a dialog. */
export function ModalChat({ gate }: { gate: GateClient }): ReactElement {
  return (
    <GateProvider gate={gate}>
      <ToolCallList ask={false} />
      <ConfirmDialog />
    </GateProvider>
  )
}
