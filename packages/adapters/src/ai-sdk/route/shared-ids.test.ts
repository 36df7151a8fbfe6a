import { stepCountIs, streamText, tool, type ModelMessage } from 'ai'
import { expect, it, vi } from 'vitest'
import { z } from 'zod'
import { gateTools } from '../index.js'
import { write } from '../test-support/app.js'
import { scriptedModel } from '../test-support/model.js'

it.each([
  [0, []],
  [1, ['b']],
])('runs no call on the approval of another with its id (approved: %i)', async (approved, expected) => {
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  const written: string[] = []
  const inputSchema = z.object({ path: z.string() })
  const tools = gateTools({ write: tool({ inputSchema, execute: ({ path }) => written.push(path) }) })
  const { model } = scriptedModel([[write('a', 'same'), write('b', 'same')]])
  const messages: ModelMessage[] = [{ role: 'user', content: 'Go.' }]
  const send = () => streamText({ model, messages, tools, stopWhen: stepCountIs(2), onError() {} })

  const asked = send()
  const questions = (await asked.content).filter((part) => part.type === 'tool-approval-request')
  messages.push(...(await asked.response).messages, {
    role: 'tool',
    content: [
      { type: 'tool-approval-response', approvalId: questions[approved]!.approvalId, approved: true },
    ],
  })
  await send().consumeStream()
  expect(written).toEqual(expected)
})
