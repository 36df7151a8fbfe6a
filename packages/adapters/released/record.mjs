// Prints ai-sdk.json. Run it in packages/adapters of a built release: `node --input-type=module < record.mjs`.
import { Chat } from '@ai-sdk/react'
import { connectChat, describeCalls, describeTool, gateTools } from '@callgate/adapters/ai-sdk'
import { createGate } from '@callgate/core'
import {
  convertToModelMessages,
  DefaultChatTransport,
  simulateReadableStream,
  stepCountIs,
  streamText,
  tool,
} from 'ai'
import { MockLanguageModelV3 } from 'ai/test'
import { z } from 'zod'

const pause = () => new Promise((resolve) => setTimeout(resolve, 700))
const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } }
const finish = (unified) => ({ type: 'finish', finishReason: { unified }, usage })
let calls = 0

/** A chat in which the model calls `write` once. Gives its saved messages, and the card that they open to. */
async function chatWhere({ route, page, traits = {}, execute = () => 'written', act }) {
  const call = {
    type: 'tool-call',
    toolCallId: `call_${++calls}`,
    toolName: 'write',
    input: '{"path":"a.txt"}',
  }
  const replies = [[call, finish('tool-calls')]]
  const model = new MockLanguageModelV3({
    doStream: async () => ({
      stream: simulateReadableStream({ chunks: replies.shift() ?? [finish('stop')] }),
    }),
  })
  const write = describeTool(
    tool({ inputSchema: z.object({ path: z.string() }), execute: execute || undefined }),
    traits,
  )
  const fetch = async (_, { body, signal }) =>
    streamText({
      model,
      messages: await convertToModelMessages(JSON.parse(body).messages),
      tools: gateTools({ write }, route),
      experimental_toolApprovalSecret: 'a secret for tests',
      experimental_transform: describeCalls,
      stopWhen: stepCountIs(3),
      abortSignal: signal,
      onError() {},
    }).toUIMessageStreamResponse({ onError: (error) => error.message ?? error })
  const gate = createGate({ onEvent() {}, ...page })
  const chat = connectChat(gate, Chat, { transport: new DefaultChatTransport({ fetch }) })
  void chat.sendMessage({ text: 'Go.' })
  await pause()
  await act?.(chat, (answer) => gate.respond(gate.getCalls()[0].key, answer))
  await pause()
  const messages = JSON.parse(JSON.stringify(chat.messages))
  const reopened = connectChat(createGate({}), Chat, { messages: structuredClone(messages) })
  await pause()
  const [{ name, args, label, status, result, error, decision }] = reopened.gate.getCalls()
  const denial = status === 'denied' ? decision : undefined
  return { messages, card: { name, args, label, status, result, error, decision: denial } }
}

const answering = (answer) => (_, respond) => respond(answer)
const allowed = { defaultMode: 'always-allow' }
const rules = [{ action: 'deny', tool: 'write', match: { path: { equals: 'a.txt' } } }]
const chats = {
  'a question': { traits: { getArgumentsShortLabel: () => ({ label: 'a.txt', hasMore: false }) } },
  'an allowed call': { act: answering({ action: 'allow' }) },
  'a call that needed no question': { route: allowed },
  'a failure': { route: allowed, execute: () => Promise.reject(new Error('The disk is full.')) },
  'a stopped question': { act: (chat) => chat.stop() },
  'a stopped run': { route: allowed, execute: () => new Promise(() => {}), act: (chat) => chat.stop() },
  'an approval that came twice': { route: { claim: () => false }, act: answering({ action: 'allow' }) },
  "a person's denial": { act: answering({ action: 'deny' }) },
  "a person's denial with a reason": {
    act: answering({ action: 'deny', reason: 'Use b.txt. Reason: it is new.' }),
  },
  "a person's denial of a tool in the page": {
    execute: false,
    page: { tools: [{ name: 'write', handler: () => 'written' }] },
    act: answering({ action: 'deny', reason: 'Not now.' }),
  },
  'a disabled tool in the route': { route: { modes: { write: 'disabled' } } },
  'a disabled tool in the page': { page: { modes: { write: 'disabled' } } },
  "a rule's denial in the route": { route: { rules } },
  "a rule's denial in the page": { page: { rules } },
  "an administrator's denial": { route: { managed: { deny: ['write'], reason: 'Ask the help desk.' } } },
  "a tool's own denial": { traits: { checkAutoAction: () => ({ action: 'deny', reason: 'Read-only.' }) } },
  "a handler's denial": { page: { handlers: [() => ({ kind: 'rejected' })] } },
  'a time-out': { page: { timeoutMs: 20 } },
}
const saved = {}
for (const [name, setup] of Object.entries(chats)) saved[name] = await chatWhere(setup)
console.log(JSON.stringify(saved))
