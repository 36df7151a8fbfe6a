import { createGate, isEnded, type Call, type Gate, type GateOptions } from '@callgate/core'
import { describe, expect, onTestFinished, test, vi } from 'vitest'

/** The model's replies. Each call is to one tool that needs approval. After the last reply it only talks. */
export type Script = { id: string; args: { path: string } }[][]

/** Where the suite watches a backend, and holds it up. */
export interface Hooks {
  /** The tool's body. */
  run(args: { path: string }): Promise<string>
  /** Await it in each reply with calls, after a call has begun and before the reply ends. */
  beforeArgumentsEnd(): Promise<void>
}

/** One conversation with a backend. It may leave out only the members that its driver `lacks`. */
export interface Session {
  /** The user sends a message. It may reject after Stop. */
  send(): unknown
  stop(): unknown
  /** The tool results that the model has been given, as text. */
  told(): string[]
  /** The next request that carries answers never reaches the backend. */
  failNextDelivery?(): void
  /** A new page or process on the saved state. */
  reload?(gate: Gate): Session | Promise<Session>
  /** Allows the open question behind the adapter's back, and lets the adapter hear of the result. */
  answerElsewhere?(): unknown
  /** The protocol has no place for a denial's reason. */
  tellsReason?: false
}

type Situation = 'reusedIds' | 'failNextDelivery' | 'reload' | 'answerElsewhere'

/** An adapter, on its real SDK. */
export interface Driver {
  /** The tool's name on the card. Default: `write`. */
  tool?: string
  /** The backend takes edited arguments. */
  edits: boolean
  /** What cannot happen with this backend, and why not. */
  lacks?: Partial<Record<Situation, string>>
  /** The card's arguments for the script's, where the tool has others. */
  argsOf?(args: { path: string }): object
  start(script: Script, gate: Gate, hooks: Hooks): Session | Promise<Session>
}

const until = <T>(check: () => T): Promise<T> => vi.waitFor(check, { timeout: 40_000, interval: 5 })
const call = (path: string, id = `call_${path}`) => ({ id, args: { path } })

/** Lets what is already under way finish, before a check that nothing more happened. */
async function drain(): Promise<void> {
  for (let turn = 0; turn < 20; turn++) await new Promise((resolve) => setTimeout(resolve, 5))
}

function latch(): { opened: Promise<void>; open(): void } {
  let open!: () => void
  const opened = new Promise<void>((resolve) => (open = resolve))
  onTestFinished(open)
  return { opened, open }
}

function watch(gate: Gate) {
  return {
    gate,
    /** Waits until the gate's calls have these statuses. */
    shows: (...statuses: Call['status'][]): Promise<Call[]> =>
      until(() => {
        expect(gate.getCalls().map(({ status }) => status)).toEqual(statuses)
        return gate.getCalls()
      }),
    async answer({ key }: Call, answer: Parameters<Gate['respond']>[1]): Promise<void> {
      expect(await gate.respond(key, answer)).toEqual({ accepted: true })
    },
  }
}

/** What every adapter must do, whatever its backend. */
export function backendSuite(name: string, driver: Driver): void {
  const { tool = 'write', argsOf = (args) => args } = driver
  const ALLOW = { action: 'allow' } as const

  async function begin(
    script: Script,
    options: GateOptions = {},
    waits: { reply?(): unknown; run?: unknown } = {},
  ) {
    const ran: string[] = []
    const gate = createGate({ onEvent() {}, ...options })
    const session = await driver.start(script, gate, {
      async run({ path }) {
        ran.push(path)
        await waits.run
        return `wrote ${path}`
      },
      beforeArgumentsEnd: async () => void (await waits.reply?.()),
    })
    const send = (): void => void Promise.resolve(session.send()).catch(() => {})
    const tells = (text: string) => until(() => expect(session.told().join('\n')).toContain(text))
    return { ...watch(gate), session, ran, send, tells }
  }

  async function ask(script: Script, options?: GateOptions, waits?: { run?: unknown }) {
    const chat = await begin(script, options, waits)
    chat.send()
    const calls = await chat.shows(...script[0]!.map(() => 'pending' as const))
    return { ...chat, calls, first: calls[0]! }
  }

  function testIn(situation: Situation, title: string, body: () => Promise<void>): void {
    const reason = driver.lacks?.[situation]
    if (reason) test.skip(`${title} (${reason})`, body)
    else test(title, body)
  }

  describe(`${name}, as any backend`, () => {
    test('runs an allowed call once, and not before', async () => {
      const { first, gate, ran, shows, tells } = await ask([[call('a')]])
      expect(first).toMatchObject({ name: tool, args: argsOf({ path: 'a' }) })
      await drain()
      expect(ran).toEqual([])
      await Promise.all([gate.respond(first.key, ALLOW), gate.respond(first.key, ALLOW)])
      expect(await shows('succeeded')).toMatchObject([{ key: first.key, decision: { by: 'person' } }])
      await tells('wrote a')
      expect(ran).toEqual(['a'])
    })

    test('tells the model why a call was denied, and the card stays denied', async () => {
      const { first, answer, ran, session, shows, tells } = await ask([[call('a')]])
      await answer(first, { action: 'deny', reason: 'Use the archive.' })
      if (session.tellsReason === false) await until(() => expect(session.told()).toHaveLength(1))
      else await tells('Use the archive.')
      await drain()
      expect(await shows('denied')).toMatchObject([{ decision: { by: 'person' } }])
      expect(ran).toEqual([])
    })

    test('asks no more after a standing grant', async () => {
      const { first, answer, ran, shows } = await ask([[call('a')], [call('b')]])
      await answer(first, { ...ALLOW, scope: 'session', acknowledged: true })
      await shows('succeeded', 'succeeded')
      expect(ran).toEqual(['a', 'b'])
    })

    test('never runs a call that a rule denies', async () => {
      const { ran, send, session, shows } = await begin([[call('a')]], { rules: [{ action: 'deny', tool }] })
      send()
      await until(() => expect(session.told()).toHaveLength(1))
      await shows('denied')
      expect(ran).toEqual([])
    })

    test('gives each of several calls its own answer', async () => {
      const { answer, gate, ran, send, shows } = await begin([[call('a'), call('b'), call('c')]])
      send()
      // Some backends ask about one call at a time.
      for (let left = 3; left > 0; left--) {
        const asked = await until(() => gate.getCalls().findLast(({ status }) => status === 'pending')!.key)
        const shown = gate.store.getState().calls[asked]!
        const isSecond = JSON.stringify(shown.args) === JSON.stringify(argsOf({ path: 'b' }))
        await answer(shown, { action: isSecond ? 'deny' : 'allow' })
      }
      await shows('succeeded', 'denied', 'succeeded')
      expect(ran.sort()).toEqual(['a', 'c'])
    })

    test(driver.edits ? 'runs the edited arguments' : 'offers no edit', async () => {
      const { first, gate, ran, shows } = await ask([[call('a')]])
      const receipt = await gate.respond(first.key, { ...ALLOW, args: argsOf({ path: 'b' }) })
      expect([!!first.editable, receipt.accepted]).toEqual([driver.edits, driver.edits])
      await shows(driver.edits ? 'succeeded' : 'pending')
      expect(ran).toEqual(driver.edits ? ['b'] : [])
    })

    testIn('reusedIds', 'asks again when an id is reused, even for the same arguments', async () => {
      const script = [[call('a', 'same')], [call('b', 'same')], [call('b', 'same')]]
      const { first, answer, ran, shows } = await ask(script)
      await answer(first, ALLOW)
      const [, second] = await shows('succeeded', 'pending')
      expect([second!.args, ran]).toMatchObject([argsOf({ path: 'b' }), ['a']])
      await answer(second!, ALLOW)
      await answer((await shows('succeeded', 'succeeded', 'pending'))[2]!, { action: 'deny' })
      await drain()
      await shows('succeeded', 'succeeded', 'denied')
      expect(ran).toEqual(['a', 'b'])
    })

    test('runs nothing after Stop during the reply, whatever the mode', async () => {
      const reply = latch()
      const reached = latch()
      const waits = { reply: () => (reached.open(), reply.opened) }
      const { gate, ran, send, session } = await begin([[call('a')]], { defaultMode: 'always-allow' }, waits)
      send()
      await reached.opened
      await drain()
      const stopped = session.stop()
      reply.open()
      await stopped
      await drain()
      await until(() => expect(gate.getCalls().filter((shown) => !isEnded(shown))).toEqual([]))
      expect(ran).toEqual([])
    })

    test.each(['the adapter', 'the gate'])('closes a question on Stop by %s, and can go on', async (by) => {
      const { first, gate, ran, send, session, shows } = await ask([[call('a')], [call('b')]])
      await (by === 'the gate' ? gate.cancel() : session.stop())
      await shows('cancelled')
      await drain()
      await shows('cancelled')
      expect(await gate.respond(first.key, ALLOW)).toMatchObject({ accepted: false })
      send()
      await shows('cancelled', 'pending')
      expect(ran).toEqual([])
    })

    test('sends no allow that was still waiting at Stop', async () => {
      const { answer, gate, ran, send, session } = await begin([[call('a'), call('b')]])
      send()
      await until(() => expect(gate.getCalls()[0]?.status).toBe('pending'))
      await drain()
      await answer(gate.getCalls()[0]!, ALLOW)
      await drain()
      await session.stop()
      await drain()
      await until(() => expect(gate.getCalls().filter((shown) => !isEnded(shown))).toEqual([]))
      expect(ran).not.toContain('b')
      // A backend that takes each answer as it comes may have run the first. Its card must not deny that.
      if (gate.getCalls()[0]!.status === 'cancelled') expect(ran).toEqual([])
    })

    test('says that a call which was stopped as it ran may have taken effect', async () => {
      const run = latch()
      const { first, answer, ran, session, shows } = await ask([[call('a')]], {}, { run: run.opened })
      await answer(first, ALLOW)
      await until(() => expect(ran).toEqual(['a']))
      const stopped = session.stop()
      await shows('interrupted')
      run.open()
      await stopped
      await drain()
      expect(ran).toEqual(['a'])
    })

    testIn('failNextDelivery', 'shows a failed delivery, and Retry runs the call once', async () => {
      const { first, answer, gate, ran, session, shows } = await ask([[call('a')]])
      session.failNextDelivery!()
      await answer(first, ALLOW)
      await until(() => expect(gate.getCalls()[0]!.delivery?.status).toBe('failed'))
      await drain()
      expect(ran).toEqual([])
      void Promise.all([gate.retry(first.key), gate.retry(first.key)])
      await shows('succeeded')
      expect(ran).toEqual(['a'])
    })

    testIn(
      'reload',
      'after a reload has one card for an open question, which only a person answers',
      async () => {
        const { gate, ran, session } = await ask([[call('a')]])
        const after = watch(
          createGate({ onEvent() {}, restore: gate.snapshot(), defaultMode: 'always-allow' }),
        )
        await session.reload!(after.gate)
        await drain()
        const [asked] = await after.shows('pending')
        expect(ran).toEqual([])
        await after.answer(asked!, ALLOW)
        await after.shows('succeeded')
        expect(ran).toEqual(['a'])
      },
    )

    testIn('answerElsewhere', 'closes a question that was answered elsewhere', async () => {
      const { first, gate, ran, session, shows } = await ask([[call('a')]])
      await session.answerElsewhere!()
      await shows('succeeded')
      expect(await gate.respond(first.key, ALLOW)).toMatchObject({ accepted: false })
      await drain()
      expect(ran).toEqual(['a'])
    })
  })
}
