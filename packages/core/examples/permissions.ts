import { createGate, type Gate, type GateOptions, type Tool } from '@callgate/core'

export function createGateWithModes(tools: Tool[], storage?: GateOptions['storage']): Gate {
  const gate = createGate({
    tools,
    modes: { read_file: 'always-allow', delete_file: 'disabled' },
    managed: { ask: ['deploy'], reason: 'Set by your administrator.' }, // the user can't lift this
    storage, // such as localStorage
    timeoutMs: 120_000, // no answer means deny
  })
  return gate
}
