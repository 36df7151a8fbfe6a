import { expect, test, vi } from 'vitest'
import { approveAll, createGate } from '../index.js'
import { cases } from '../test-support/decisions.json'
import { idle } from '../test-support/gates.js'

const fail = () => {
  throw new Error('broken')
}
const hooks: any = {
  allow: () => ({ action: 'allow' }),
  deny: () => ({ action: 'deny' }),
  none: () => undefined,
  throw: fail,
}
const handlers: any = {
  approved: () => ({ kind: 'approved' }),
  human: async () => ({ kind: 'approved', human: true }),
  rejected: async () => ({ kind: 'rejected' }),
  'no-result': () => ({ kind: 'no-result' }),
  throw: fail,
  approveAll,
}

test.each<any>(cases)('$name', async ({ tool = {}, gate: options = {}, call, expect: status }) => {
  const handler = vi.fn()
  const name = tool.name ?? 't'
  const gate = createGate({
    ...options,
    tools: [{ ...tool, name, handler, checkAutoAction: hooks[tool.auto] }],
    handlers: options.handlers?.map((kind: string) => handlers[kind]),
    onEvent() {},
  })
  const ended = gate.run({ name, args: '{}', ...call })
  await (status === 'pending' ? idle() : ended)
  expect(gate.getCalls()[0]!.status).toBe(status)
  expect(handler).toHaveBeenCalledTimes(status === 'succeeded' ? 1 : 0)
})
