import {
  lastAssistantMessageIsCompleteWithApprovalResponses,
  lastAssistantMessageIsCompleteWithToolCalls,
} from 'ai'
import { describe, expect, it } from 'vitest'
import { createRoute, drain, openPage, startChat, toolParts, until, write } from '../test-support/app.js'
import { latch } from '../test-support/model.js'

type Page = ReturnType<typeof openPage>

const allow = (page: Page, index = 0) => page.gate.respond(page.cards()[index]!.key, { action: 'allow' })
const failsToDeliver = (page: Page, count = 1) =>
  until(() => expect(page.cards().map((call) => call.delivery?.status)).toEqual(Array(count).fill('failed')))

/** A page whose approval the network has refused. The network is well again. */
async function afterRefusal() {
  const route = createRoute([[write('a')]])
  const page = await startChat(route)
  await page.shows('pending')
  route.network.fault = 'refuse'
  await allow(page)
  await failsToDeliver(page)
  route.network.fault = undefined
  return { route, page }
}

describe('Stop', () => {
  const sendAutomaticallyWhen = (state: any) =>
    lastAssistantMessageIsCompleteWithApprovalResponses(state) ||
    lastAssistantMessageIsCompleteWithToolCalls(state)

  it.each<[string, (page: Page) => unknown]>([
    ['chat.stop', (page) => page.chat.stop()],
    ['gate.cancel', (page) => page.gate.cancel()],
  ])(
    'by %s withdraws questions and unsent approvals, and does not restart the model',
    async (_name, stop) => {
      const route = createRoute([[write('a'), write('b')]], { repaired: false })
      const page = await startChat(route, {}, { sendAutomaticallyWhen })
      await page.shows('pending', 'pending')
      await allow(page)
      await until(() => expect(toolParts(page.chat.messages)[0].state).toBe('approval-responded'))
      await stop(page)
      await page.shows('cancelled', 'cancelled')
      await drain()
      expect(route.requests).toHaveLength(1)
      await openPage(route, {}, { messages: page.saved() }).shows('cancelled', 'cancelled')

      await page.chat.sendMessage({ text: 'Never mind.' })
      await page.says('Done.')
      expect(route.results()).toEqual(Array(2).fill('The call was cancelled and did not run.'))
      expect(route.written).toEqual([])
    },
  )

  it('during an approved run says that it may have taken effect, and never runs it again', async () => {
    const finish = latch()
    const route = createRoute([[write('a')]], { finishes: finish.opened })
    const page = await startChat(route, {}, { sendAutomaticallyWhen })
    await page.shows('pending')
    await allow(page)
    await until(() => expect([route.written, page.cards()[0]!.status]).toEqual([['a'], 'running']))
    await page.chat.stop()
    finish.open()
    expect((await page.shows('interrupted'))[0]!.delivery).toBeUndefined()
    await drain()
    expect(route.requests).toHaveLength(2)

    await page.chat.sendMessage({ text: 'And?' })
    await page.says('Done.')
    expect(route.results()).toEqual([expect.stringContaining('may have taken effect')])
    expect(route.written).toEqual(['a'])
  })

  it('cancels a call whose input is still arriving, and hands onFinish the ended part', async () => {
    const half = [
      { raw: { type: 'tool-input-start', id: 'a', toolName: 'write' } },
      { raw: { type: 'tool-input-delta', id: 'a', delta: '{"path":"sr' } },
    ]
    const finished: any[] = []
    const page = openPage(
      createRoute([[...half, latch().opened]]),
      {},
      { onFinish: ({ messages }) => finished.push(...toolParts(messages)) },
    )
    void page.chat.sendMessage({ text: 'Go.' })
    await until(() => expect(page.cards()).toMatchObject([{ status: 'streaming', args: { path: 'sr' } }]))
    await page.chat.stop()
    await page.shows('cancelled')
    expect(finished).toMatchObject([{ state: 'output-error', input: {} }])
    await page.chat.sendMessage({ text: 'Again.' })
    await page.says('Done.')
  })
})

describe('an open question', () => {
  it('is withdrawn when the app has the model go on without an answer', async () => {
    const page = await startChat(createRoute([[write('a')]]))
    await page.shows('pending')
    await page.chat.sendMessage()
    await page.says('Done.')
    await page.shows('cancelled')
  })

  it('is withdrawn by a new message, whose request is sound', async () => {
    const route = createRoute([[write('a')]], { repaired: false })
    const page = await startChat(route)
    await page.shows('pending')
    await page.chat.sendMessage({ text: 'Never mind.' })
    await page.says('Done.')
    await page.shows('cancelled')
    expect(await allow(page)).toMatchObject({ accepted: false })
    expect(route.results()).toEqual(['The call was cancelled and did not run.'])
  })

  it.each<[string, (page: Page) => Promise<void>]>([
    ['regenerate', ({ chat }) => chat.regenerate()],
    ['an edit', ({ chat }) => chat.sendMessage({ text: 'Go elsewhere.', messageId: chat.messages[0]!.id })],
  ])('is removed by %s', async (_name, redo) => {
    const route = createRoute([[write('a', 'same')], [write('b', 'same')]])
    const page = await startChat(route)
    const [old] = await page.shows('pending')
    await redo(page)
    await page.shows('pending')
    expect(page.gate.getCalls()).toMatchObject([{ args: { path: 'b' } }])
    expect(await page.gate.respond(old!.key, { action: 'allow' })).toMatchObject({ accepted: false })
    expect(route.requests).toHaveLength(2)
  })

  it('beside a call that a failed reply cut off can still be answered', async () => {
    const asked = latch()
    const cutOff = [
      { raw: { type: 'tool-input-start', id: 'b', toolName: 'write' } },
      { raw: { type: 'error', error: 'Gone' } },
    ]
    const page = openPage(createRoute([[write('a'), asked.opened, ...cutOff]]))
    void page.chat.sendMessage({ text: 'Go.' })
    await until(() => expect(page.cards()[0]?.status).toBe('pending'))
    asked.open()
    await page.shows('pending', 'cancelled')
    await allow(page)
    await page.says('Done.')
    expect(page.gate.getCalls().map((call) => call.status)).toEqual(['succeeded', 'cancelled'])
  })
})

describe('a failed delivery', () => {
  it.each([
    ['refuse', 'succeeded'],
    ['lose', 'interrupted'],
    ['cut', 'interrupted'],
  ] as const)(
    'is shown when the network does %s, and Retry runs the call once in all',
    async (fault, status) => {
      const route = createRoute([[write('a'), write('b')]])
      const page = await startChat(route)
      await page.shows('pending', 'pending')
      route.network.fault = fault
      await Promise.all([allow(page, 0), allow(page, 1)])
      await failsToDeliver(page, 2)
      await page.gate.retry(page.cards()[0]!.key)
      await failsToDeliver(page, 2)
      await drain()
      expect(route.requests).toHaveLength(3)

      route.network.fault = undefined
      await page.gate.retry(page.cards()[1]!.key)
      await page.says('Done.')
      expect((await page.shows(status, status)).map((call) => call.delivery)).toEqual([undefined, undefined])
      expect(route.written.sort()).toEqual(['a', 'b'])
    },
  )

  it('loses its Retry when a new message is sent', async () => {
    const { route, page } = await afterRefusal()
    await page.chat.sendMessage({ text: 'Never mind.' })
    await page.says('Done.')
    expect((await page.shows('interrupted'))[0]!.delivery).toBeUndefined()
    expect(route.written).toEqual([])
  })
})

describe('after a reload', () => {
  it.each(['always-allow', 'disabled'] as const)(
    'a question waits for a person under %s',
    async (defaultMode) => {
      const route = createRoute([[write('a')]])
      const messages = (await startChat(route)).saved()
      const loadedLate = openPage(route, { defaultMode })
      loadedLate.chat.messages = messages
      const pages = [openPage(route, { defaultMode }, { messages }), loadedLate]
      await drain()
      for (const page of pages) await page.shows('pending')
      expect(route.requests).toHaveLength(1)
    },
  )

  it('approving a second time does not run the call again', async () => {
    const route = createRoute([[write('a')]])
    const first = await startChat(route)
    await first.shows('pending')
    const second = openPage(route, { restore: first.gate.snapshot() }, { messages: first.saved() })
    expect(second.gate.getCalls()).toHaveLength(1)
    for (const page of [first, second]) {
      await allow(page)
      await page.says('Done.')
    }
    await second.shows('interrupted')
    expect(route.written).toEqual(['a'])
  })

  it('an answer that may not have arrived is not asked again, and waits for Retry', async () => {
    const { route, page: first } = await afterRefusal()
    const page = openPage(route, {}, { messages: first.saved() })
    await drain()
    await failsToDeliver(page)
    expect(route.requests).toHaveLength(2)
    await page.gate.retry(page.cards()[0]!.key)
    await page.says('Done.')
    expect(route.written).toEqual(['a'])
  })

  it('a resumed stream carries on a call that was cut off', async () => {
    const route = createRoute([[write('a', 'call')]], { defaultMode: 'always-allow' })
    const user = { id: 'user', role: 'user' as const, parts: [{ type: 'text' as const, text: 'Go.' }] }
    const cutOff = {
      type: 'tool-write' as const,
      toolCallId: 'call',
      state: 'input-streaming' as const,
      input: {},
    }
    const reply = await (await route.post({ messages: [user] })).text()
    const fetch = async () =>
      new Response(reply.replace('{"type":"start"}', '{"type":"start","messageId":"reply"}'))
    const messages = [user, { id: 'reply', role: 'assistant' as const, parts: [cutOff] }]
    const page = openPage({ ...route, fetch }, {}, { messages })
    await page.shows('cancelled')
    await page.chat.resumeStream()
    await page.says('Done.')
    expect(page.cards().at(-1)).toMatchObject({ status: 'succeeded', result: 'wrote a' })
  })

  it('a question in an earlier message is shown as cancelled, with no button that cannot work', async () => {
    const route = createRoute([[write('a')]])
    const later = { id: 'later', role: 'user' as const, parts: [{ type: 'text' as const, text: 'Hello?' }] }
    await openPage(route, {}, { messages: [...(await startChat(route)).saved(), later] }).shows('cancelled')
  })
})
