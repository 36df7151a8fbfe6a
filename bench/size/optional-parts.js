/** What costs nothing until it is used: the modules that make it up, and an entry that does use it. */
export const OPTIONAL_PARTS = [
  {
    name: 'The shell parser',
    pattern: /^unbash\/|core\/shell\//,
    source: `export * from '@callgate/core/shell'`,
  },
  {
    name: 'The workspace',
    pattern: /core\/workspace\//,
    source: `export * from '@callgate/core/workspace'`,
  },
  {
    name: 'Deciding and running calls',
    pattern: /^core\/(gate\/engine|approval\/decider|execution\/runner)\./,
    source: `export { createGate } from '@callgate/core'`,
  },
  {
    name: 'Glob matching',
    pattern: /^picomatch\//,
    source: `export { createGate } from '@callgate/core'`,
  },
  {
    name: 'Schema validation',
    pattern: /^@cfworker\/|^zod\/|core\/json-schema\//,
    source: `export * from '@callgate/core/json-schema'`,
  },
  {
    name: 'The diff view',
    pattern: /^diff\/|\/diff-(view|rows)\./,
    source: `export { ToolCall } from '@callgate/react'`,
  },
  {
    name: 'The form',
    pattern: /^react\/form\/(schema-form|plan|field-view|json-editor|[a-z]+-controls)\./,
    source: `export * from './packages/react/src/form/form.tsx'`,
  },
  {
    name: 'Syntax highlighting',
    pattern: /^sugar-high\/|\/syntax-colours\./,
    source: `export { ToolCall } from '@callgate/react'`,
  },
  {
    name: 'Terminal colours',
    pattern: /^anser\/|\/terminal-colours\./,
    source: `export { ToolCall } from '@callgate/react'`,
  },
  {
    name: 'Radix Dialog',
    pattern: /^@radix-ui\/react-dialog\//,
    source: `export { ToolCall } from '@callgate/react'`,
  },
  {
    name: 'The inbox',
    pattern: /^react\/inbox\//,
    source: `export { ApprovalInbox } from '@callgate/react'`,
  },
  {
    name: 'ToolSettings',
    pattern: /\/tool-settings\/|\/strings\/settings\./,
    source: `export { ToolSettings } from '@callgate/react'`,
  },
  {
    name: 'A translation',
    pattern: /\/translations\//,
    source: `export * from './packages/react/examples/translations/german.tsx'`,
  },
]
