import type { Message } from '@ag-ui/client'
import { checkToolCalls, createGate, type Tool } from '@callgate/core'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { startChat } from '../../examples/ag-ui.js'
import { answerNext, callWhen } from '../test-support/call-when.js'
import { agUi, connectAgUi } from './index.js'
import { call, finish, forever, result, setUp, startBackend, type Step } from './test-support/backend.js'

const saved = (name: string, args = '{}'): Message[] => [
  { id: 'user', role: 'user', content: 'Go on.' },
  {
    id: 'reply',
    role: 'assistant',
    toolCalls: [{ id: 'a', type: 'function', function: { name, arguments: args } }],
  },
]

function frontEnd(run: NonNullable<Tool['handler']> = () => 'Copied') {
  const handler = vi.fn(run)
  return { handler, tools: [{ name: 'copy', description: 'Copies', handler }] }
}

const toolMessages = (messages: Message[]) => messages.filter((message) => message.role === 'tool')

describe("a backend's call", () => {
  test('streams, and ends with its result', async () => {
    const steps = call('a', 'search', { query: 'x' })
    const { gate, send, afterRuns } = await setUp([
      [
        ...steps.slice(0, 3),
        () => callWhen(gate, (shown) => shown.status === 'streaming' && shown.argsText),
        steps[3]!,
        result('a', 'Found'),
        finish(),
      ],
    ])
    await send()
    await afterRuns(1)
    expect(gate.getCalls()).toMatchObject([
      { id: 'a', group: 'reply', remote: true, args: { query: 'x' }, status: 'succeeded', result: 'Found' },
    ])
  })

  test('may come in chunks, or only in a snapshot', async () => {
    const messages = [
      ...saved('search'),
      { id: 'r', role: 'tool', toolCallId: 'a', content: '', error: 'Offline' },
    ]
    const chunk = { type: 'TOOL_CALL_CHUNK', toolCallId: 'b', toolCallName: 'draw', delta: '{"n":1}' }
    const picture = [{ type: 'image', source: { type: 'data', value: 'AA==', mimeType: 'image/png' } }]
    const { gate, send } = await setUp([
      [chunk, result('b', picture), { type: 'MESSAGES_SNAPSHOT', messages }, finish()],
    ])
    await send()
    expect(gate.getCalls()).toMatchObject([
      { name: 'draw', args: { n: 1 }, result: { parts: [{ type: 'image', data: 'AA==' }] } },
      { name: 'search', status: 'failed', error: { message: 'Offline' } },
    ])
  })

  test.each<[string, Step]>([
    ['finishes', finish()],
    ['is cancelled', finish({ type: 'cancelled' })],
    ['fails', { type: 'RUN_ERROR', message: 'Crashed' }],
  ])('is interrupted when its run %s with no result, and the next history is whole', async (_how, last) => {
    const { send, statuses, afterRuns } = await setUp([[...call('a', 'search'), last]])
    await send()
    expect(statuses()).toEqual(['interrupted'])
    await afterRuns(1)

    await send()
    const { messages } = await afterRuns(2)
    expect(messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'tool', 'user'])
    expect(messages[2]!.content).toContain('may have taken effect')
  })

  test("to one of the host's own front-end tools waits for the host's result", async () => {
    const { agent, gate, connection, statuses } = await setUp([[...call('a', 'pick'), finish()]])
    await connection.run({ tools: [{ name: 'pick', description: 'Picks' }] })
    expect(statuses()).toEqual(['running'])
    agent.addMessage({ id: 'r', role: 'tool', toolCallId: 'a', content: 'Blue' })
    expect((await callWhen(gate, 'succeeded')).result).toBe('Blue')
  })
})

describe('a front-end tool', () => {
  test('is offered, asked about, run once, and its result starts the next run', async () => {
    const { handler, tools } = frontEnd()
    const gate = createGate({ tools: [...tools, { name: 'hidden' }], modes: { hidden: 'disabled' } })
    const { url, inputs } = await startBackend([[...call('a', 'copy', { text: 'x' }), finish()]])
    await startChat(gate, url).send('Copy it.')
    expect(inputs[0]!.tools.map(({ name }) => name)).toEqual(['copy'])
    expect(handler).not.toHaveBeenCalled()

    await answerNext(gate, { action: 'allow' })
    await callWhen(gate, ({ delivery }) => delivery?.status === 'sent')
    expect(handler.mock.calls.map(([args]) => args)).toEqual(['{"text":"x"}'])
    expect(toolMessages(inputs[1]!.messages)).toMatchObject([{ toolCallId: 'a', content: 'Copied' }])
  })

  test("runs in order with its neighbours, and one run carries all their ends with the host's parameters", async () => {
    const log: string[] = []
    const { tools } = frontEnd(async (args) => {
      log.push(`start ${args}`)
      await new Promise((resolve) => setTimeout(resolve))
      log.push('end')
    })
    const calls = [1, 2, 3].flatMap((n) => call(`c${n}`, 'copy', { n }))
    const { gate, connection, afterRuns } = await setUp([[...calls, finish()]], { gate: { tools } })
    await connection.run({ runId: 'first', forwardedProps: { plan: 'pro' } })
    await expect.poll(() => gate.getCalls().filter(({ status }) => status === 'pending')).toHaveLength(3)
    const [first, second, third] = gate.getCalls()
    await gate.respond(third!.key, { action: 'allow' })
    await gate.respond(second!.key, { action: 'deny', reason: 'Not that one.' })
    await gate.respond(first!.key, { action: 'allow' })

    const { messages, forwardedProps, runId } = await afterRuns(2)
    expect(log).toEqual(['start {"n":1}', 'end', 'start {"n":3}', 'end'])
    expect(toolMessages(messages).map(({ toolCallId }) => toolCallId)).toEqual(['c1', 'c2', 'c3'])
    expect(toolMessages(messages)[1]!.error).toContain('Not that one.')
    expect([forwardedProps, runId === 'first']).toEqual([{ plan: 'pro' }, false])
  })

  test.each<[string, Step[]]>([
    ['the run fails', [{ type: 'RUN_ERROR', message: 'Crashed' }]],
    ['the stream just stops', []],
    ['the backend answers it', [result('a', 'Done there'), finish()]],
    ['the backend does not leave it pending', [finish({ type: 'success', pendingToolCallIds: ['other'] })]],
  ])('does not run when %s', async (_when, rest) => {
    const { handler, tools } = frontEnd()
    const { gate, send, afterRuns } = await setUp([[...call('a', 'copy'), ...rest]], {
      gate: { tools, defaultMode: 'always-allow' },
    })
    await send().catch(() => {})
    await gate.settled()
    await afterRuns(1)
    expect(handler).not.toHaveBeenCalled()
  })

  test('does not run again when the backend repeats the call, but a reused id is a new question', async () => {
    const { handler, tools } = frontEnd()
    const { gate, send, afterRuns, statuses } = await setUp(
      [
        [...call('a', 'copy', { n: 1 }), finish()],
        [...call('a', 'copy', { n: 1 }), finish()],
        [...call('a', 'copy', { n: 2 }), finish()],
      ],
      { gate: { tools } },
    )
    await Promise.all([send(), answerNext(gate, { action: 'allow' })])
    await afterRuns(2)
    expect(statuses()).toEqual(['succeeded'])

    await send()
    expect((await answerNext(gate, { action: 'deny' })).args).toEqual({ n: 2 })
    const { messages } = await afterRuns(4)
    expect(handler).toHaveBeenCalledTimes(1)
    expect(checkToolCalls(messages, { format: agUi })).toEqual([])
    expect(toolMessages(messages).at(-1)!.content).toContain('denied')
  })

  test('whose result is lost is sent again by Retry, without running again', async () => {
    const { handler, tools } = frontEnd()
    const { gate, send, afterRuns } = await setUp([[...call('a', 'copy'), finish()], 503], {
      gate: { tools, defaultMode: 'always-allow' },
    })
    await send()
    await gate.retry((await callWhen(gate, ({ delivery }) => delivery?.status === 'failed')).key)
    expect(toolMessages((await afterRuns(3)).messages)).toHaveLength(1)
    expect(handler).toHaveBeenCalledTimes(1)
  })

  test('that the agent calls without end is paused until Retry', async () => {
    const replies = [0, 1, 2, 3].map((n) => [...call(`c${n}`, 'copy', {}, `m${n}`), finish()])
    const { gate, send, afterRuns } = await setUp(replies, {
      gate: { tools: frontEnd().tools, defaultMode: 'always-allow' },
      connection: { maxAutoRuns: 2 },
    })
    await send()
    const paused = await callWhen(gate, ({ delivery }) => delivery?.status === 'failed')
    expect(paused.delivery).toMatchObject({ message: expect.stringContaining('paused after 2 runs') })
    await afterRuns(3)
    await gate.retry(paused.key)
    await afterRuns(5)
  })

  test('works when the host runs the agent itself', async () => {
    const { agent, gate, afterRuns } = await setUp([[...call('a', 'copy'), finish()]], {
      gate: { tools: frontEnd().tools, defaultMode: 'always-allow' },
    })
    await agent.runAgent({ context: [{ description: 'page', value: 'home' }] })
    expect((await afterRuns(2)).context).toHaveLength(1)
    expect(gate.getCalls()).toMatchObject([{ result: 'Copied' }])
  })
})

describe('Stop', () => {
  test('in the middle of the arguments leaves a history that a provider accepts', async () => {
    const { handler, tools } = frontEnd()
    const { gate, connection, send, afterRuns, statuses } = await setUp(
      [[...call('a', 'copy', { n: 1 }).slice(0, 2), forever]],
      {
        gate: { tools, defaultMode: 'always-allow' },
      },
    )
    const running = send()
    await callWhen(gate, ({ argsText }) => argsText)
    await Promise.all([connection.stop(), running])
    expect(statuses()).toEqual(['cancelled'])
    await afterRuns(1)

    await send()
    expect((await afterRuns(2)).messages.slice(1, 3)).toMatchObject([
      { toolCalls: [{ function: { arguments: '{}' } }] },
      { toolCallId: 'a', content: expect.stringContaining('cancelled') },
    ])
    expect(handler).not.toHaveBeenCalled()
  })

  test('before the request has left sends nothing', async () => {
    const { connection, send, afterRuns } = await setUp([[forever]])
    await Promise.all([send(), connection.stop()])
    await afterRuns(0)
  })

  test('on the gate alone does not start the agent again, though an earlier call has a result', async () => {
    const { gate, send, afterRuns } = await setUp([[...call('a', 'copy'), ...call('b', 'copy'), finish()]], {
      gate: { tools: frontEnd().tools },
    })
    await Promise.all([send(), answerNext(gate, { action: 'allow' }), callWhen(gate, 'succeeded')])
    await gate.cancel()
    await afterRuns(1)
  })
})

test('cancelling one front-end call and then allowing another carries on', async () => {
  const { gate, send, afterRuns } = await setUp([[...call('a', 'copy'), ...call('b', 'copy'), finish()]], {
    gate: { tools: frontEnd().tools },
  })
  await send()
  await gate.cancel((await callWhen(gate, 'pending')).key)
  await answerNext(gate, { action: 'allow' })
  expect(toolMessages((await afterRuns(2)).messages)).toHaveLength(2)
})

test('an answer given after dispose is shown as undelivered, and a new connection delivers it', async () => {
  const { agent, gate, connection, send, afterRuns } = await setUp([[...call('a', 'copy'), finish()]], {
    gate: { tools: frontEnd().tools },
  })
  await send()
  connection.dispose()
  await answerNext(gate, { action: 'allow' })
  const { key } = await callWhen(gate, ({ delivery }) => delivery?.status === 'failed')

  onTestFinished(connectAgUi(gate, agent).dispose)
  await gate.retry(key)
  expect(toolMessages((await afterRuns(2)).messages)).toMatchObject([{ content: 'Copied' }])
})

describe('saved messages', () => {
  test('show their calls, each with its own result where an id recurs', async () => {
    const turn = (n: number): Message[] => [
      ...saved('search', `{"n":${n}}`).map((message) => ({ ...message, id: `${message.id}${n}` })),
      { id: `result${n}`, role: 'tool', toolCallId: 'a', content: `Found ${n}` },
    ]
    const { gate, send } = await setUp([], { agent: { initialMessages: [...turn(1), ...turn(2)] } })
    await send()
    expect(gate.getCalls()).toMatchObject(
      [1, 2].map((n) => ({ group: `reply${n}`, args: { n }, result: `Found ${n}` })),
    )
  })

  test('ask before running a front-end call that may have run before the reload', async () => {
    const { handler, tools } = frontEnd()
    const { gate, afterRuns } = await setUp([], {
      gate: { tools, defaultMode: 'always-allow' },
      agent: { initialMessages: saved('copy') },
    })
    await callWhen(gate, 'pending')
    expect(handler).not.toHaveBeenCalled()
    await answerNext(gate, { action: 'allow' })
    expect(toolMessages((await afterRuns(1)).messages)).toMatchObject([{ content: 'Copied' }])
  })

  test("and the gate's snapshot give each call one card, whose answer still arrives", async () => {
    const { tools } = frontEnd()
    const before = await setUp([[...call('a', 'copy'), finish()]], { gate: { tools } })
    await Promise.all([before.send(), callWhen(before.gate, 'pending')])

    const { gate, afterRuns, statuses } = await setUp([], {
      gate: { tools, restore: before.gate.snapshot() },
      agent: { initialMessages: before.agent.messages },
    })
    await answerNext(gate, { action: 'allow' })
    expect(toolMessages((await afterRuns(1)).messages)).toHaveLength(1)
    expect(statuses()).toEqual(['succeeded'])
  })
})
