import type { Call, GateClient } from '@callgate/core'
import { createCallStore } from '@callgate/core/internal'
import { expect, test } from 'vitest'
import { sampleCall } from '../test-support/sample-calls.js'
import { createFeed } from './feed.js'

test('calls that arrive after later ones take their places ahead of them', () => {
  const [a, b, c] = ['a', 'b', 'c'].map((key) =>
    sampleCall({ key, group: 'message', status: 'pending' }),
  ) as [Call, Call, Call]
  const calls = createCallStore({ sessionId: '', tools: [], defaultMode: 'confirm', rules: [], grants: [] })
  const feed = createFeed({ store: calls.store } as GateClient)
  feed.subscribe('calls', () => {})
  calls.replace([], [a, c])
  feed.getPending()
  calls.replace(['a', 'c'], [a, b, c])
  for (const list of [feed.getCalls(), feed.getCalls('message'), feed.getPending()]) {
    expect([...list].map(({ key }) => key)).toEqual(['a', 'b', 'c'])
  }
})
