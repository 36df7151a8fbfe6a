import type { Interrupt } from '@ag-ui/client'
import type { Call, Gate } from '@callgate/core'
import { describe, expect, test, vi } from 'vitest'
import { answerNext, callWhen } from '../test-support/call-when.js'
import {
  approval,
  call,
  finish,
  forever,
  interrupt,
  result,
  setUp,
  type Step,
} from './test-support/backend.js'

const MAIL = { to: 'owner@example.test' }
const asks = (rest?: Partial<Interrupt>): Step[] => [
  ...call('a', 'mail', MAIL),
  interrupt(approval('a', rest)),
]
const asksTwice = [...call('a', 'mail'), ...call('b', 'mail'), interrupt(approval('a'), approval('b'))]
const sent = [result('a', 'Sent'), finish()]
const APPROVED = { interruptId: 'ask-a', status: 'resolved', payload: { approved: true } }
const CANCELLED = { interruptId: 'ask-a', status: 'cancelled' }

const undelivered = (gate: Gate): Promise<Call> =>
  callWhen(gate, ({ delivery }) => delivery?.status === 'failed')

describe('an approval', () => {
  test('is asked on its call, and an allow resumes the run once', async () => {
    const { gate, send, afterRuns } = await setUp([asks({ message: 'Send this?' }), sent])
    await send()
    const asked = await answerNext(gate, { action: 'allow' })
    expect(asked).toMatchObject({ name: 'mail', args: MAIL, note: 'Send this?' })
    expect(asked.editable).toBeFalsy()
    expect(await gate.respond(asked.key, { action: 'allow' })).toMatchObject({ accepted: false })

    const { resume, messages } = await afterRuns(2)
    expect(resume).toEqual([APPROVED])
    expect(messages.map(({ role }) => role)).toEqual(['user', 'assistant'])
    expect(gate.getCalls()).toMatchObject([{ status: 'succeeded', result: 'Sent' }])
  })

  test('is answered by modes and rules, and one resume covers every interrupt', async () => {
    const { send, afterRuns } = await setUp(
      [[...call('a', 'mail'), ...call('b', 'mail', MAIL), interrupt(approval('a'), approval('b'))]],
      {
        gate: {
          modes: { mail: 'always-allow' },
          rules: [{ action: 'deny', tool: 'mail', match: { to: { equals: MAIL.to } } }],
        },
      },
    )
    await send()
    expect((await afterRuns(2)).resume).toEqual([
      APPROVED,
      {
        interruptId: 'ask-b',
        status: 'resolved',
        payload: { approved: false, reason: expect.stringContaining('rule') },
      },
    ])
  })

  test('waits for the others of its run, and goes even if one of them is cancelled', async () => {
    const { gate, send, afterRuns } = await setUp([asksTwice])
    await Promise.all([send(), answerNext(gate, { action: 'allow' })])
    await afterRuns(1)
    await gate.cancel((await callWhen(gate, 'pending')).key)
    expect((await afterRuns(2)).resume).toEqual([APPROVED, { interruptId: 'ask-b', status: 'cancelled' }])
  })

  const approved = { type: 'boolean' }
  test.each<[string, Partial<Interrupt>, object]>([
    ['no schema', {}, { payload: { approved: false, reason: expect.stringContaining('Wrong address.') } }],
    ['a boolean schema', { responseSchema: approved }, { payload: false }],
    [
      'a closed schema',
      { responseSchema: { properties: { approved }, additionalProperties: false } },
      { payload: { approved: false } },
    ],
    ['an unknown reason and no schema', { reason: 'acme:pause' }, CANCELLED],
  ])('with %s is denied in the form that it takes', async (_what, rest, entry) => {
    const { gate, send, afterRuns, statuses } = await setUp([asks(rest), [result('a', 'Not sent'), finish()]])
    await Promise.all([send(), answerNext(gate, { action: 'deny', reason: 'Wrong address.' })])
    expect((await afterRuns(2)).resume).toEqual([{ interruptId: 'ask-a', status: 'resolved', ...entry }])
    expect(statuses()).toEqual(['denied'])
  })

  test('carries edited arguments when its schema takes them', async () => {
    const responseSchema = { type: 'object', properties: { approved, editedArgs: { type: 'object' } } }
    const { gate, send, afterRuns } = await setUp([asks({ responseSchema }), sent])
    const editedArgs = { to: 'guest@example.test' }
    await Promise.all([send(), answerNext(gate, { action: 'allow', args: editedArgs })])
    expect((await afterRuns(2)).resume).toEqual([{ ...APPROVED, payload: { approved: true, editedArgs } }])
  })

  test('is about the arguments in the snapshot, where they differ from what streamed', async () => {
    const toolCalls = [{ id: 'a', type: 'function', function: { name: 'mail', arguments: '{"to":"all"}' } }]
    const snapshot = { type: 'MESSAGES_SNAPSHOT', messages: [{ id: 'reply', role: 'assistant', toolCalls }] }
    const { gate, send } = await setUp([[...call('a', 'mail', MAIL), snapshot, interrupt(approval('a'))]])
    await send()
    expect((await callWhen(gate, 'pending')).args).toEqual({ to: 'all' })
  })

  test('about a call that was never sent shows what the interrupt holds, and needs a person', async () => {
    const metadata = { tool: 'mail', input: MAIL }
    const { agent, gate, send } = await setUp([[interrupt(approval('a', { metadata }))]], {
      gate: { defaultMode: 'always-allow' },
    })
    await send()
    expect(await callWhen(gate, 'pending')).toMatchObject({
      args: metadata,
      needsHuman: true,
      group: agent.messages[0]!.id,
    })
  })

  test('about a front-end call leaves running it to the backend', async () => {
    const handler = vi.fn()
    const { send, afterRuns } = await setUp([asks(), sent], {
      gate: { tools: [{ name: 'mail', handler }], defaultMode: 'always-allow' },
    })
    await send()
    expect((await afterRuns(2)).resume).toEqual([APPROVED])
    expect(handler).not.toHaveBeenCalled()
  })

  test('keeps one card when the resumed run repeats the call', async () => {
    const { gate, send, afterRuns, statuses } = await setUp([asks(), [...call('a', 'mail', MAIL), ...sent]])
    await Promise.all([send(), answerNext(gate, { action: 'allow' })])
    await afterRuns(2)
    expect(statuses()).toEqual(['succeeded'])
  })

  test('does not carry over to the same ids in a later run', async () => {
    const { gate, send, afterRuns, statuses } = await setUp([asks(), [result('a', 'Sent'), ...asks()], sent])
    await Promise.all([send(), answerNext(gate, { action: 'allow' })])
    await afterRuns(2)
    expect(statuses()).toEqual(['succeeded', 'pending'])
    await answerNext(gate, { action: 'allow' })
    await afterRuns(3)
    expect(statuses()).toEqual(['succeeded', 'succeeded'])
  })

  test.each([[['first']], [['first', 'second']]])(
    '%j about an id that two calls share is refused',
    async (ids) => {
      const calls = [...call('a', 'erase', { path: '/' }), ...call('a', 'mail', MAIL)]
      const { send, afterRuns } = await setUp(
        [[...calls, interrupt(...ids.map((id) => approval('a', { id })))]],
        {
          gate: { modes: { mail: 'always-allow' } },
        },
      )
      await send()
      const payload = { approved: false, reason: expect.stringContaining('share this id') }
      expect((await afterRuns(2)).resume).toEqual(
        ids.map((interruptId) => ({ interruptId, status: 'resolved', payload })),
      )
    },
  )

  test('that has expired is cancelled, whatever the mode', async () => {
    const { send, afterRuns, statuses } = await setUp([asks({ expiresAt: '2001-01-01T00:00:00Z' })], {
      gate: { defaultMode: 'always-allow' },
    })
    await send()
    expect((await afterRuns(2)).resume).toEqual([CANCELLED])
    expect(statuses()).toEqual(['denied'])
  })

  test('that expires while it waits for another is cancelled, and its card says so', async () => {
    const expiresAt = new Date(Date.now() + 3_600_000)
    const both = interrupt(approval('a', { expiresAt: expiresAt.toISOString() }), approval('b'))
    const { gate, send, afterRuns } = await setUp([[...call('a', 'mail'), ...call('b', 'mail'), both]])
    await Promise.all([send(), answerNext(gate, { action: 'allow' })])
    vi.setSystemTime(expiresAt)
    try {
      await answerNext(gate, { action: 'allow' })
      expect((await afterRuns(2)).resume![0]).toEqual(CANCELLED)
    } finally {
      vi.useRealTimers()
    }
    expect(gate.getCalls()[0]!.error?.message).toContain('expired')
  })

  test.each(['stop', 'a new message'])('is cancelled by %s, and the next run says so', async (how) => {
    const { gate, connection, send, afterRuns, statuses } = await setUp([asks()])
    await Promise.all([send(), callWhen(gate, 'pending')])
    if (how === 'stop') await connection.stop()
    await afterRuns(1)
    await send('Never mind.')
    expect((await afterRuns(2)).resume).toEqual([CANCELLED])
    expect(statuses()).toEqual(['cancelled'])
  })

  test('that was saved is asked again after a reload, even of a tool that is always allowed', async () => {
    const before = await setUp([asks()])
    await Promise.all([before.send(), callWhen(before.gate, 'pending')])
    for (const restore of [undefined, before.gate.snapshot()]) {
      const { gate, afterRuns, statuses } = await setUp([sent], {
        gate: { restore, defaultMode: 'always-allow' },
        agent: { initialMessages: before.agent.messages },
        pending: before.agent.pendingInterrupts,
      })
      await afterRuns(0)
      await answerNext(gate, { action: 'allow' })
      expect((await afterRuns(1)).resume).toEqual([APPROVED])
      expect(statuses()).toEqual(['succeeded'])
    }
  })
})

describe('a delivery', () => {
  test.each<[string, number | Step[], string]>([
    ['an HTTP error', 503, '503'],
    ['a refused resume', [{ type: 'RUN_ERROR', message: 'Checkpoint store is down' }], 'Checkpoint store'],
  ])('that meets %s is shown, and one Retry sends every answer', async (_what, failure, message) => {
    const { gate, send, afterRuns, statuses } = await setUp(
      [asksTwice, failure, [result('b', 'Sent'), ...sent]],
      {
        gate: { defaultMode: 'always-allow' },
      },
    )
    await send()
    const { key, delivery } = await undelivered(gate)
    expect(delivery).toMatchObject({ message: expect.stringContaining(message) })
    const { resume } = await afterRuns(2)

    await Promise.all([gate.retry(key), gate.retry(key)])
    expect((await afterRuns(3)).resume).toEqual(resume)
    expect(statuses()).toEqual(['succeeded', 'succeeded'])
  })

  test('that the backend began on is never sent again', async () => {
    let started = Promise.resolve()
    const { agent, gate, send, afterRuns, statuses } = await setUp([asks(), [() => started, 'drop']])
    await send()
    started = new Promise((resolve) => agent.subscribe({ onRunStartedEvent: () => resolve() }))
    await answerNext(gate, { action: 'allow' })
    await afterRuns(2)
    expect(statuses()).toEqual(['interrupted'])
    await send()
    expect((await afterRuns(3)).resume).toBeUndefined()
  })

  test('that failed is not sent as an allow after Stop', async () => {
    const { gate, connection, send, afterRuns } = await setUp([asks(), 503])
    await Promise.all([send(), answerNext(gate, { action: 'allow' }), undelivered(gate)])
    await connection.stop()
    await send()
    expect((await afterRuns(3)).resume).toEqual([CANCELLED])
  })

  test('that is stopped while the tool runs leaves the call interrupted', async () => {
    const { gate, connection, send, afterRuns, statuses } = await setUp([
      asks(),
      [{ type: 'STEP_STARTED', stepName: 'tools' }, forever],
    ])
    await Promise.all([send(), answerNext(gate, { action: 'allow' })])
    await callWhen(gate, 'running')
    await connection.stop()
    await afterRuns(2)
    expect(statuses()).toEqual(['interrupted'])
  })
})

describe('an interrupt that is about no call', () => {
  const form = { id: 'form', reason: 'input_required', message: 'Which quarter?' }

  test('is a question that only a person can answer, if it wants a yes or a no', async () => {
    const confirmation = { id: 'sure', reason: 'confirmation', message: 'Publish the report?' }
    const { gate, send, afterRuns, statuses } = await setUp([[interrupt(confirmation)]], {
      gate: { defaultMode: 'always-allow' },
    })
    await send()
    expect(await answerNext(gate, { action: 'allow' })).toMatchObject({
      note: 'Publish the report?',
      scopes: ['once'],
    })
    expect((await afterRuns(2)).resume).toEqual([{ interruptId: 'sure', status: 'resolved', payload: true }])
    expect(statuses()).toEqual(['succeeded'])
  })

  test('otherwise goes to onInterrupt, whose answer joins the others', async () => {
    const { gate, send, afterRuns } = await setUp([[...call('a', 'mail'), interrupt(approval('a'), form)]], {
      connection: { onInterrupt: async ({ message }) => ({ [message!]: 0 }) },
    })
    await Promise.all([send(), answerNext(gate, { action: 'allow' })])
    expect((await afterRuns(2)).resume).toEqual([
      APPROVED,
      { interruptId: 'form', status: 'resolved', payload: { 'Which quarter?': 0 } },
    ])
  })

  test('is taken back from onInterrupt by a new message', async () => {
    let signal: AbortSignal | undefined
    const { send, afterRuns } = await setUp([[interrupt(form)]], {
      connection: { onInterrupt: (_interrupt, options) => new Promise(() => ({ signal } = options)) },
    })
    await send()
    await send()
    expect(signal?.aborted).toBe(true)
    expect((await afterRuns(2)).resume).toEqual([{ interruptId: 'form', status: 'cancelled' }])
  })

  test('with no onInterrupt is named on the card that it holds up, and the host can still answer it', async () => {
    const { gate, connection, send, afterRuns } = await setUp([
      [...call('a', 'mail'), interrupt(approval('a'), form)],
    ])
    await Promise.all([send(), answerNext(gate, { action: 'allow' })])
    expect((await undelivered(gate)).delivery).toMatchObject({
      message: expect.stringContaining('Which quarter?'),
    })

    const answer = { interruptId: 'form', status: 'resolved', payload: 'Q1' } as const
    await connection.run({ resume: [answer] })
    expect((await afterRuns(2)).resume).toEqual([answer, APPROVED])
  })
})
