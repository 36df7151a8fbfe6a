import { createGate } from '@callgate/core'
import { expect, test } from 'vitest'
import { answerNext, callWhen } from '../test-support/call-when.js'
import { copilotPermissions } from './index.js'

// compat/copilot drives the real runtime. These requests are written from the SDK's types.

const shell = { kind: 'shell', fullCommandText: 'ls', intention: 'List files' }

test.each([
  [
    { kind: 'url', url: 'https://b.test/', redirectedFrom: 'https://a.test/', intention: 'Fetch' },
    { toolId: 'url', kind: 'url', args: { url: 'https://b.test/', redirectedFrom: 'https://a.test/' } },
  ],
  [
    { kind: 'read', path: '/work/link', resolvedPath: '/private/key', intention: 'Read' },
    { toolId: 'read', args: { path: '/private/key', requestedPath: '/work/link' } },
  ],
  [
    { kind: 'mcp', serverName: 'docs', toolName: 'search', readOnly: true, args: { query: 'x' } },
    { toolId: 'mcp:docs/search', kind: 'mcp', providerName: 'docs', args: { query: 'x' } },
  ],
  [
    { kind: 'custom-tool', toolName: 'read', toolDescription: 'Reads mail' },
    { toolId: 'custom-tool:read', name: 'read', args: {} },
  ],
  [
    { kind: 'hook', toolName: 'bash', hookMessage: 'Production', toolArgs: { command: 'ls' } },
    { toolId: 'hook:bash', note: 'Production', args: { command: 'ls' } },
  ],
  [
    { kind: 'memory', fact: 'Uses tabs' },
    { toolId: 'memory', args: { fact: 'Uses tabs' } },
  ],
  [
    { kind: 'extension-env-access', extensionName: 'deploy', environmentVariables: ['TOKEN'] },
    { warning: true, args: { extensionName: 'deploy', environmentVariables: ['TOKEN'] } },
  ],
  [
    { kind: 'not-yet-invented', detail: 1 },
    { toolId: 'not-yet-invented', warning: true, args: { detail: 1 } },
  ],
])('the request %j is shown in full', async (request, shown) => {
  const gate = createGate()
  const answer = copilotPermissions(gate).onPermissionRequest(request, {})
  expect(await answerNext(gate, { action: 'allow' })).toMatchObject(shown)
  expect(await answer).toEqual({ kind: 'approve-once', approvedInteractively: true })
})

test.each([{ requestSandboxBypass: true }, { shellType: 'powershell' }, { managedApprovalRequired: null }])(
  'a standing allow does not cover a command with %j',
  async (extra) => {
    const gate = createGate({ modes: { shell: 'always-allow' } })
    const { onPermissionRequest } = copilotPermissions(gate, { ask: false })
    expect(await onPermissionRequest(shell, {})).toEqual({ kind: 'approve-once' })
    expect(await onPermissionRequest({ ...shell, ...(extra as object) }, {})).toEqual({ kind: 'no-result' })
  },
)

test('a card does not go on saying allowed when the runtime did not take the answer', async () => {
  const gate = createGate({ modes: { shell: 'always-allow' } })
  const { onPermissionRequest, onEvent } = copilotPermissions(gate)
  const send = (type: string, data: object) => onEvent({ type, data } as { type: string })
  const answer = onPermissionRequest(shell, {})
  send('permission.requested', { requestId: '1', permissionRequest: shell })
  await answer

  const kind = 'denied-no-approval-rule-and-could-not-request-from-user'
  send('permission.completed', { requestId: '1', result: { kind } })
  expect((await callWhen(gate, 'denied')).error?.message).toContain(kind)
})
