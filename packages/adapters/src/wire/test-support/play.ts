import { createGate, type Call, type GateOptions, type IngestError, type Tool } from '@callgate/core'
import { expect } from 'vitest'
import { anthropic } from '../../anthropic/index.js'
import { gemini } from '../../gemini/index.js'
import { openaiChat, openaiResponses } from '../../openai/index.js'
import type { WireFormat } from '../wire-format.js'
import { providerFaults, type FormatName } from './provider-rules.js'

export const formats: Record<FormatName, WireFormat<any, any, any>> = {
  openaiChat,
  openaiResponses,
  anthropic,
  gemini,
}
export const formatNames = Object.keys(formats) as FormatName[]

export const userSays = (name: FormatName, text: string): any =>
  name === 'gemini' ? { role: 'user', parts: [{ text }] } : { role: 'user', content: text }

/** A gate that allows every call, and lists the ones that ran. */
export function recordingGate(
  names = ['read', 'write'],
  options: GateOptions = {},
  result: unknown = 'RESULT',
) {
  const runs: [name: string, argString: string][] = []
  const tools = names.map((name): Tool => ({
    name,
    handler: (argString) => (runs.push([name, argString]), result),
  }))
  return { runs, gate: createGate({ tools, defaultMode: 'always-allow', ...options }) }
}

/** Puts one reply through a gate, and checks that the provider would take the history that it leaves. */
export async function play(
  name: FormatName,
  source: unknown,
  { gate, runs } = recordingGate(),
  signal?: AbortSignal,
) {
  const said = { text: '', reasoning: '' }
  const turn = formats[name].read(source, {
    onText: (text) => (said.text += text),
    onReasoning: (text) => (said.reasoning += text),
  })
  let error: IngestError | undefined
  const calls: Call[] = await gate
    .ingest(turn, { signal })
    .catch((thrown: IngestError) => (error = thrown).calls)
  const messages = turn.messages(calls)
  const next = turn.continues && !error ? [] : [userSays(name, 'next')]
  expect(
    providerFaults[name](JSON.parse(JSON.stringify([userSays(name, 'hi'), ...messages, ...next]))),
  ).toEqual([])
  const ran = runs.map(([tool, argString]) => [tool, JSON.parse(argString)])
  return { ...said, turn, calls, messages, error, runs, ran }
}

/** A response whose body comes in pieces of `size` bytes. */
export function responseOf(text: string, size = Infinity): Response {
  const bytes = new TextEncoder().encode(text)
  let at = 0
  return new Response(
    new ReadableStream({
      pull: (body) => (at < bytes.length ? body.enqueue(bytes.slice(at, (at += size))) : body.close()),
    }),
  )
}
