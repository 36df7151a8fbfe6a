import { createGate } from '@callgate/core'
import { askUserTool } from '@callgate/core/ask'
import { GateProvider, ToolCallList } from '@callgate/react'
import { useState } from 'react'

export function EditingArguments() {
  const [gate] = useState(() => {
    const gate = createGate({
      tools: [
        {
          name: 'send_email',
          title: 'Send an e-mail',
          parameters: {
            type: 'object',
            properties: { to: { type: 'string', format: 'email' } },
            required: ['to'],
          },
          fields: {
            to: { label: 'To' },
            order: { label: 'Order', editable: false },
            body: { label: 'Message', multiline: true },
            apiKey: { label: 'API key', sensitive: true },
          },
          handler: () => 'Sent.',
        },
      ],
    })
    const body = 'Hello,\n\nYour refund is on its way.'
    void gate.run({
      name: 'send_email',
      args: { to: 'customer@example.com', order: '1182', body, apiKey: 'sk-1' },
    })
    return gate
  })
  return (
    <GateProvider gate={gate}>
      <ToolCallList />
    </GateProvider>
  )
}

export function TheModelAsks() {
  const [gate] = useState(() => {
    const gate = createGate({ tools: [askUserTool()] })
    const args = {
      question: 'What should we offer?',
      choices: ['A refund', 'A replacement'],
      allowOther: true,
    }
    void gate.run({ name: 'ask_user', args })
    return gate
  })
  return (
    <GateProvider gate={gate}>
      <ToolCallList />
    </GateProvider>
  )
}
