import { createGate } from '@callgate/core'
import { createElement } from 'react'
import { renderToString } from 'react-dom/server'
import { expect, test } from 'vitest'
import { AlwaysAllowWarning, ConfirmDialog, GateProvider, ToolCallList } from '../index.js'

test('with no DOM, calls that the gate already has are rendered, past a renderer that throws', () => {
  const gate = createGate()
  const key = gate.apply({ type: 'start', ref: 'a', name: 'deploy', remote: true })
  gate.apply({ type: 'end', ref: 'a', text: '{"target":"staging"}' })
  gate.apply({ type: 'approval-request', ref: 'a', restored: true })
  const deploy = (): never => {
    throw new Error('Broken renderer')
  }
  const html = renderToString(
    createElement(
      GateProvider,
      { gate, renderers: { deploy } },
      createElement(ToolCallList),
      createElement(ConfirmDialog),
      createElement(AlwaysAllowWarning, { callKey: key }),
    ),
  )
  expect(html).toMatch(/Needs approval.*staging.*Allow/s)
  expect(html).not.toContain(key)
})
