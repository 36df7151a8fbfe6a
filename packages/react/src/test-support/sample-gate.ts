import type { Answer, Call, GateClient, GateState, Receipt } from '@callgate/core'
import { createStore } from 'zustand/vanilla'
import { sampleCall } from './sample-calls.js'

/** A client whose state a story or a test sets directly. It holds no policy. */
export interface SampleGate extends GateClient {
  /** Each answer that it was given. */
  answers: [key: string, answer: Answer][]
  /** Adds or replaces calls, in one update. */
  put(...calls: Call[]): void
  set(state: Partial<GateState>): void
}

/** A client that shows the given calls, and ends a call when it is answered or stopped. */
export function sampleGate(initial: Call[] = [], state: Partial<GateState> = {}): SampleGate {
  const calls = Object.fromEntries(initial.map((call) => [call.key, call]))
  const store = createStore<GateState>(() => ({
    sessionId: 'sample',
    calls,
    version: 0,
    changed: [],
    tools: [],
    defaultMode: 'confirm',
    rules: [],
    grants: [],
    ...state,
  }))
  const set = (next: Partial<GateState>): void =>
    store.setState({ changed: [], ...next, version: store.getState().version + 1 })
  const put = (...changed: Call[]): void => {
    for (const call of changed) calls[call.key] = call
    set({ changed: changed.map((call) => call.key) })
  }
  const end = (key: string, fields: Partial<Call>): Receipt => {
    const call = calls[key]
    if (!call) return { accepted: false, code: 'stale' }
    put(sampleCall({ ...call, ...fields, revision: call.revision + 1 } as Call))
    return { accepted: true }
  }
  const answers: SampleGate['answers'] = []

  return {
    store,
    answers,
    put,
    set,
    getCalls: () => Object.values(calls),
    async respond(key, answer) {
      answers.push([key, answer])
      const { action, reason, scope, rule } = answer
      const decision = { action, by: 'person' as const, reason, scope, rules: rule && [rule].flat() }
      return end(key, { status: action === 'allow' ? 'succeeded' : 'denied', decision })
    },
    complete: async (key, result) => end(key, { status: 'succeeded', result }),
    cancel: async (key) => void end(key ?? '', { status: 'interrupted' }),
    retry: async (key) => void end(key, { delivery: { status: 'sent' } }),
    setMode: async () => ({ accepted: true }),
    revoke: async () => ({ accepted: true }),
  }
}
