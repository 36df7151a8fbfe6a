// @vitest-environment jsdom
import { connectStream } from '@callgate/adapters/langgraph'
import { createGate, isEnded, type Call, type Gate } from '@callgate/core'
import { useStream as useOlderStream } from '@langchain/langgraph-sdk/react'
import { renderHook } from '@testing-library/react'
import { StrictMode, useEffect, useMemo } from 'react'
import { describe, expect, onTestFinished, test } from 'vitest'
import { backendSuite } from '../../packages/adapters/src/test-support/backend-suite.js'
import { shows } from '../test-support/conversation.js'
import { useChat } from './example-hook.js'
import { HELPER, write } from './test-support/agent.js'
import { startServer } from './test-support/server.js'

type Options = Parameters<typeof useChat>[1]

function useOlderChat(gate: Gate, options: Options) {
  const stream = useOlderStream(options)
  const approvals = useMemo(() => connectStream(gate), [gate])
  useEffect(() => approvals.update(stream))
  useEffect(() => approvals.dispose, [approvals])
  const send = (content: string) => approvals.submit({ messages: [{ type: 'human', content }] })
  return { stream, send, stop: approvals.stop }
}

function mount<Chat>(useIt: (gate: Gate, options: Options) => Chat, gate: Gate, options: Options) {
  const { result, unmount } = renderHook(() => useIt(gate, options), { wrapper: StrictMode })
  onTestFinished(unmount)
  return { chat: () => result.current, unmount }
}

describe.each([
  ['@langchain/react', useChat as unknown as typeof useOlderChat],
  ['@langchain/langgraph-sdk/react', useOlderChat],
])('%s', (_name, useIt) => {
  backendSuite('useStream', {
    edits: true,
    async start(script, gate, hooks) {
      const { model, options, told, threadId, refuseNextResume } = await startServer({ body: hooks.run })
      const pause = hooks.beforeArgumentsEnd
      model.script.push(...script.map((turn) => turn.map((call) => ({ ...call, name: 'write', pause }))))
      const { chat, unmount } = mount(useIt, gate, options)
      const session = { send: () => chat().send('Go on.'), stop: () => chat().stop(), told }
      return {
        ...session,
        failNextDelivery: refuseNextResume,
        reload(next) {
          unmount()
          mount(useIt, next, { ...options, threadId: threadId() })
          return session
        },
        answerElsewhere() {
          const stream: any = chat().stream
          const resume = { decisions: [{ type: 'approve' }] }
          return useIt === useOlderChat
            ? stream.submit(null, { command: { resume } })
            : stream.respond(resume)
        },
      }
    },
  })

  test('a run that fails after an answer leaves no card running', async () => {
    const { model, options, ran, failHook } = await startServer()
    const gate = createGate()
    model.script.push([write('a')])
    void mount(useIt, gate, options).chat().send('Go.')
    const [call] = await shows(gate, 'pending')
    failHook()
    await gate.respond(call!.key, { action: 'allow' })
    const isSettled = (shown: Call) => isEnded(shown) || shown.delivery?.status === 'failed'
    await expect.poll(() => isSettled(gate.getCalls()[0]!)).toBe(true)
    expect(ran).toEqual([])
  })

  test('a new message over an open question gives the call a result', async () => {
    const { model, options, ran, told } = await startServer()
    const gate = createGate()
    const { chat } = mount(useIt, gate, options)
    model.script.push([write('a')])
    void chat().send('Go.')
    await shows(gate, 'pending')
    await chat().send('Never mind.')
    await expect.poll(told).toEqual([expect.stringContaining('did not run')])
    await shows(gate, 'cancelled')
    expect(ran).toEqual([])
  })
})

test("a subgraph's calls nest under the call that runs it, with their results", async () => {
  const { model, options, ran } = await startServer()
  const gate = createGate()
  model.script.push([write('a'), HELPER], [write('b')])
  void mount(useChat, gate, options).chat().send('Go.')
  await gate.respond((await shows(gate, 'pending', 'running'))[0]!.key, { action: 'allow' })
  const [, parent, child] = await shows(gate, 'succeeded', 'running', 'pending')
  expect(child!.parentKey).toBe(parent!.key)
  await gate.respond(child!.key, { action: 'allow' })
  await shows(gate, 'succeeded', 'succeeded', 'succeeded')
  expect(ran).toEqual(['a', 'b'])
})

test("a subgraph that is a node has a card, with the subgraph's calls inside", async () => {
  const { model, options, ran } = await startServer({ isNode: true })
  const gate = createGate()
  model.script.push([write('a')])
  void mount(useChat, gate, options).chat().send('Go.')
  const [node, child] = await shows(gate, 'running', 'pending')
  expect([node!.name, child!.parentKey]).toEqual(['writer', node!.key])
  await gate.respond(child!.key, { action: 'allow' })
  await shows(gate, 'succeeded', 'succeeded')
  expect(ran).toEqual(['a'])
})
