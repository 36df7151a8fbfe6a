import { shellMatcher } from '@callgate/core/shell'
import { generateText, stepCountIs, tool, type ModelMessage, type ToolSet } from 'ai'
import { describe, expect, it, vi } from 'vitest'
import { z } from 'zod'
import { describeTool, gateTools, type GateToolsOptions, type ToolTraits } from '../index.js'
import { createRoute, startChat, write } from '../test-support/app.js'
import { scriptedModel } from '../test-support/model.js'
import { claimInMemory } from './claim.js'

const secret = 'a secret for tests'
const user: ModelMessage = { role: 'user', content: 'Go.' }

/** One tool, `run`, and a model that calls it once. */
function setUp(input: object = { path: 'src/a.ts' }, extra: ToolTraits & Record<string, unknown> = {}) {
  const execute = vi.fn(async () => 'ran')
  const tools = { run: describeTool(tool({ inputSchema: z.looseObject({}), execute }), extra) }

  async function request(options: GateToolsOptions, history?: ModelMessage[]) {
    const { model, results } = scriptedModel(history ? [] : [[{ name: 'run', input, id: 'call_0' }]])
    const result = await generateText({
      model,
      messages: history ?? [user],
      tools: gateTools(tools, options),
      experimental_toolApprovalSecret: secret,
      stopWhen: stepCountIs(5),
    })
    const question = result.steps[0]!.content.find((part) => part.type === 'tool-approval-request')
    const answer = (approved: boolean): ModelMessage[] => [
      user,
      ...JSON.parse(JSON.stringify(result.response.messages)),
      {
        role: 'tool',
        content: [{ type: 'tool-approval-response', approvalId: question!.approvalId, approved }],
      },
    ]
    return { question, answer, told: results().join() }
  }

  async function outcome(options: GateToolsOptions): Promise<string> {
    execute.mockClear()
    const { question, told } = await request(options)
    if (execute.mock.calls.length > 0) return 'runs'
    return question ? 'asks' : told
  }
  return { execute, request, outcome }
}

const allowAll = {
  defaultMode: 'always-allow',
  modes: { run: 'always-allow' },
  rules: [{ action: 'allow', tool: 'run' }],
}
const inSrc = (action: 'allow' | 'deny') => [{ action, tool: 'run', match: { path: { path: 'src' } } }]

describe('a new call', () => {
  it.each<[string, GateToolsOptions]>([
    ['the default mode', { defaultMode: 'always-allow' }],
    ['its mode', { modes: { run: 'always-allow' } }],
    ['a rule', { rules: inSrc('allow') }],
    ["the person's mode", { choices: { modes: { run: 'always-allow' } } }],
    ["the person's rule", { choices: { rules: inSrc('allow') } }],
  ])('runs in the same request when %s allows it', async (_name, options) => {
    expect(await setUp().outcome(options)).toBe('runs')
  })

  it('asks when nothing allows it', async () => {
    expect(await setUp().outcome({})).toBe('asks')
    expect(await setUp({ path: 'src/../.env' }).outcome({ rules: inSrc('allow'), choices: null })).toBe(
      'asks',
    )
  })

  it.each<[string, GateToolsOptions]>([
    ['is disabled', { modes: { run: 'disabled' } }],
    ['is disabled', { defaultMode: 'disabled' }],
    ['by a rule', { rules: inSrc('deny') }],
    ['Reason: Audit week', { managed: { deny: ['run'], reason: 'Audit week' } }],
  ])('is denied whatever the choices are, and the model reads "%s"', async (words, options) => {
    expect(await setUp().outcome({ ...options, choices: allowAll })).toContain(words)
  })

  it("is denied by the person's own rule", async () => {
    expect(
      await setUp().outcome({ defaultMode: 'always-allow', choices: { rules: inSrc('deny') } }),
    ).toContain('denied')
  })

  it('asks whatever the choices are when it needs a human', async () => {
    expect(await setUp().outcome({ managed: { ask: ['run'] }, choices: allowAll })).toBe('asks')
    expect(await setUp({ path: 7 }).outcome({ rules: inSrc('deny'), choices: allowAll })).toBe('asks')
  })

  it.each([
    'yes',
    [],
    { modes: { run: 'sure' } },
    { rules: [{ action: 'allow', tool: 'run', macth: {} }] },
    { ...allowAll, rules: 'none' },
  ])('asks when the choices are malformed: %j', async (choices) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    expect(await setUp().outcome({ defaultMode: 'always-allow', choices })).toBe('asks')
    expect(warn.mock.calls.join()).toContain('malformed')
    warn.mockRestore()
  })

  it.each([
    { defaultMode: 'disabled', rules: 'none' },
    { modes: { run: 'disabled', other: 'sure' } },
    { rules: [null, ...inSrc('deny')] },
  ])('is still denied by the readable part of malformed choices: %j', async (choices) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    expect(await setUp().outcome({ choices })).toMatch(/disabled|denied/)
    warn.mockRestore()
  })

  it('judges command rules with a matcher, and allows nothing without one', async () => {
    const choices = {
      rules: [{ action: 'allow', tool: 'run', match: { command: { command: 'git status' } } }],
    }
    const matchers = [shellMatcher]
    expect(await setUp({ command: 'git status -s' }).outcome({ choices, matchers })).toBe('runs')
    expect(await setUp({ command: 'git status; rm x' }).outcome({ choices, matchers })).toBe('asks')
    expect(await setUp({ command: 'git status' }).outcome({ choices })).toBe('asks')
  })

  it("follows the tool's checkAutoAction, and asks when that throws", async () => {
    const error = vi.spyOn(console, 'error').mockImplementation(() => {})
    const checking = (checkAutoAction: ToolTraits['checkAutoAction']) => setUp({}, { checkAutoAction })
    expect(await checking(() => ({ action: 'allow' })).outcome({})).toBe('runs')
    expect(
      await checking(() => ({ action: 'deny', reason: 'Too wide' })).outcome({ choices: allowAll }),
    ).toContain('Too wide')
    expect(await checking(() => JSON.parse('{')).outcome({ choices: allowAll })).toBe('asks')
    error.mockRestore()
  })

  it('does not inherit a default of always-allow when its tool has a warning', async () => {
    expect(await setUp({}, { confirmAlwaysAllow: true }).outcome({ defaultMode: 'always-allow' })).toBe(
      'asks',
    )
  })

  it("still asks when the tool's own needsApproval says so, or throws", async () => {
    const asking = (needsApproval: unknown) =>
      setUp({}, { needsApproval }).outcome({ defaultMode: 'always-allow' })
    expect(await asking(true)).toBe('asks')
    expect(await asking(() => JSON.parse('{'))).toBe('asks')
    expect(await asking(() => false)).toBe('runs')
  })
})

describe('an approved call', () => {
  it('runs once however often its request is sent, even at the same time', async () => {
    const { request, execute } = setUp()
    const history = (await request({})).answer(true)
    const told = await Promise.all([request({}, history), request({}, history)])
    told.push(await request({ choices: allowAll }, history))
    expect(execute).toHaveBeenCalledTimes(1)
    expect(told.filter((reply) => reply.told.includes('not run again'))).toHaveLength(2)
  })

  it('runs again under the same call id when it has a new approval', async () => {
    const { request, execute } = setUp()
    for (let round = 0; round < 2; round++) await request({}, (await request({})).answer(true))
    expect(execute).toHaveBeenCalledTimes(2)
  })

  it('runs when the person chose "always" along with the approval', async () => {
    const { request } = setUp()
    expect((await request({ choices: allowAll }, (await request({})).answer(true))).told).toBe('ran')
  })

  it('does not run when policy has come to deny it', async () => {
    const { request, execute } = setUp()
    const { told } = await request({ rules: inSrc('deny') }, (await request({})).answer(true))
    expect(told).toContain('denied by a rule')
    expect(execute).not.toHaveBeenCalled()
  })

  it('does not run when the answer was no, or the input is not what was signed', async () => {
    const { request, execute } = setUp()
    const { answer } = await request({})
    await request({}, answer(false))
    const changed = JSON.parse(JSON.stringify(answer(true)).replace('src/a.ts', 'src/b.ts'))
    await expect(request({}, changed)).rejects.toThrow(/signature/)
    expect(execute).not.toHaveBeenCalled()
  })

  it('is claimed by its approval id, and runs only on a plain yes', async () => {
    const error = vi.spyOn(console, 'error').mockImplementation(() => {})
    const { request, execute } = setUp()
    const { answer, question } = await request({})
    const failed = await request(
      { claim: () => Promise.reject(new Error('db password refused')) },
      answer(true),
    )
    expect(failed.told).toContain('could not be recorded, so the call did not run')
    expect(failed.told).not.toContain('password')
    await request({ claim: async () => false }, answer(true))
    await request({ claim: async () => ({ rowCount: 0 }) as never }, answer(true))
    expect(execute).not.toHaveBeenCalled()

    const claim = vi.fn(async () => true)
    await request({ claim }, answer(true))
    expect(claim.mock.calls).toEqual([[question!.approvalId]])
    expect(execute).toHaveBeenCalledTimes(1)
    error.mockRestore()
  })

  it('gives the last value of a function that returns a stream', async () => {
    async function* steps() {
      yield* ['half', 'whole']
    }
    const { request } = setUp({}, { execute: () => steps() })
    expect((await request({}, (await request({})).answer(true))).told).toBe('whole')
  })
})

it('warns once when approvals are not signed', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  for (const path of ['a', 'b']) {
    const route = createRoute([[write(path)]], { stream: { experimental_toolApprovalSecret: undefined } })
    await (await startChat(route, { defaultMode: 'always-allow' })).says('Done.')
  }
  expect(warn.mock.calls).toEqual([[expect.stringContaining('experimental_toolApprovalSecret')]])
  warn.mockRestore()
})

it('refuses a direct execute that has no approval', () => {
  const { run } = gateTools({ run: tool({ inputSchema: z.object({}), execute: () => 'ran' }) })
  expect(() => run.execute!({}, { toolCallId: 'a', messages: [] } as never)).toThrow(/needs approval/)
})

it("does not offer a provider's own tool when it is denied or needs a human", () => {
  const tools = {
    search: { type: 'provider', id: 'mock.search', args: {}, inputSchema: z.object({}) },
  } as ToolSet
  expect(gateTools(tools).search).toBe(tools.search)
  expect(gateTools(tools, { modes: { search: 'disabled' } })).toEqual({})
  expect(gateTools(tools, { managed: { ask: ['search'] } })).toEqual({})
})

it("throws when the route's own settings are malformed", () => {
  expect(() => gateTools({}, { modes: { run: 'never' as never } })).toThrow(/"never"/)
  expect(() => gateTools({}, { managed: { deny: 'run' as never } })).toThrow(/lists/)
})

it('keeps a bounded number of claims in memory', () => {
  const claim = claimInMemory(2)
  expect(['a', 'a', 'b', 'c', 'b', 'a'].map(claim)).toEqual([true, false, true, true, false, true])
})
