import type { GateEvent, Tool } from '@callgate/core'
import { expect, it, onTestFinished, vi } from 'vitest'
import { postgresStore, type GateStore } from './index.js'
import type { Link } from './test-support/faulty-store.js'
import {
  callIn,
  CHAT_URL,
  openStream,
  recorder,
  startInstance,
  turnOf,
  until,
} from './test-support/harness.js'
import { createDatabase, describePostgres, describeStores, testPool } from './test-support/stores.js'

const ALLOW = { action: 'allow' } as const
const ACCEPTED = { accepted: true }
/** No sweep tells a deaf instance what it has missed. */
const UNSWEPT = { leaseMs: 600_000 }

/** Collects the status of each commit that an instance sends from now on. */
function watchCommits(link: Link, onCommit?: (status: string) => void): string[] {
  const statuses: string[] = []
  link.losesReply = (sql, params) => {
    const requests = sql.includes('callgate_write') ? JSON.parse(params) : []
    for (const { type, data } of requests.flatMap(
      (request: { writes?: object[] }) => request.writes ?? request,
    )) {
      if (type !== 'call') continue
      statuses.push(JSON.parse(data).status)
      onCommit?.(statuses.at(-1)!)
    }
    return false
  }
  return statuses
}

async function ask(store: GateStore, tools: Tool[], onEvent?: (event: GateEvent) => void) {
  const instance = await startInstance(store, { tools, onEvent }, UNSWEPT)
  await instance.chat.submit(turnOf(...tools.map(({ name }): [string, object] => [name, {}])))
  for (const index of tools.keys()) await callIn(instance.chat, 'pending', index)
  return { ...instance, calls: await instance.chat.getCalls() }
}

/** The owner makes the choice on another instance, in another conversation. */
async function disableElsewhere(store: GateStore, toolId: string): Promise<void> {
  const client = (await startInstance(store)).connect('owner', { url: `${CHAT_URL}-2` })
  expect(await client.setMode(toolId, 'disabled')).toEqual(ACCEPTED)
}

describeStores('an allow for a call that can start at once', (emptyStore) => {
  it.each([
    ['no validator', {}],
    ['a validator', { validate: () => ({}) }],
  ])('is stored with its claim, for a tool with %s', async (_, more) => {
    const store = await emptyStore()
    const { tool, runs } = recorder('write', more)
    const events: GateEvent[] = []
    const { chat, link, post, calls } = await ask(store, [tool], (event) => events.push(event))
    const { key, revision } = calls[0]!
    const commits = watchCommits(link)

    expect(await post({ type: 'respond', key, answer: { ...ALLOW, revision } })).toMatchObject(ACCEPTED)
    expect(await callIn(chat, 'succeeded')).toMatchObject({ revision: revision + 3 })
    expect([commits, runs]).toEqual([['running', 'succeeded'], ['{}']])
    expect(events).toMatchObject([
      { type: 'decision', call: { status: 'allowed', revision: revision + 1 } },
      { type: 'end' },
    ])
    expect(await store.audit()).toMatchObject([
      { type: 'decision', call: { key, revision }, decision: { action: 'allow', whoId: 'owner' } },
    ])
    expect(await (await store.open()).query('select from callgate_questions')).toEqual([])
  })

  it('is stored with its claim when it comes just after the answer to a quick call', async () => {
    const { chat, link, calls } = await ask(await emptyStore(), [
      recorder('first').tool,
      recorder('second').tool,
    ])
    const commits = watchCommits(link)
    for (const { key } of calls) await chat.respond(key, ALLOW)
    await callIn(chat, 'succeeded', 1)
    expect(commits).toEqual(['running', 'succeeded', 'running', 'succeeded'])
  })

  it('reaches a screen at once, though a step would wait for those that follow it', async () => {
    const { tool } = recorder('write', { gated: true })
    const { chat, get, calls } = await ask(await emptyStore(), [tool])
    const reader = (await get()).body!.pipeThrough(new TextDecoderStream()).getReader()
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] })
    onTestFinished(() => void vi.useRealTimers())
    await reader.read()

    const next = reader.read()
    await chat.respond(calls[0]!.key, ALLOW)
    expect((await next).value).toContain('"status":"running"')
    vi.useRealTimers()
    await reader.cancel()
  })

  it('runs nothing if the tool was disabled on another instance, and no notice came', async () => {
    const store = await emptyStore()
    const { tool, runs } = recorder('write')
    const { server, chat, link, post, calls } = await ask(store, [tool])
    const { key, revision } = calls[0]!
    link.deaf = true
    await disableElsewhere(store, 'write')

    await post({ type: 'respond', key, answer: { ...ALLOW, revision } })
    await callIn(chat, 'denied')
    await server.close()
    expect(runs).toEqual([])
  })

  it('is stored alone, and then runs, if a choice about another tool has changed', async () => {
    const store = await emptyStore()
    const { tool, runs } = recorder('write')
    const { chat, link, post, calls } = await ask(store, [tool])
    const { key, revision } = calls[0]!
    link.deaf = true
    await disableElsewhere(store, 'other')

    expect(await post({ type: 'respond', key, answer: { ...ALLOW, revision } })).toMatchObject(ACCEPTED)
    await callIn(chat, 'succeeded')
    expect([runs.length, (await store.audit()).filter(({ type }) => type === 'decision').length]).toEqual([
      1, 1,
    ])
  })

  it('loses to a denial on another instance, of which no notice came', async () => {
    const store = await emptyStore()
    const { tool, runs } = recorder('write')
    const { chat, link, post, calls } = await ask(store, [tool])
    const { key, revision } = calls[0]!
    link.deaf = true
    await (await startInstance(store, { tools: [tool] })).chat.respond(key, { action: 'deny' })

    expect(await post({ type: 'respond', key, answer: { ...ALLOW, revision } })).toMatchObject({
      code: 'stale',
    })
    expect([await chat.getCalls(), runs]).toMatchObject([[{ status: 'denied' }], []])
  })

  it('runs no child whose parent has ended unnoticed', async () => {
    const store = await emptyStore()
    const { tool, runs } = recorder('write')
    const parent: Tool = { name: 'parent', handler: (_, ctx) => ctx.run({ name: 'write', args: {} }) }
    const settings = { tools: [parent, tool], modes: { parent: 'always-allow' } } as const
    const { server, chat, link, post } = await startInstance(store, settings, UNSWEPT)
    await chat.submit(turnOf(['parent', {}]))
    const { key, revision, parentKey } = await callIn(chat, 'pending', 1)
    link.deaf = true
    // This instance stores the parent's end, and is cut off before it can end the child.
    const other = await startInstance(store, settings, UNSWEPT)
    await other.chat.getCalls()
    watchCommits(other.link, () => (other.link.down = true))
    await other.chat.cancel(parentKey).catch(() => {})

    await post({ type: 'respond', key, answer: { ...ALLOW, revision } })
    await until(async () => (await chat.getCalls())[1]!.endedAt)
    await server.close()
    expect(runs).toEqual([])
  })

  it('runs nothing if Stop comes while it is being stored', async () => {
    const { tool, runs } = recorder('write')
    const { server, chat, link, calls } = await ask(await emptyStore(), [tool])
    const [{ key }] = calls as [(typeof calls)[0]]
    const stop = new AbortController()
    const settled = chat.settled({ signal: stop.signal })
    await chat.getCalls()
    watchCommits(link, () => stop.abort())

    await chat.respond(key, ALLOW)
    expect(await settled).toMatchObject([{ status: 'interrupted' }])
    await server.close()
    expect(runs).toEqual([])
  })

  it('is acknowledged before the handler starts, which might block', async () => {
    const order: string[] = []
    const tool: Tool = { name: 'write', handler: () => void order.push('handler') }
    const { chat, post, calls } = await ask(await emptyStore(), [tool])
    const { key, revision } = calls[0]!
    await post({ type: 'respond', key, answer: { ...ALLOW, revision } }).then(() => order.push('receipt'))
    await callIn(chat, 'succeeded')
    expect(order).toEqual(['receipt', 'handler'])
  })

  it('runs nothing if Stop comes between the receipt and the handler', async () => {
    const { tool, runs } = recorder('write')
    const { server, chat, calls } = await ask(await emptyStore(), [tool])
    const stop = new AbortController()
    const settled = chat.settled({ signal: stop.signal })
    await chat.getCalls()

    await chat.respond(calls[0]!.key, ALLOW).then(() => stop.abort())
    expect(await settled).toMatchObject([{ status: 'interrupted' }])
    await server.close()
    expect(runs).toEqual([])
  })

  it('makes the grant of the same answer before the handler starts', async () => {
    const order: string[] = []
    const tool: Tool = { name: 'write', handler: () => void order.push('handler') }
    const { chat, calls } = await ask(await emptyStore(), [tool], ({ type }) => order.push(type))
    await chat.respond(calls[0]!.key, { ...ALLOW, scope: 'always' })
    await until(() => order.includes('end'))
    expect(order).toEqual(['decision', 'grant', 'handler', 'end'])
  })

  it.each([
    ['checkAutoAction', { action: 'deny' }],
    ['validate', { error: 'the file has gone.' }],
  ])('asks %s again if the write meets a blip', async (hook, refusal) => {
    let isFrozen = false
    const passing = hook === 'validate' ? {} : undefined
    const { tool, runs } = recorder('write', { [hook]: () => (isFrozen ? refusal : passing) })
    const { chat, link, calls } = await ask(await emptyStore(), [tool])
    link.refuses = (sql) => sql.includes('callgate_write') && !isFrozen && (isFrozen = true)

    expect(await chat.respond(calls[0]!.key, ALLOW)).toEqual(ACCEPTED)
    await until(async () => (await chat.getCalls())[0]!.endedAt)
    expect(runs).toEqual([])
  })

  it.each([
    ['refuses', ['running', 'allowed', 'running', 'succeeded']],
    ['losesReply', ['running', 'succeeded']],
  ] as const)('runs once, with one audit record, if the link %s once', async (fault, later) => {
    const store = await emptyStore()
    const { tool, runs } = recorder('write')
    const { chat, link, calls } = await ask(store, [tool])
    let commits: string[] = []
    link[fault] = (sql) => {
      if (!sql.includes('callgate_write')) return false
      link[fault] = undefined
      commits = watchCommits(link)
      return true
    }

    expect(await chat.respond(calls[0]!.key, ALLOW)).toEqual(ACCEPTED)
    await callIn(chat, 'succeeded')
    expect([commits, runs, await store.audit()]).toMatchObject([later, ['{}'], [{ type: 'decision' }]])
  })

  it('runs once if a write that seemed to have failed reaches the database late', async () => {
    const store = await emptyStore()
    const database = await store.open()
    const { tool, runs } = recorder('write')
    const { chat, link, calls } = await ask(store, [tool])
    let first: string | undefined
    let late: Promise<{ won: boolean[] }[]> | undefined
    link.refuses = (sql, params) => {
      if (!sql.includes('callgate_write')) return false
      if (!first) return !!(first = params)
      if (!params.includes('ifSeq')) late ??= database.query(sql, [first])
      return false
    }

    expect(await chat.respond(calls[0]!.key, ALLOW)).toEqual(ACCEPTED)
    await callIn(chat, 'succeeded')
    expect([await late, runs]).toMatchObject([[{ won: [false] }], ['{}']])
  })

  it('asks the policy once more before it claims', async () => {
    let checksLeft = Infinity
    const checkAutoAction = () => (checksLeft-- > 0 ? undefined : ({ action: 'deny' } as const))
    const { tool, runs } = recorder('write', { checkAutoAction })
    const { chat, calls } = await ask(await emptyStore(), [tool])
    checksLeft = 1
    await chat.respond(calls[0]!.key, ALLOW)
    await callIn(chat, 'denied')
    expect(runs).toEqual([])
  })

  it('heeds a policy that changes while canAnswer is asked again', async () => {
    let isFrozen = false
    const { tool, runs } = recorder('write', {
      checkAutoAction: () => (isFrozen ? { action: 'deny' } : { action: 'ask', approvers: 2 }),
    })
    const { chat, post } = await startInstance(
      await emptyStore(),
      { tools: [tool] },
      {
        canAnswer({ call }) {
          isFrozen ||= call.approvals?.length === 1
          return true
        },
      },
    )
    await chat.submit(turnOf(['write', {}]))
    const { key, revision } = await callIn(chat, 'pending')
    const command = { type: 'respond', key, answer: { ...ALLOW, revision } }

    expect(await Promise.all([post(command, 'agent'), post(command, 'owner')])).toMatchObject([
      ACCEPTED,
      ACCEPTED,
    ])
    await until(async () => (await chat.getCalls())[0]!.endedAt)
    expect([await chat.getCalls(), runs]).toMatchObject([[{ status: 'denied' }], []])
  })
})

describeStores('an allow for a call that has to wait', (emptyStore) => {
  it('is stored alone behind an earlier call', async () => {
    const [first, second] = [recorder('first', { gated: true }), recorder('second')]
    const { chat, calls } = await ask(await emptyStore(), [first.tool, second.tool])
    for (const { key } of calls) await chat.respond(key, ALLOW)
    expect([await chat.getCalls(), second.runs]).toMatchObject([
      [{ status: 'running' }, { status: 'allowed' }],
      [],
    ])
    first.finish('done')
    await callIn(chat, 'succeeded', 1)
  })

  it('is stored alone while its turn is still streaming', async () => {
    const { tool, runs } = recorder('write')
    const { chat } = await startInstance(await emptyStore(), { tools: [tool] })
    const stream = openStream()
    const turn = chat.ingest(stream.events)
    stream.send(...turnOf(['write', {}]))
    await chat.respond((await callIn(chat, 'pending')).key, ALLOW)
    expect([await chat.getCalls(), runs]).toMatchObject([[{ status: 'allowed' }], []])
    stream.end()
    expect(await turn).toMatchObject([{ status: 'succeeded' }])
  })

  it('is validated again if the earlier call ends while the answer is being checked', async () => {
    const first = recorder('first', { gated: true })
    let duringCheck: (() => Promise<unknown>) | undefined
    let isSpoilt = false
    async function validate() {
      const error = isSpoilt ? 'the file has gone.' : undefined
      if (!isSpoilt) await duringCheck?.()
      return { error }
    }
    const second = recorder('second', { validate })
    const { chat, calls } = await ask(await emptyStore(), [first.tool, second.tool])
    await chat.respond(calls[0]!.key, ALLOW)
    duringCheck = () => {
      isSpoilt = true
      first.finish('done')
      return callIn(chat, 'succeeded')
    }

    await chat.respond(calls[1]!.key, ALLOW)
    expect(await callIn(chat, 'failed', 1)).toMatchObject({ error: { code: 'invalid-arguments' } })
    expect(second.runs).toEqual([])
  })
})

describePostgres('an allow that waits for the lock on its conversation', () => {
  it('runs nothing if the tool was disabled meanwhile, and no notice came', async () => {
    const pool = testPool(await createDatabase())
    const store = postgresStore(pool)
    onTestFinished(() => store.close())
    const { tool, runs } = recorder('write')
    const { chat, link, calls } = await ask(store, [tool])
    link.deaf = true
    const holder = await pool.connect()
    await holder.query(`begin; select from callgate_conversations where id = 'chat' for update`)

    const receipt = chat.respond(calls[0]!.key, ALLOW)
    const waiting = `select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`
    await until(async () => (await pool.query(waiting)).rowCount)
    await disableElsewhere(store, 'write')
    await holder.query('rollback')
    holder.release()
    await receipt
    await until(async () => (await chat.getCalls())[0]!.endedAt)
    expect([await chat.getCalls(), runs]).toMatchObject([[{ status: 'denied' }], []])
  })
})
