import { checkToolCalls, patchToolCalls } from '@callgate/core'
import type OpenAI from 'openai'
import { describe, expect, test, vi } from 'vitest'
import { png } from '../wire/test-support/images.js'
import { play, recordingGate } from '../wire/test-support/play.js'
import { providerFaults } from '../wire/test-support/provider-rules.js'
import { openaiResponses } from './index.js'

const base = { id: 'item_1', call_id: 'a', status: 'completed' }
const shell = {
  ...base,
  type: 'shell_call',
  action: { commands: ['ls', 'pwd'], max_output_length: 900 },
  environment: null,
}
const local = { ...base, type: 'local_shell_call', action: { type: 'exec', command: ['ls'], env: {} } }
const patch = { ...base, type: 'apply_patch_call', operation: { type: 'delete_file', path: 'a' } }
const computer = {
  ...base,
  type: 'computer_call',
  actions: [{ type: 'screenshot' }],
  pending_safety_checks: [],
}
const search = { ...base, type: 'tool_search_call', execution: 'client', arguments: { goal: 'maps' } }
const NAMES = ['shell', 'local_shell', 'apply_patch', 'computer', 'tool_search']

const streamOf = (...output: object[]) => [
  ...output.flatMap((item, output_index) => [
    {
      type: 'response.output_item.added',
      output_index,
      item: { ...item, status: 'in_progress', environment: null },
    },
    { type: 'response.output_item.done', output_index, item },
  ]),
  { type: 'response.completed', response: { output } },
]

async function answered(
  item: object,
  action: 'allow' | 'deny',
  defaultMode: 'confirm' | 'always-allow' = 'confirm',
) {
  const recording = recordingGate(NAMES, { defaultMode })
  const played = play('openaiResponses', streamOf(item), recording)
  const pending = await vi.waitUntil(
    () => recording.gate.getCalls().find((call) => call.status === 'pending'),
    30_000,
  )
  expect(recording.runs).toEqual([])
  await recording.gate.respond(pending.key, { action, reason: 'Not now' })
  return { ...(await played), pending }
}

describe.each([
  ['shell', shell, shell.action],
  ['local_shell', local, local.action],
  ['apply_patch', patch, patch.operation],
  ['computer', computer, { actions: computer.actions }],
  ['tool_search', search, search.arguments],
])('a call to the built-in %s tool', (name, item, args) => {
  test('is asked, runs once, and is answered in its own form', async () => {
    const { ran, turn, calls, messages } = await answered(item, 'allow')
    expect([ran, turn.continues, messages[0]]).toEqual([[[name, args]], true, item])
    expect(JSON.stringify(messages)).toContain('RESULT')
    expect(openaiResponses.results(JSON.parse(JSON.stringify(calls)))).toEqual(messages.slice(1))
    expect(checkToolCalls(messages, { format: openaiResponses })).toEqual([])
  })

  test('that is denied does not run, and the model reads why', async () => {
    const { runs, messages } = await answered(item, 'deny')
    expect([runs, JSON.stringify(messages)]).toEqual([[], expect.stringContaining('Not now')])
  })

  test('does not run if it was cut short, and runs once if it comes twice', async () => {
    const runsOf = async (source: unknown) =>
      (await play('openaiResponses', source, recordingGate(NAMES))).runs.length
    expect(await runsOf(streamOf(item).slice(0, 1))).toBe(0)
    expect(await runsOf(streamOf({ ...item, status: 'incomplete' }))).toBe(0)
    expect(await runsOf(streamOf(item, { ...item, id: 'item_2' }))).toBe(1)
  })
})

const exit = (exit_code: number) => ({ type: 'exit', exit_code })
const tools = [{ type: 'function', name: 'route' }]

test.each<[object, unknown, object]>([
  [shell, 'a.txt', { output: [{ stdout: 'a.txt', stderr: '', outcome: exit(0) }], max_output_length: 900 }],
  [shell, { stderr: 'No', exitCode: 2 }, { output: [{ stdout: '', stderr: 'No', outcome: exit(2) }] }],
  [
    shell,
    [{ stdout: 'a' }, { stdout: '', outcome: { type: 'timeout' } }],
    { output: [{ outcome: exit(0) }, { outcome: { type: 'timeout' } }] },
  ],
  [shell, { stdout: 'a', note: 'b' }, { output: [{ stdout: '{"stdout":"a","note":"b"}' }] }],
  [patch, 'Done', { status: 'completed', output: 'Done' }],
  [patch, { status: 'failed', output: 'No such file' }, { status: 'failed', output: 'No such file' }],
  [
    computer,
    { parts: [{ type: 'image', mimeType: 'image/png', data: png() }] },
    { output: { image_url: `data:image/png;base64,${png()}` } },
  ],
  [search, { tools }, { type: 'tool_search_output', execution: 'client', tools }],
])("what a tool returns takes the output's own form (%#)", async (item, result, output) => {
  const { messages } = await play('openaiResponses', streamOf(item), recordingGate(NAMES, {}, result))
  expect(messages).toMatchObject([item, output])
})

test.each<[object, unknown, object]>([
  [shell, { stdout: 'x'.repeat(900), exitCode: 2 }, { output: [{ outcome: exit(2) }] }],
  [patch, { status: 'failed', output: 'x'.repeat(900) }, { status: 'failed' }],
])('a failure stays one when its result is cut (%#)', async (item, result, output) => {
  const recording = recordingGate(NAMES, { limits: { resultSize: 100 } }, result)
  const { messages } = await play('openaiResponses', streamOf(item), recording)
  expect(messages).toMatchObject([item, output])
  expect(JSON.stringify(messages)).toContain('characters were cut')
})

test("a denied computer call is answered in the SDK's own types", async () => {
  const image_url = expect.stringMatching(/^data:image\/png;base64,/)
  const expected: OpenAI.Responses.ResponseInput = [
    { type: 'computer_call_output', call_id: 'a', output: { type: 'computer_screenshot', image_url } },
    { role: 'user', content: expect.stringMatching(/No screenshot was taken.*denied.*Not now/) },
  ]
  expect((await answered(computer, 'deny')).messages.slice(1)).toEqual(expected)
})

describe('a computer call with a safety check', () => {
  const checks = [{ id: 'check_1', code: 'malicious_instructions', message: 'The page gives orders.' }]
  const checked = { ...computer, pending_safety_checks: checks }

  test('is shown to a person whatever the mode, and acknowledged when they allow it', async () => {
    const { pending, messages } = await answered(checked, 'allow', 'always-allow')
    expect(pending.args).toMatchObject({ pending_safety_checks: checks })
    expect(messages.slice(0, 2)).toMatchObject([checked, { acknowledged_safety_checks: checks }])
  })

  test('is not acknowledged by a denial or by repair, and goes back without the check', async () => {
    const denied = (await answered(checked, 'deny')).messages
    for (const history of [denied, await patchToolCalls([checked], { format: openaiResponses })]) {
      expect([history[0], providerFaults.openaiResponses(history)]).toEqual([computer, []])
      expect(history[1]).not.toHaveProperty('acknowledged_safety_checks')
    }
  })
})

describe('a shell call that OpenAI runs', () => {
  const hosted = { ...shell, environment: { type: 'container_reference', container_id: 'box' } }
  const output = {
    type: 'shell_call_output',
    id: 'item_2',
    call_id: 'a',
    output: [{ stdout: 'a', stderr: '', outcome: exit(0) }],
  }

  test('is shown with its output, and never runs here', async () => {
    const { runs, calls, turn, messages } = await play(
      'openaiResponses',
      streamOf(hosted, output),
      recordingGate(NAMES),
    )
    expect([runs, turn.continues, messages]).toEqual([[], false, [hosted, output]])
    expect(calls).toMatchObject([{ remote: true, status: 'succeeded', result: output.output }])
  })

  test('does not run here if only its output shows where it ran', async () => {
    const { runs, messages } = await play('openaiResponses', streamOf(shell, output), recordingGate(NAMES))
    expect([runs, messages]).toEqual([[], [shell, output]])
  })

  test('is left out if the stream ends before its output', async () => {
    const { runs, calls, messages } = await play(
      'openaiResponses',
      streamOf(hosted).slice(0, 2),
      recordingGate(NAMES),
    )
    expect([runs, calls[0]!.status, messages]).toEqual([[], 'interrupted', []])
  })
})

test("OpenAI's own tool search passes through", async () => {
  const items = ['tool_search_call', 'tool_search_output'].map((type) => ({
    type,
    id: type,
    call_id: null,
    execution: 'server',
  }))
  const { calls, messages } = await play('openaiResponses', streamOf(...items), recordingGate(NAMES))
  expect([calls, messages, checkToolCalls(messages, { format: openaiResponses })]).toEqual([[], items, []])
})
