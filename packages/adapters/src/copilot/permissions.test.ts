import { createGate } from '@callgate/core'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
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

test.each([
  [shell, { label: 'ls', hasMore: false }],
  [
    { ...shell, fullCommandText: '\nls\nrm notes' },
    { label: 'ls', hasMore: true },
  ],
  [
    { ...shell, requestSandboxBypass: true },
    { label: 'ls', hasMore: true },
  ],
  [
    { kind: 'read', path: '/work/a' },
    { label: '/work/a', hasMore: false },
  ],
  [
    { kind: 'write', fileName: '/work/a', diff: '+x' },
    { label: '/work/a', hasMore: true },
  ],
  [
    { kind: 'url', url: 'https://a.test/' },
    { label: 'https://a.test/', hasMore: false },
  ],
  [{ kind: 'custom-tool', toolName: 'shell', args: { command: 'ls' } }, undefined],
])('the request %j is summed up as %j', async (request, label) => {
  const gate = createGate()
  void copilotPermissions(gate).onPermissionRequest(request, {})
  expect((await answerNext(gate, { action: 'deny' })).label).toEqual(label)
})

describe('after an answer has failed to arrive', () => {
  async function failToSend(action: 'allow' | 'deny') {
    const gate = createGate({ onEvent() {} })
    const take = vi
      .fn(async (_params: { result: object }) => ({}))
      .mockRejectedValueOnce(new Error('Connection lost'))
    const session = () => ({ rpc: { permissions: { handlePendingPermissionRequest: take } } })
    const { onPermissionRequest, onEvent } = copilotPermissions(gate, { session })
    const send = (type: string, data: object) => onEvent({ type, data } as { type: string })
    const answer = onPermissionRequest(shell, {})
    send('permission.requested', { requestId: '1', permissionRequest: shell })
    await answerNext(gate, { action, reason: 'Not now' })
    expect(await answer).toEqual({ kind: 'no-result' })
    const { key } = await callWhen(gate, (call) => call.delivery?.status === 'failed')
    const complete = (kind: string) => send('permission.completed', { requestId: '1', result: { kind } })
    return { gate, key, complete, sent: () => take.mock.calls.map(([{ result }]) => result) }
  }

  test('Retry sends a denial again, with its reason', async () => {
    const { gate, key, sent } = await failToSend('deny')
    await gate.retry(key)
    expect(sent()).toEqual(Array(2).fill({ kind: 'reject', feedback: 'Not now' }))
  })

  test.each([
    ['allow', 'approved', 'succeeded'],
    ['allow', 'cancelled', 'denied'],
    ['deny', 'cancelled', 'denied'],
  ] as const)(
    'Retry of %s goes away when the request ends elsewhere as %s',
    async (action, outcome, status) => {
      const { gate, key, sent, complete } = await failToSend(action)
      complete(outcome)
      expect((await callWhen(gate, (call) => !call.delivery)).status).toBe(status)
      await gate.retry(key)
      expect(sent()).toHaveLength(1)
    },
  )
})

test('an event that cannot be read is reported, and answers no question', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => log.mockRestore())
  const gate = createGate()
  const { onPermissionRequest, onEvent } = copilotPermissions(gate)
  const answer = onPermissionRequest(shell, {})
  for (const type of ['permission.requested', 'permission.completed', 'tool.execution_complete'])
    onEvent({ type })
  expect(log).toHaveBeenCalledTimes(3)
  await answerNext(gate, { action: 'deny' })
  expect(await answer).toEqual({ kind: 'reject' })
})
