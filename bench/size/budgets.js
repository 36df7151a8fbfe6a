const GATE = `export { createGate } from '@callgate/core';`

/** The most that each import may load at once: minified and gzipped, in bytes, with React external. */
export const BUDGETS = [
  { name: 'ToolCallSummary', limit: 4000, source: `export { ToolCallSummary } from '@callgate/react'` },
  { name: 'createGate', limit: 22_000, source: GATE },
  {
    name: 'GateProvider, ToolCall and createGate',
    limit: 48_000,
    source: `${GATE} export { GateProvider, ToolCall } from '@callgate/react'`,
  },
]
