import { ProviderError } from '@callgate/adapters/openai'
import { FORMATS, type FormatName, type Model } from './model.js'
import { pacedResponse } from './paced-response.js'
import { textEvents } from './scripted/events.js'
import { refusalOf } from './scripted/provider-rules.js'
import { CHUNK_MS, SCRIPTED_NAME } from './scripted/scripted-model.js'

/** A provider's stream, as it was saved to a file. */
export interface Recording {
  name: string
  format: FormatName
  /** The response's body, cut where it is to pause. */
  pieces: string[]
  /** The tools that it expects the app to run. */
  tools: string[]
}

/** What only one format's chunks hold. The earliest match decides, as a call's arguments may hold anything. */
const MARKS: Record<FormatName, string> = {
  openaiChat: /"choices"\s*:/.source,
  openaiResponses: /"(?:type"\s*:\s*"response\.|object"\s*:\s*"response")/.source,
  anthropic: /"type"\s*:\s*"(?:message|message_start|content_block_start)"/.source,
  gemini: /"candidates"\s*:/.source,
}

function formatOf(text: string): FormatName | undefined {
  const anyMark = Object.entries(MARKS).map(([name, mark]) => `(?<${name}>${mark})`)
  const found = new RegExp(anyMark.join('|')).exec(text)?.groups ?? {}
  return Object.keys(found).find((name) => found[name]) as FormatName | undefined
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text)
    return true
  } catch {
    return false
  }
}

function piecesOf(text: string): string[] {
  if (isJson(text)) return [text]
  const lines = text.split(/\r\n?|\n/)
  if (text.startsWith('{')) return lines.filter((line) => line.trim()).map((line) => `data: ${line}\n\n`)
  return lines.join('\n').split(/(?<=\n\n)/)
}

/** The tools that a stream calls, or undefined when it holds no reply at all. */
async function toolsIn(format: FormatName, pieces: string[]): Promise<string[] | undefined> {
  const names = new Map<string, string>()
  let hasReply = false
  const note = (): void => void (hasReply = true)
  try {
    const turn = FORMATS[format].read(new Response(pieces.join('')), { onText: note, onReasoning: note })
    for await (const event of turn) {
      note()
      if (event.type === 'start' && event.name && !event.remote) names.set(event.ref, event.name)
    }
    if (turn.finishReason) note()
  } catch (error) {
    // A provider's error is part of the recording. The replay shows it.
    if (error instanceof ProviderError) note()
  }
  return hasReply ? [...names.values()] : undefined
}

/** Reads one JSON chunk a line, server-sent events or a whole reply, in any of the four formats. */
export async function readRecording(name: string, text: string): Promise<Recording> {
  const format = formatOf(text)
  // `trim` takes a byte order mark too.
  const pieces = piecesOf(text.trim())
  const tools = format && (await toolsIn(format, pieces))
  if (!format || !tools) {
    throw new Error(
      `${name} is not a recorded stream. Pick a file of JSON lines or server-sent events from OpenAI, Anthropic or Gemini.`,
    )
  }
  return { name, format, pieces, tools }
}

/** A recording holds one reply. This takes the request after it, and checks it by its provider's rules. */
export function afterRecording(format: FormatName): Model {
  const text = `That was the whole recording. The request after it holds a result for every call, so it is a valid \`${format}\` history. You can read it under Log.`
  return {
    name: SCRIPTED_NAME,
    format,
    recorded: true,
    request: async ({ messages }) =>
      refusalOf(format, messages) ?? pacedResponse(textEvents(format, text), CHUNK_MS),
  }
}

/** Plays a recording over about a second and a half, then hands over to `afterRecording`. */
export function recordedModel({ name, format, pieces }: Recording): Model {
  const after = afterRecording(format)
  let played = false
  return {
    ...after,
    get name() {
      return played ? after.name : `Recording: ${name}`
    },
    async request(request) {
      if (played) return after.request(request)
      played = true
      return pacedResponse(pieces, Math.min(300, Math.max(15, 1500 / pieces.length)))
    },
  }
}
