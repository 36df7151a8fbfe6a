import { generateId, simulateReadableStream, type LanguageModel } from 'ai'

type Model = Extract<LanguageModel, { specificationVersion: 'v3' }>
type Prompt = Parameters<Model['doStream']>[0]['prompt']
type Stream = Awaited<ReturnType<Model['doStream']>>['stream']
type Chunk = Stream extends ReadableStream<infer Part> ? Part : never

const COMMANDS: [RegExp, string, (...words: string[]) => object][] = [
  [/^add (.+) to (\S+)$/i, 'appendLine', (content, path) => ({ path, content })],
  [/^read (\S+)$/i, 'readFile', (path) => ({ path })],
  [/^delete (\S+)$/i, 'deleteFile', (path) => ({ path })],
  [/^wait (\d+)/i, 'wait', (seconds) => ({ seconds: Number(seconds) })],
  [/time zone/i, 'getTimeZone', () => ({})],
]
const HELP =
  'I am a mock model. Try "add milk to notes/todo.md", "read notes/todo.md", "delete notes/todo.md", "wait 30 seconds" or "what is my time zone?". Join several with a semicolon.'

const pieces = (text: string): string[] => text.match(/.{1,12}/gsu) ?? []

const say = (text: string): Chunk[] => [
  { type: 'text-start', id: 'text' },
  ...pieces(text).map((delta): Chunk => ({ type: 'text-delta', id: 'text', delta })),
  { type: 'text-end', id: 'text' },
]

function callFor(sentence: string): Chunk[] {
  for (const [pattern, toolName, argumentsOf] of COMMANDS) {
    const match = pattern.exec(sentence.trim())
    if (!match) continue
    const id = generateId()
    const input = JSON.stringify(argumentsOf(...match.slice(1)))
    return [
      { type: 'tool-input-start', id, toolName },
      ...pieces(input).map((delta): Chunk => ({ type: 'tool-input-delta', id, delta })),
      { type: 'tool-input-end', id },
      { type: 'tool-call', toolCallId: id, toolName, input },
    ]
  }
  return []
}

/** Calls the tools that the user's words name, or repeats what the tools said. */
function replyTo(prompt: Prompt): Chunk[] {
  const last = prompt.at(-1)
  if (last?.role === 'tool') {
    const outputs = last.content.flatMap((part) => (part.type === 'tool-result' ? [part.output] : []))
    const texts = outputs.map((output) => (output.type === 'execution-denied' ? output.reason : output.value))
    return say(`I was told: ${texts.join('\n')}`)
  }
  const words = last?.role === 'user' ? last.content.map((part) => ('text' in part ? part.text : '')) : []
  const calls = words.join('').split(';').flatMap(callFor)
  return calls.length > 0 ? [...say('On it.'), ...calls] : say(HELP)
}

/** Stands in for a real model when there is no API key. */
export const mockModel: Model = {
  specificationVersion: 'v3',
  provider: 'mock',
  modelId: 'mock',
  supportedUrls: {},
  doGenerate: () => Promise.reject(new Error('The mock model only streams. Use streamText.')),
  async doStream({ prompt }) {
    const chunks = replyTo(prompt)
    chunks.push({
      type: 'finish',
      finishReason: { unified: chunks.at(-1)?.type === 'tool-call' ? 'tool-calls' : 'stop', raw: undefined },
      usage: {
        inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
        outputTokens: { total: 0, text: 0, reasoning: 0 },
      },
    })
    return { stream: simulateReadableStream({ chunks, chunkDelayInMs: 15 }) }
  },
}
