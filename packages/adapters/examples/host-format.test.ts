import { patchToolCalls } from '@callgate/core'
import { expect, test } from 'vitest'
import { rows, type Row } from './host-format.js'

test("a host's own format is repaired with four functions", async () => {
  const calls: Row = { kind: 'calls', calls: ['a', 'b'].map((id) => ({ id, tool: 'read', json: '{}' })) }
  const next: Row = { kind: 'text', author: 'user', body: 'next' }
  const late: Row = { kind: 'result', callId: 'b', body: 'RB' }
  const orphan: Row = { kind: 'result', callId: 'z', body: 'RZ' }
  expect(await patchToolCalls([orphan, calls, next, late], { format: rows, generate: () => 'none' })).toEqual(
    [
      { kind: 'text', author: 'user', body: expect.stringContaining('RZ') },
      calls,
      { kind: 'result', callId: 'a', body: 'none' },
      late,
      next,
    ],
  )
})
