import Anthropic from '@anthropic-ai/sdk'
import type { Gate } from '@callgate/core'
import { GoogleGenAI } from '@google/genai'
import OpenAI from 'openai'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { formatNames, formats, play, recordingGate, userSays } from '../src/wire/test-support/play.js'
import { providerFaults, type FormatName } from '../src/wire/test-support/provider-rules.js'
import { startProvider, type Scripted } from '../src/wire/test-support/provider-server.js'
import { chunksOf, type Step } from '../src/wire/test-support/replies.js'
import { exchange, type Ask } from './exchange.js'
import { askAnthropic, askGemini, askOpenaiChat, askOpenaiResponses } from './sdk-clients.js'

const apiKey = 'test'
const openai = (baseURL: string) => new OpenAI({ apiKey, baseURL, maxRetries: 0 })
const claude = (baseURL: string) => new Anthropic({ apiKey, baseURL, maxRetries: 0 })
const google = (baseUrl: string) => new GoogleGenAI({ apiKey, vertexai: false, httpOptions: { baseUrl } })
const clients: Record<FormatName, (url: string, gate: Gate) => Ask<any>> = {
  openaiChat: (url, gate) => askOpenaiChat(openai(url), 'model', gate),
  openaiResponses: (url, gate) => askOpenaiResponses(openai(url), 'model', gate),
  anthropic: (url, gate) => askAnthropic(claude(url), 'model', gate),
  gemini: (url, gate) => askGemini(google(url), 'model', gate),
}

const until = <Value>(check: () => Value) => vi.waitUntil(check, { timeout: 30_000, interval: 5 })
const call = (path: string): Step[] => [
  { thinking: 'Let me see' },
  { id: 'call_0', name: 'write', args: { path } },
]

async function provider(name: FormatName, script: Scripted[]) {
  const server = await startProvider(name, script)
  onTestFinished(server.close)
  return server
}

describe.each(formatNames)('the official client of %s', (name) => {
  test('finishes a conversation in which one call is allowed, one denied and one stopped', async () => {
    const { url, seen } = await provider(name, [
      { chunks: chunksOf[name](call('allowed.txt')) },
      { chunks: chunksOf[name](call('denied.txt')) },
      { chunks: chunksOf[name](call('stopped-half-way-through.txt')).slice(0, -5), hangs: true },
      { chunks: chunksOf[name]([{ text: 'Still here' }]) },
    ])
    const { gate, runs } = recordingGate(['write'], { defaultMode: 'confirm' })
    const ask = clients[name](url, gate)
    const history = [userSays(name, 'Write three files')]
    const stop = new AbortController()
    const pending = () => until(() => gate.getCalls().find((each) => each.status === 'pending'))

    const first = exchange(gate, history, ask, stop.signal)
    await gate.respond((await pending()).key, { action: 'allow' })
    await gate.respond((await pending()).key, { action: 'deny', reason: 'Not that one' })
    await until(() => gate.getCalls()[2]?.argsText.includes('stop'))
    stop.abort()
    await first
    history.push(userSays(name, 'Are you there?'))
    await exchange(gate, history, ask, new AbortController().signal)

    expect(gate.getCalls().map((each) => each.status)).toEqual(['succeeded', 'denied', 'cancelled'])
    expect(runs).toEqual([['write', '{"path":"allowed.txt"}']])
    const last = JSON.stringify(seen.requests[3])
    for (const text of ['RESULT', 'Not that one', 'Let me see', '"write"']) expect(last).toContain(text)
    if (name !== 'openaiChat') expect(last).toContain('SIGNED')
    expect(JSON.stringify(history.at(-1))).toContain('Still here')
    await until(() => seen.hangUps === 1)
  })

  test('sends no empty tool list', async () => {
    const { url, seen } = await provider(name, [{ chunks: chunksOf[name]([{ text: 'Hello' }]) }])
    const { gate } = recordingGate([])
    await exchange(gate, [userSays(name, 'hi')], clients[name](url, gate), new AbortController().signal)
    expect(seen.requests[0]).not.toHaveProperty('tools')
  })

  test('is refused by the same server when a call has no result', async () => {
    const { url } = await provider(name, [])
    const history = [userSays(name, 'hi'), ...(await formats[name].read(chunksOf[name](call('a'))).reply)]
    const body = JSON.stringify({ messages: history })
    expect((await play(name, await fetch(url, { method: 'POST', body }))).error?.cause).toMatchObject({
      status: 400,
    })
  })
})

const hi = [{ role: 'user' as const, content: 'hi' }]
const helpers = {
  openaiChat: (url: string) => openai(url).chat.completions.stream({ model: 'model', messages: hi }),
  openaiResponses: (url: string) => openai(url).responses.stream({ model: 'model', input: hi }),
  anthropic: (url: string) => claude(url).messages.stream({ model: 'model', messages: hi, max_tokens: 1 }),
}

describe.each(['openaiChat', 'openaiResponses', 'anthropic'] as const)(
  "the SDK's stream helper for %s",
  (name) => {
    test('gives each call once', async () => {
      const { url } = await provider(name, [
        { chunks: chunksOf[name]([{ text: 'Hello there' }, ...call('a.txt')]) },
      ])
      const { ran, text, messages } = await play(name, helpers[name](url))
      expect([text, ran]).toEqual(['Hello there', [['write', { path: 'a.txt' }]]])
      expect(JSON.stringify(messages)).not.toContain('parsed')
    })

    test('lets go of its connection on Stop, though it was given no signal', async () => {
      const chunks = chunksOf[name](call('stopped-half-way-through.txt')).slice(0, -5)
      const { url, seen } = await provider(name, [{ chunks, hangs: true }])
      const recording = recordingGate()
      const stop = new AbortController()
      const played = play(name, helpers[name](url), recording, stop.signal)
      await until(() => recording.gate.getCalls()[0]?.argsText)
      stop.abort()
      expect((await played).calls).toMatchObject([{ status: 'cancelled' }])
      await until(() => seen.hangUps === 1)
    })
  },
)

test.each(['openaiChat', 'openaiResponses', 'anthropic'] as const)(
  'no call runs when only the client of %s was told to stop',
  async (name) => {
    const steps = [...call('whole.txt'), ...call('stopped-half-way-through.txt')]
    const { url } = await provider(name, [{ chunks: chunksOf[name](steps).slice(0, -5), hangs: true }])
    const { gate, runs } = recordingGate(['write'])
    const stop = new AbortController()
    const history = [userSays(name, 'hi')]
    const turn = await clients[name](url, gate)(history, stop.signal)
    const ingested = gate.ingest(turn)
    await until(() => gate.getCalls()[0]?.status === 'allowed' && gate.getCalls()[1])
    stop.abort()

    const calls = await ingested
    expect([runs, calls.map((each) => each.status)]).toEqual([[], ['cancelled', 'cancelled']])
    expect(providerFaults[name]([...history, ...turn.messages(calls)])).toEqual([])
  },
)

test.each(formatNames)(
  'a loop over %s that ends when a turn has no calls sends only valid histories',
  async (name) => {
    const twice = [...call('a.txt'), { id: 'call_0', name: 'missing', args: {} }]
    const replies = [[{ search: 'tides' }, ...twice], twice, [{ text: 'Done' }]]
    const { url, seen } = await provider(
      name,
      replies.map((steps) => ({ chunks: chunksOf[name](steps) })),
    )
    const { gate, runs } = recordingGate(['write'])
    const { signal } = new AbortController()
    const history = [userSays(name, 'hi')]
    for (;;) {
      const turn = await clients[name](url, gate)(history, signal)
      const calls = await gate.ingest(turn, { signal })
      history.push(...turn.messages(calls))
      if (calls.length === 0) break
    }
    expect([seen.requests.length, runs.length]).toEqual([3, 2])
  },
)

test("Anthropic's container goes back with the results of its turn, and no later", async () => {
  const inContainer = (steps: Step[]) => ({
    chunks: chunksOf
      .anthropic(steps)
      .map((chunk: any) =>
        chunk.type === 'message_delta'
          ? { ...chunk, delta: { ...chunk.delta, container: { id: 'box' } } }
          : chunk,
      ),
  })
  const { url, seen } = await provider(
    'anthropic',
    [call('a'), [{ text: 'Done' }], [{ text: 'Hello' }]].map(inContainer),
  )
  const { gate } = recordingGate()
  const ask = clients.anthropic(url, gate)
  for (const text of ['Write', 'Hi'])
    await exchange(gate, [userSays('anthropic', text)], ask, new AbortController().signal)
  expect(seen.requests.map((request) => request.container)).toEqual([undefined, 'box', undefined])
})
