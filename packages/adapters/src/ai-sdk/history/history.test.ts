import { checkToolCalls, patchToolCalls } from '@callgate/core'
import {
  convertToModelMessages,
  generateText,
  stepCountIs,
  tool,
  validateUIMessages,
  wrapLanguageModel,
  type ModelMessage,
  type UIMessage,
} from 'ai'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { modelMessages, repairToolCalls, uiMessages } from '../index.js'
import { scriptedModel } from '../test-support/model.js'

const STATES = {
  streaming: { state: 'input-streaming' },
  available: { state: 'input-available' },
  asked: { state: 'approval-requested', approval: {} },
  approved: { state: 'approval-responded', approval: { approved: true } },
  refused: { state: 'approval-responded', approval: { approved: false, reason: 'Not that one' } },
  preliminary: { state: 'output-available', output: 'half', preliminary: true },
  done: { state: 'output-available', output: 'real' },
  doneOnceApproved: { state: 'output-available', output: 'real', approval: { approved: true } },
  failed: { state: 'output-error', errorText: 'Broke' },
  denied: { state: 'output-denied', approval: { approved: false } },
}
type State = keyof typeof STATES

/** Each list is a step, and `user` is a message between replies. A call's input is its id. */
function history(...steps: (State[] | 'user')[]): UIMessage[] {
  const user = (id: string): UIMessage => ({ id, role: 'user', parts: [{ type: 'text', text: 'Go.' }] })
  const messages = [user('first')]
  steps.forEach((step, turn) => {
    if (step === 'user') return void messages.push(user(`m${turn}`))
    if (messages.at(-1)!.role === 'user') messages.push({ id: `m${turn}`, role: 'assistant', parts: [] })
    const parts = step.map((state, place) => {
      const id = `c${turn}_${place}`
      const { approval, ...fields } = STATES[state] as { approval?: object }
      return {
        type: 'tool-run',
        toolCallId: id,
        input: { id },
        ...fields,
        ...(approval && { approval: { id: `q${id}`, ...approval } }),
      }
    })
    messages.at(-1)!.parts.push({ type: 'step-start' }, ...(parts as never[]))
  })
  return messages
}

/** Sends messages through the real SDK to a model that refuses an unsound prompt. */
async function send(messages: ModelMessage[]) {
  const { model, results } = scriptedModel([])
  const ran: string[] = []
  const run = tool({
    inputSchema: z.object({ id: z.string() }),
    needsApproval: true,
    execute: ({ id }) => (ran.push(id), 'ran'),
  })
  await generateText({ model, messages, tools: { run } })
  return { ran, results: results() }
}

const repairs = {
  uiMessages: async (messages: UIMessage[]) =>
    convertToModelMessages(
      await validateUIMessages({ messages: await patchToolCalls(messages, { format: uiMessages }) }),
    ),
  modelMessages: async (messages: UIMessage[]) =>
    patchToolCalls(await convertToModelMessages(messages), { format: modelMessages }),
}

describe.each(Object.entries(repairs))('%s', (_name, repair) => {
  it('lets a call that was just approved run, beside one that dangles and one that has run', async () => {
    const { ran, results } = await send(await repair(history(['doneOnceApproved', 'asked', 'approved'])))
    expect(ran).toEqual(['c0_2'])
    expect(results).toHaveLength(3)
  })

  it('runs nothing for an approval that a new message has followed', async () => {
    const { ran, results } = await send(await repair(history(['approved'], 'user')))
    expect([ran, results]).toEqual([[], [expect.stringContaining('taken effect')]])
  })

  it('makes any history sound, and runs only what its last step approved', async () => {
    const step = fc.array(fc.constantFrom(...(Object.keys(STATES) as State[])), {
      minLength: 1,
      maxLength: 3,
    })
    const steps = fc.array(fc.oneof(step, step, fc.constant('user' as const)), { minLength: 1, maxLength: 4 })
    const property = fc.asyncProperty(steps, async (given) => {
      const last = given.at(-1)!
      // A step with no whole call leaves no trace in model messages, which makes the step before it the last.
      fc.pre(last === 'user' || last.some((state) => state !== 'streaming'))
      const repaired = await repair(history(...given))
      const approved = [...last].flatMap((state, place) =>
        state === 'approved' ? `c${given.length - 1}_${place}` : [],
      )
      expect((await send(repaired)).ran).toEqual(approved)
      expect(await patchToolCalls(repaired, { format: modelMessages })).toBe(repaired)
    })
    await fc.assert(property, { seed: 3, numRuns: 150 })
  })
})

describe('uiMessages', () => {
  it('says which calls did not run, and which may have', async () => {
    const { results } = await send(
      await repairs.uiMessages(history(['streaming', 'asked', 'available'], 'user')),
    )
    expect(results.map((text) => text.includes('did not run'))).toEqual([true, true, false])
  })

  it('keeps the reason for a denial that was never sent', async () => {
    expect((await send(await repairs.uiMessages(history(['refused'], 'user')))).results).toEqual([
      'Not that one',
    ])
  })

  it('closes the dangling one of two parts that share an id, with what generate wrote', async () => {
    const messages = JSON.parse(
      JSON.stringify(history(['done'], ['available'], 'user')).replaceAll('c1_0', 'c0_0'),
    )
    const repaired = await patchToolCalls(messages, {
      format: uiMessages,
      generate: ({ name }) => `No ${name}`,
    })
    expect((await send(await convertToModelMessages(repaired as UIMessage[]))).results).toEqual([
      'real',
      'No run',
    ])
    expect(repaired[0]).toBe(messages[0])
    expect(await patchToolCalls(repaired, { format: uiMessages })).toBe(repaired)
  })

  it("refuses a provider's open question, and leaves the provider's other calls alone", async () => {
    const messages = history(['asked', 'available'], 'user')
    for (const part of messages[1]!.parts.slice(1)) Object.assign(part, { providerExecuted: true })
    const [, reply] = await patchToolCalls(messages, { format: uiMessages })
    expect(reply!.parts.slice(1)).toMatchObject([
      { state: 'output-denied', approval: { approved: false } },
      { state: 'input-available' },
    ])
  })
})

const user = { role: 'user' as const, content: [{ type: 'text' as const, text: 'Go.' }] }
const call = (toolCallId: string) => ({ type: 'tool-call' as const, toolCallId, toolName: 'run', input: {} })
const result = (toolCallId: string, value: string) => ({
  role: 'tool' as const,
  content: [
    { type: 'tool-result' as const, toolCallId, toolName: 'run', output: { type: 'text' as const, value } },
  ],
})

describe('modelMessages', () => {
  it('finds nothing wrong with an answer between two results', () => {
    const messages: ModelMessage[] = [
      user,
      {
        role: 'assistant',
        content: [call('a'), call('b'), { type: 'tool-approval-request', approvalId: 'q', toolCallId: 'b' }],
      },
      result('a', 'A'),
      { role: 'tool', content: [{ type: 'tool-approval-response', approvalId: 'q', approved: true }] },
      result('b', 'B'),
    ]
    expect(checkToolCalls(messages, { format: modelMessages })).toEqual([])
  })

  it('moves a late result, and keeps an orphan as text', async () => {
    const messages: ModelMessage[] = [
      user,
      { role: 'assistant', content: [call('a')] },
      user,
      result('a', 'late'),
      result('gone', 'stray'),
    ]
    const repaired = await patchToolCalls(messages, { format: modelMessages })
    expect((await send(repaired)).results).toEqual(['late'])
    expect(repaired.at(-1)).toMatchObject({
      role: 'user',
      content: [{ text: expect.stringContaining('stray') }],
    })
  })

  it('writes an image that generate gives', async () => {
    const parts = [{ type: 'image' as const, mimeType: 'image/png', data: 'AAAA' }]
    const messages: ModelMessage[] = [user, { role: 'assistant', content: [call('a')] }]
    const repaired = await patchToolCalls(messages, { format: modelMessages, generate: () => ({ parts }) })
    expect((await send(repaired)).results).toEqual([expect.stringContaining('AAAA')])
  })
})

describe('repairToolCalls', () => {
  it('repairs the prompt that the provider gets', async () => {
    const { model, results } = scriptedModel([])
    const changes: string[] = []
    const middleware = repairToolCalls({ onChange: ({ type }) => changes.push(type) })
    const prompt = [user, { role: 'assistant' as const, content: [call('a')] }, user, result('gone', 'stray')]
    await wrapLanguageModel({ model, middleware }).doGenerate({ prompt })
    expect(results()).toEqual([expect.stringContaining('taken effect')])
    expect(changes).toEqual(['placeholder', 'orphan'])
  })

  it('makes ids unique in every step of a request', async () => {
    const same = { name: 'run', id: 'same' }
    const { model, prompts } = scriptedModel([[same, same], [same]])
    await generateText({
      model: wrapLanguageModel({ model, middleware: repairToolCalls() }),
      prompt: 'Go.',
      tools: { run: tool({ inputSchema: z.object({}), execute: () => 'ran' }) },
      stopWhen: stepCountIs(5),
    })
    const results = prompts[2]!.filter(({ role }) => role === 'tool').flatMap(({ content }) => content)
    expect(new Set(results.map((part) => part.toolCallId)).size).toBe(3)
  })
})
