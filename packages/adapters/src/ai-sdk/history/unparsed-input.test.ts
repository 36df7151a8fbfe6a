import { convertToModelMessages, generateText, tool, wrapLanguageModel, type UIMessage } from 'ai'
import { expect, it } from 'vitest'
import { z } from 'zod'
import { repairToolCalls } from '../index.js'
import { scriptedModel } from '../test-support/model.js'

it('gives the provider {} for arguments that never parsed, and keeps text for a tool that takes text', async () => {
  const { model, prompts } = scriptedModel([])
  const parts = ['write', 'say'].map((name) => ({
    type: `tool-${name}`,
    toolCallId: name,
    state: 'output-error',
    rawInput: '{"pa',
    errorText: 'Invalid input.',
  }))
  await generateText({
    model: wrapLanguageModel({ model, middleware: repairToolCalls() }),
    messages: await convertToModelMessages([{ role: 'assistant', parts } as UIMessage]),
    tools: { write: tool({ inputSchema: z.object({}) }), say: tool({ inputSchema: z.string() }) },
  })
  expect(prompts[0]![0].content).toMatchObject([{ input: expect.any(Object) }, { input: '{"pa' }])
})
