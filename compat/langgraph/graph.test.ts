import { connectGraph } from '@callgate/adapters/langgraph'
import { createGate, type GateOptions } from '@callgate/core'
import {
  Annotation,
  Command,
  interrupt,
  MemorySaver,
  MessagesAnnotation,
  StateGraph,
} from '@langchain/langgraph'
import { describe, expect, test, vi } from 'vitest'
import { backendSuite } from '../../packages/adapters/src/test-support/backend-suite.js'
import { callWhen } from '../../packages/adapters/src/test-support/call-when.js'
import { shows, startConversation } from '../test-support/conversation.js'
import type { ScriptedCall } from '../test-support/model.js'
import { createChat } from './example.js'
import { HELPER, startAgent, write, type AgentOptions } from './test-support/agent.js'

const ALLOW = { action: 'allow' } as const

describe.each(['batched', 'per_call'] as const)('with %s interrupts', (interruptMode) => {
  backendSuite('A graph in this process', {
    edits: true,
    lacks: { answerElsewhere: 'a graph in this process says nothing until it is resumed' },
    async start(script, gate, hooks) {
      const { model, agent, told } = await startAgent({ body: hooks.run, interruptMode })
      const pause = hooks.beforeArgumentsEnd
      model.script.push(...script.map((turn) => turn.map((call) => ({ ...call, name: 'write', pause }))))
      const chat = createChat(gate, agent, 'thread')
      let stop = new AbortController()
      const session = {
        send: () => chat.send('Go on.', (stop = new AbortController()).signal),
        stop: () => stop.abort(),
        told,
      }
      return {
        ...session,
        failNextDelivery: () =>
          void vi.spyOn(agent.checkpointer, 'getTuple').mockRejectedValueOnce(new Error('Offline')),
        reload(next) {
          chat.approvals.dispose()
          createChat(next, agent, 'thread')
            .resume()
            .catch(() => {})
          return session
        },
      }
    },
  })

  async function start(script: ScriptedCall[][], options?: AgentOptions, gateOptions?: GateOptions) {
    const app = await startAgent({ ...options, interruptMode })
    const gate = createGate(gateOptions)
    const chat = createChat(gate, app.agent, 'thread')
    app.model.script.push(...script)
    const done = chat.send('Go.')
    done.catch(() => {})
    return { ...app, ...chat, gate, done }
  }

  test("a subgraph's calls nest under the call that runs it", async () => {
    const { gate, done, ran } = await start([[write('a'), HELPER], [write('b')]])
    for (const path of ['a', 'b']) {
      const { key } = await callWhen(
        gate,
        (call) => call.status === 'pending' && call.argsText.includes(`"${path}"`),
      )
      await gate.respond(key, ALLOW)
    }
    await done
    const [, parent, child] = await shows(gate, 'succeeded', 'succeeded', 'succeeded')
    expect(child).toMatchObject({ parentKey: parent!.key, result: 'wrote b' })
    expect(ran.sort()).toEqual(['a', 'b'])
  })

  test("a subgraph that is a node has a card, with the subgraph's calls inside", async () => {
    const { gate, done, ran } = await start([[write('a')]], { isNode: true })
    const [node, child] = await shows(gate, 'running', 'pending')
    expect([node!.name, child!.parentKey]).toEqual(['writer', node!.key])
    await gate.respond(child!.key, ALLOW)
    await done
    await shows(gate, 'succeeded', 'succeeded')
    expect(ran).toEqual(['a'])
  })

  test("a node's question is asked again after a restart", async () => {
    const { gate, approvals, agent, ran } = await start([[write('a')]], { isNode: true })
    await shows(gate, 'running', 'pending')
    approvals.dispose()
    const after = createGate({ restore: gate.snapshot() })
    const done = createChat(after, agent, 'thread').resume()
    await after.respond((await callWhen(after, 'pending')).key, ALLOW)
    await done
    await shows(after, 'succeeded', 'cancelled', 'succeeded')
    expect(ran).toEqual(['a'])
  })

  test('a model that keeps calling a tool which may only be rejected is stopped', async () => {
    const { model, agent } = await startAgent({ allowedDecisions: ['reject'], interruptMode })
    model.script.push(...['a', 'b', 'c', 'd'].map((path) => [write(path)]))
    const [gate, onError] = [createGate(), vi.fn()]
    await connectGraph(gate, agent, { Command, onError, maxAutomaticRuns: 2 }).invoke(
      { messages: 'Go.' },
      { configurable: { thread_id: '1' } },
    )
    expect(onError.mock.calls.join()).toContain('after 2 runs')
    await shows(gate, 'denied', 'denied', 'denied')
  })

  test.each(['allow', 'deny'] as const)(
    'a late "%s" of a question that another process has answered applies to no other call',
    async (action) => {
      const { gate, agent, ran } = await start([[write('a')], [write('b')]])
      const [stale] = await shows(gate, 'pending')
      const other = createGate()
      void createChat(other, agent, 'thread').resume()
      await other.respond((await callWhen(other, 'pending')).key, ALLOW)
      await shows(other, 'succeeded', 'pending')
      await gate.respond(stale!.key, { action })
      await shows(gate, 'succeeded', 'pending')
      expect(ran).toEqual(['a'])
    },
  )

  test.each(['its snapshot', 'nothing'])(
    "a subgraph's question is asked again after a restart from %s",
    async (from) => {
      const { gate, approvals, agent, ran } = await start([[HELPER], [write('a')]])
      await shows(gate, 'running', 'pending')
      approvals.dispose()
      const after = createGate({ restore: from === 'nothing' ? undefined : gate.snapshot() })
      const done = createChat(after, agent, 'thread').resume()
      await after.respond((await callWhen(after, 'pending')).key, ALLOW)
      await done
      const ended = after.getCalls().filter(({ status }) => status !== 'cancelled')
      expect(ended).toMatchObject([{ result: 'Done.' }, { result: 'wrote a' }])
      expect(ran).toEqual(['a'])
    },
  )

  test('a person can answer in the place of a tool', async () => {
    const { gate, done, ran, told } = await start([[write('a')]])
    const [call] = await shows(gate, 'pending')
    expect(call!.note).toBeUndefined()
    await gate.respond(call!.key, { action: 'deny', choice: 'respond' })
    await gate.reply!((await callWhen(gate, (one) => one.prompt)).key, {
      action: 'accept',
      content: { message: 'It is there.' },
    })
    await done
    await shows(gate, 'denied', 'succeeded')
    expect([told(), ran]).toEqual([['It is there.'], []])
  })

  test('a tool that takes only a response is a form in any mode', async () => {
    const options: AgentOptions = { allowedDecisions: ['respond'] }
    const { gate, done, ran, told } = await start([[write('a')]], options, { defaultMode: 'always-allow' })
    await gate.reply!((await callWhen(gate, (one) => one.prompt)).key, {
      action: 'accept',
      content: { message: 'Blue.' },
    })
    await done
    expect(await shows(gate, 'succeeded')).toMatchObject([{ result: 'Blue.' }])
    expect([told(), ran]).toEqual([['Blue.'], []])
  })

  test('only the decisions that the interrupt allows are offered or sent', async () => {
    const plain = await start([[write('a')]], { allowedDecisions: ['approve', 'reject'] })
    const [call] = await shows(plain.gate, 'pending')
    expect([call!.editable, call!.choices]).toEqual([false, undefined])

    const editOnly = await start(
      [[write('a')]],
      { allowedDecisions: ['edit'] },
      { defaultMode: 'always-allow' },
    )
    const rejectOnly = await start(
      [[write('a')]],
      { allowedDecisions: ['reject'] },
      { defaultMode: 'always-allow' },
    )
    await Promise.all([editOnly.done, rejectOnly.done])
    await shows(rejectOnly.gate, 'denied')
    expect([editOnly.ran, rejectOnly.ran]).toEqual([['a'], []])
  })

  test('a denial that the interrupt cannot take ends the run, and goes with the next message', async () => {
    const { gate, done, send, told, ran } = await start([[write('a')]], { allowedDecisions: ['approve'] })
    await gate.respond((await shows(gate, 'pending'))[0]!.key, { action: 'deny', reason: 'Not there.' })
    await done
    await send('Try again.')
    await shows(gate, 'denied')
    expect([told(), ran]).toEqual([[expect.stringContaining('Not there.')], []])
  })

  test('after Stop, the next request has one result for each call', async () => {
    const rules: GateOptions['rules'] = [{ action: 'allow', tool: 'write', match: { path: { equals: 'a' } } }]
    const { gate, done, send, model } = await start([[write('a'), HELPER], [write('b')]], {}, { rules })
    // A call that is asked about by itself waits for the subgraph's question.
    const isBatched = interruptMode === 'batched'
    await shows(gate, isBatched ? 'succeeded' : 'allowed', 'running', 'pending')
    await gate.cancel()
    await done
    await send('Never mind.')
    expect(model.unpaired()).toEqual([])
    const told = Object.fromEntries(model.results().map(({ id, text }) => [id, text]))
    expect(told.call_1_0).toContain(isBatched ? 'wrote a' : 'did not run')
    expect(told.call_1_1).toContain('may have taken effect')
    await shows(gate, isBatched ? 'succeeded' : 'cancelled', 'interrupted', 'cancelled')
  })
})

test('arguments show as they stream', async () => {
  const { model, agent } = await startAgent()
  const gate = createGate({ defaultMode: 'always-allow' })
  const seen = () =>
    expect.poll(() => gate.getCalls()).toMatchObject([{ status: 'streaming', args: { path: 'a-lo' } }])
  model.script.push([{ ...write('a-long-name-ends'), pause: seen }])
  expect((await createChat(gate, agent, 'thread').send('Go.')).messages.at(-1)!.text).toBe('Done.')
  await shows(gate, 'succeeded')
})

async function interruptWith(value: unknown) {
  const resumed = vi.fn()
  const graph = new StateGraph(MessagesAnnotation)
    .addNode('ask', () => (resumed(interrupt(value)), {}))
    .addEdge('__start__', 'ask')
    .compile({ checkpointer: new MemorySaver() })
  const [gate, onError] = [createGate({ defaultMode: 'always-allow' }), vi.fn()]
  const state = await connectGraph(gate, graph, { Command, onError }).invoke(
    { messages: [] },
    { configurable: { thread_id: '1' } },
  )
  return { state, gate, onError, resumed }
}

test("the app's own interrupt is left to the app", async () => {
  const { state, onError, resumed } = await interruptWith('Which colour?')
  expect(state).toMatchObject({ __interrupt__: [{ value: 'Which colour?' }] })
  expect([onError.mock.calls, resumed.mock.calls]).toEqual([[], []])
})

test("Python's spelling of an interrupt is understood", async () => {
  const review_configs = [{ action_name: 'write', allowed_decisions: ['approve'] }]
  const { resumed } = await interruptWith({ action_requests: [write('a')], review_configs })
  expect(resumed).toHaveBeenCalledWith({ decisions: [{ type: 'approve' }] })
})

test.each([
  { actionRequests: 'write' },
  { actionRequests: [write('a')] },
  {
    actionRequests: [write('a'), null],
    reviewConfigs: [{ actionName: 'write', allowedDecisions: ['approve'] }],
  },
  { actionRequests: [write('a')], reviewConfigs: [{ actionName: 'write', allowedDecisions: ['escalate'] }] },
  { type: 'tool_approval', ...write('a') },
])('the malformed interrupt %j is reported, and never resumed', async (value) => {
  const { gate, onError, resumed } = await interruptWith(value)
  expect(onError).toHaveBeenCalledOnce()
  expect([gate.getCalls(), resumed.mock.calls]).toEqual([[], []])
})

test("a browser answers through a server's conversation", async () => {
  const [{ conversation, browser }, { model, agent, ran }] = await Promise.all([
    startConversation(),
    startAgent(),
  ])
  model.script.push([HELPER], [write('a'), write('b')])
  const done = createChat(conversation, agent, 'thread').send('Go.')
  const [parent, a, b] = await shows(browser, 'running', 'pending', 'pending')
  expect(a!.parentKey).toBe(parent!.key)
  await browser.respond(a!.key, { ...ALLOW, args: { path: 'c' } })
  await browser.respond(b!.key, { action: 'deny' })
  await done
  await shows(browser, 'succeeded', 'succeeded', 'denied')
  expect(ran).toEqual(['c'])
})

test('a message that cannot be read is reported, and does not hide those after it', async () => {
  const call = { type: 'ai', id: '2', tool_calls: [{ id: 'a', ...write('a') }] }
  const messages = [
    null,
    { type: 'ai', id: '1', tool_calls: [null] },
    call,
    { type: 'tool', tool_call_id: 'a' },
  ]
  const graph = new StateGraph(Annotation.Root({ messages: Annotation<unknown[]> }))
    .addNode('reply', () => ({ messages }))
    .addEdge('__start__', 'reply')
    .compile({ checkpointer: new MemorySaver() })
  const [gate, onError] = [createGate(), vi.fn()]
  await connectGraph(gate, graph, { Command, onError }).invoke({}, { configurable: { thread_id: '1' } })
  expect(onError).toHaveBeenCalledTimes(2)
  await shows(gate, 'succeeded')
})
