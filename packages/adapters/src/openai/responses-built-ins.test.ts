import { patchToolCalls } from '@callgate/core'
import type OpenAI from 'openai'
import { describe, expect, test, vi } from 'vitest'
import { openaiResponses } from './index.js'

type Item = OpenAI.Responses.ResponseInputItem

const call = { id: 'item_1', call_id: 'a', status: 'completed' } as const
const screenshot = { type: 'computer_screenshot', image_url: 'data:image/png;base64,REAL' } as const
const shellOutput = (stdout: string, stderr: string, exit_code: number): Item => ({
  type: 'shell_call_output',
  call_id: 'a',
  output: [{ stdout, stderr, outcome: { type: 'exit', exit_code } }],
})
const tools: { name: string; made: Item; real: Item; placeholder: object[] }[] = [
  {
    name: 'shell',
    made: { ...call, type: 'shell_call', action: { commands: ['ls'] } },
    real: shellOutput('REAL', '', 0),
    placeholder: [shellOutput('', 'LOST', 1)],
  },
  {
    name: 'local_shell',
    made: { ...call, type: 'local_shell_call', action: { type: 'exec', command: ['ls'], env: {} } },
    real: { type: 'local_shell_call_output', id: 'a', output: 'REAL' },
    placeholder: [{ type: 'local_shell_call_output', call_id: 'a', output: 'LOST' }],
  },
  {
    name: 'apply_patch',
    made: { ...call, type: 'apply_patch_call', operation: { type: 'delete_file', path: 'ls' } },
    real: { type: 'apply_patch_call_output', call_id: 'a', status: 'completed', output: 'REAL' },
    placeholder: [{ type: 'apply_patch_call_output', call_id: 'a', status: 'failed', output: 'LOST' }],
  },
  {
    name: 'computer',
    made: { ...call, type: 'computer_call', action: { type: 'type', text: 'ls' }, pending_safety_checks: [] },
    real: { type: 'computer_call_output', call_id: 'a', output: screenshot },
    placeholder: [
      {
        type: 'computer_call_output',
        call_id: 'a',
        output: { ...screenshot, image_url: expect.stringMatching(/^data:image\/png;base64,iVBOR/) },
      },
      { role: 'user', content: expect.stringContaining('LOST') },
    ],
  },
]
const next: Item = { role: 'user', content: 'next' }

describe.each(tools)('repair of a call to the built-in $name tool', ({ name, made, real, placeholder }) => {
  const generate = vi.fn(() => 'LOST')
  async function repair(history: Item[]) {
    const repaired = await patchToolCalls(history, { format: openaiResponses, generate })
    expect(await patchToolCalls(repaired, { format: openaiResponses })).toBe(repaired)
    return repaired
  }

  test('gives a dangling call an output of its own type', async () => {
    expect(await repair([made, next])).toEqual([made, ...placeholder, next])
    expect(generate).toHaveBeenCalledWith(
      expect.objectContaining({ name, argString: expect.stringContaining('"ls"') }),
    )
  })

  test('leaves an answered call alone, and moves an output that came late', async () => {
    const history = [made, real, next]
    expect(await repair(history)).toBe(history)
    expect(await repair([made, next, real])).toEqual(history)
  })

  test('keeps the content of an output whose call is gone', async () => {
    const [kept] = await repair([real, next])
    expect(kept).toMatchObject({ role: 'user' })
    expect(JSON.stringify(kept)).toContain('REAL')
  })
})
