// History repair on a history where every fourth turn is broken. The scaling section times each workload
// at its size and at ten times that.
import assert from 'node:assert/strict'
import { anthropic } from '@callgate/adapters/anthropic'
import { gemini } from '@callgate/adapters/gemini'
import { openaiChat, openaiResponses } from '@callgate/adapters/openai'
import { patchToolCalls } from '@callgate/core'

// One id for every call is the hardest case for pairing, and for deriving ids.
const id = 'call_0'
const name = 'read'
const text = (content) => ({ role: 'user', content })
const dialects = {
  'OpenAI Chat': {
    format: openaiChat,
    text,
    call: () => ({
      role: 'assistant',
      tool_calls: [{ id, type: 'function', function: { name, arguments: '{}' } }],
    }),
    result: (content) => ({ role: 'tool', tool_call_id: id, content }),
  },
  'OpenAI Responses': {
    format: openaiResponses,
    text,
    call: () => ({ type: 'function_call', call_id: id, name, arguments: '{}' }),
    result: (output) => ({ type: 'function_call_output', call_id: id, output }),
  },
  Anthropic: {
    format: anthropic,
    text,
    call: () => ({ role: 'assistant', content: [{ type: 'tool_use', id, name, input: {} }] }),
    result: (content) => text([{ type: 'tool_result', tool_use_id: id, content }]),
  },
  Gemini: {
    format: gemini,
    text: (words) => ({ role: 'user', parts: [{ text: words }] }),
    call: () => ({ role: 'model', parts: [{ functionCall: { name, args: {} } }] }),
    result: (output) => ({ role: 'user', parts: [{ functionResponse: { name, response: { output } } }] }),
  },
}

export const workloads = Object.entries(dialects).map(([title, { format, text, call, result }]) => ({
  name: `History repair, ${title}`,
  unit: 'messages',
  size: 10_000,
  prepare(size) {
    const history = []
    let dangling = 0
    for (let turn = 0; history.length < size; turn++) {
      history.push(text(`Question ${turn}`), call())
      if (turn % 8 === 3) dangling++
      else if (turn % 8 === 7) history.push(text('Still there?'), result(`Late ${turn}`))
      else history.push(result(`Result ${turn}`))
    }
    return async () => {
      const repaired = await patchToolCalls(history, { format })
      assert.equal(repaired.length, history.length + dangling)
      return repaired
    }
  },
}))
