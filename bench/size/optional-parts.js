/** What costs nothing until it is used: the modules that make it up, and an entry that does use it. */
export const OPTIONAL_PARTS = [
  {
    name: 'The shell parser',
    pattern: /^unbash\/|core\/dist\/shell\//,
    source: `export * from '@callgate/core/shell'`,
  },
  {
    name: 'Schema validation',
    pattern: /^@cfworker\/|^zod\/|core\/dist\/json-schema\//,
    source: `export * from '@callgate/core/json-schema'`,
  },
  {
    name: 'The diff view',
    pattern: /^diff\/|\/diff-(view|rows)\.js/,
    source: `export { ToolCall } from '@callgate/react'`,
  },
  {
    name: 'ToolSettings',
    pattern: /\/tool-settings\/|\/strings\/settings\.js/,
    source: `export { ToolSettings } from '@callgate/react'`,
  },
  {
    name: 'A translation',
    pattern: /\/translations\//,
    source: `export * from './packages/react/examples/translations/german.tsx'`,
  },
]
