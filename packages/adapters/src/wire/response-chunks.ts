import { createParser } from 'eventsource-parser'
import { isBlank, parseChunk, parseObject } from './argument-text.js'
import { ProviderError } from './provider-error.js'

/** The chunks in a response's body, in batches as they arrive. The body is server-sent events or JSON. */
export async function* responseChunks(response: Response, stop: AbortSignal): AsyncGenerator<unknown[]> {
  if (!response.ok) {
    const text = await response.text().catch(() => '')
    throw new ProviderError(parseObject(text.replace(/^\s*\[([^]*)\]\s*$/, '$1')) ?? text, response.status)
  }
  if (response.bodyUsed)
    throw new TypeError('This response has been read already. Pass it to read() untouched.')
  const reader = response.body?.getReader()
  const release = (): void => void reader?.cancel().catch(() => {})
  stop.addEventListener('abort', release)

  const decoder = new TextDecoder()
  let batch: unknown[] = []
  // Text that is no part of an event: a whole JSON reply, or the bare error that Gemini sends mid-stream.
  let plain = ''
  let kind: 'events' | 'json' | undefined
  let state: 'reading' | 'flushing' | 'done' = 'reading'
  let seen = false
  const events = createParser({
    onError: ({ line = '' }) => void (plain += `${line}\n`),
    onEvent({ event, data }) {
      seen = true
      if (state === 'done') return
      if (data.startsWith('[DONE]')) return void (state = 'done')
      if (event === 'error')
        return void batch.push({ error: parseObject(data) ?? (data || 'The stream failed.') })
      if (!data.trimStart().startsWith('{')) return
      try {
        batch.push(parseChunk(data))
      } catch {
        // A last event that is cut short is a stream that just ended. An earlier one is lost text.
        if (state === 'reading') batch.push({ error: `The stream has an event that is not JSON: ${data}` })
      }
    },
  })

  try {
    while (reader && state === 'reading') {
      const { done, value } = await reader.read()
      if (done) break
      const text = decoder.decode(value, { stream: true })
      if (!kind && !isBlank(text)) kind = /^\s*[{[]/.test(text) ? 'json' : 'events'
      if (kind === 'json') plain += text
      else events.feed(text)
      if (batch.length > 0) yield batch
      batch = []
    }
    if (state === 'reading') state = 'flushing'
    events.feed('\n\n')
    const isCutFieldName = ['data', 'event'].some((field) => field.startsWith(plain.trim()))
    yield seen || isCutFieldName ? [...batch, parseObject(plain) ?? {}] : plainChunks(plain)
  } finally {
    release()
  }
}

/** One reply, an array of chunks, or one chunk a line. */
function plainChunks(text: string): unknown[] {
  try {
    return [parseChunk(text)].flat()
  } catch {
    const lines = text.split(/[\r\n]/).filter((line) => !isBlank(line))
    const bad = lines.findIndex((line) => !parseObject(line))
    if (bad < 0) return lines.map(parseChunk)
    // As with events, a last line that is cut short is a stream that just ended.
    if (bad > 0 && bad === lines.length - 1 && !/[\r\n]$/.test(text))
      return lines.slice(0, bad).map(parseChunk)
    if (bad > 0) throw new ProviderError(`Chunk ${bad + 1} of the stream is not JSON: ${lines[bad]}`)
    throw new ProviderError(
      `The response is neither server-sent events nor whole JSON. Check the URL. It begins: ${text.slice(0, 200)}`,
    )
  }
}
