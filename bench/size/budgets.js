const GATE = `export { createGate } from '@callgate/core';`
const CARD = `${GATE} export { GateProvider, ToolCall } from '@callgate/react';`

/**
 * What an app pays for each import: minified and gzipped, in bytes, with React external. A bundle that
 * misses its `target` is `heldAt` a little over its size, so that it cannot grow unnoticed.
 */
export const BUDGETS = [
  { name: 'createGate', target: 8000, heldAt: 19_500, source: GATE },
  { name: 'ToolCallSummary', target: 4000, source: `export { ToolCallSummary } from '@callgate/react'` },
  { name: 'GateProvider, ToolCall and createGate', target: 45_000, source: CARD },
  {
    name: 'The same, with the warning dialog and Radix',
    target: 45_000,
    heldAt: 58_500,
    source: `${CARD} export { AlwaysAllowWarning } from '@callgate/react'`,
  },
]

/** Where the code that a budget counts is written. */
export const bundlePath = ({ name }) => `bench/dist/size/${name.replace(/\W+/g, '-')}.js`
