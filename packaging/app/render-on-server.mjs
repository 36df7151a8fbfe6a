// Renders a question in plain Node, with none of the optional peers installed.
import { createGate } from '@callgate/core'
import { GateProvider, ToolCallList } from '@callgate/react'
import { createElement } from 'react'
import { renderToString } from 'react-dom/server'

for (const entry of ['openai', 'anthropic', 'gemini']) await import(`@callgate/adapters/${entry}`)
for (const entry of ['core/shell', 'server', 'server/client']) await import(`@callgate/${entry}`)

const gate = createGate()
gate.apply({ type: 'start', ref: 'r', name: 'deploy_site', remote: true })
gate.apply({ type: 'approval-request', ref: 'r', restored: true })
console.log(renderToString(createElement(GateProvider, { gate }, createElement(ToolCallList))))
