import { createGate, type Gate, type GateOptions, type Tool } from '@callgate/core'

const handler = (): string => 'Done.'

const TOOLS: Tool[] = [
  { name: 'read_file', kind: 'read', description: 'Reads a file in the workspace.', handler },
  { name: 'write_file', kind: 'write', description: 'Creates or replaces a file.', handler },
  {
    name: 'delete_file',
    description: 'Deletes a file.',
    confirmAlwaysAllow: 'Deleted files cannot be brought back.',
    handler,
  },
  {
    id: 'tracker/list_issues',
    name: 'list_issues',
    providerName: 'Tracker',
    description:
      'Lists the issues of a project, newest first. Use the cursor from the previous page to get the next. ' +
      'Closed issues are left out unless the state is given. Never guess the key of a project: look it up first.',
    claims: ['read-only'],
    handler,
  },
  { id: 'tracker/close_issue', name: 'close_issue', providerName: 'Tracker', handler },
]

/** A real gate with tools from two providers, a host's rule, and two rules of the person's own. */
export async function settingsGate(options: GateOptions = {}): Promise<Gate> {
  const gate = createGate({
    tools: TOOLS,
    rules: [{ action: 'deny', tool: 'read_file', match: { path: { path: 'secrets' } } }],
    ...options,
  })
  for (const [folder, scope] of [
    ['src', 'always'],
    ['docs', 'session'],
  ] as const) {
    const ended = gate.run({ name: 'write_file', args: { path: `${folder}/a.txt` } })
    const key = await new Promise<string>((resolve) => {
      const stop = gate.store.subscribe(() => {
        const pending = gate.getCalls().find((call) => call.status === 'pending')
        if (!pending) return
        stop()
        resolve(pending.key)
      })
    })
    const rule = { action: 'allow', tool: 'write_file', match: { path: { path: folder } } } as const
    await gate.respond(key, { action: 'allow', scope, rule })
    await ended
  }
  return gate
}
