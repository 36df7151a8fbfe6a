import { sampleCall } from './sample-calls.js'

/** A command, with the narrow grant that the shell matcher would suggest. */
export const commandCall = sampleCall({
  name: 'run_command',
  kind: 'shell',
  args: { command: 'git status --short' },
  label: { label: 'git status --short', hasMore: false },
  suggestions: [
    { rules: [{ action: 'allow', tool: 'run_command', match: { command: { command: 'git status' } } }] },
  ],
})

/** A write, with a folder to allow. */
export const writeCall = sampleCall({
  name: 'write_file',
  kind: 'write',
  args: { path: 'src/retry.ts', content: 'export const ATTEMPTS = 3\nexport const DELAY_MS = 250\n' },
  label: { label: 'src/retry.ts', hasMore: true },
  suggestions: [{ rules: [{ action: 'allow', tool: 'write_file', match: { path: { path: 'src' } } }] }],
})

/** A call whose tool warns before a standing allow. */
export const dangerousCall = sampleCall({
  name: 'delete_file',
  args: { path: 'notes/draft.md' },
  label: { label: 'notes/draft.md', hasMore: false },
  warning: 'Deleted files do not go to the bin, and cannot be brought back.',
})
