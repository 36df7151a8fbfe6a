// Each takes `{ deltas, events }`, calls `read` with the partial value once a frame, and gives the whole value.
import { createGate } from '@callgate/core'
import { JSONParser } from '@streamparser/json'
import { parsePartialJson } from 'ai'
import { IncrementalJsonObjectParser } from 'assistant-stream/utils'
import { parse as river } from 'jsonriver'
import { stream } from '../support/frames.js'
import { DELTAS_PER_FRAME } from '../support/inputs.js'

/** The whole gate: it also decides the call, runs it and ends it. */
export async function callgate({ events }, read) {
  const gate = createGate({ tools: [{ name: 'write', handler: () => 'ok' }], defaultMode: 'always-allow' })
  gate.store.subscribe(({ calls, changed }) => {
    for (const key of changed) read(calls[key].args)
  })
  const [call] = await gate.ingest(stream(events))
  gate.dispose()
  if (call.status !== 'succeeded') throw new Error(`The call is ${call.status}: ${call.error?.message}`)
  return call.args
}

async function* inFrames(deltas) {
  let text = ''
  let count = 0
  for await (const delta of deltas) {
    text += delta
    if (++count % DELTAS_PER_FRAME) continue
    yield text
    text = ''
  }
  if (text) yield text
}

const asGiven = (deltas) => deltas

const jsonriver = (feed) =>
  async function ({ deltas }, read) {
    let value
    for await (value of river(feed(stream(deltas, () => read(value))))) continue
    return value
  }

const streamparser = (feed) =>
  async function ({ deltas }, read) {
    const parser = new JSONParser({ emitPartialTokens: true, emitPartialValues: true })
    let latest
    parser.onValue = (event) => (latest = event)
    // It reports a partial string beside its parent, so a reader has to put the two together.
    function current() {
      const { value, key, parent, stack, partial } = latest
      if (partial && typeof value === 'string' && typeof key === 'string') parent[key] = value
      return stack[1]?.value ?? parent ?? value
    }
    for await (const text of feed(stream(deltas, () => read(current())))) parser.write(text)
    return current()
  }

export const jsonriverPerDelta = jsonriver(asGiven)
export const jsonriverPerFrame = jsonriver(inFrames)
export const streamparserPerDelta = streamparser(asGiven)
export const streamparserPerFrame = streamparser(inFrames)

export async function assistantStream({ deltas }, read) {
  let parser = IncrementalJsonObjectParser.from('')
  for await (const delta of stream(deltas, () => read(parser.currentArgs))) parser = parser.append(delta)
  return parser.currentArgs
}

/** As `useChat` does it: all the text so far, on each delta. */
export async function aiSdk({ deltas }, read) {
  let text = ''
  let value
  for await (const delta of stream(deltas, () => read(value)))
    ({ value } = await parsePartialJson((text += delta)))
  return value
}

/** What nobody can beat: the iterator, and one parse at the end. It shows nothing meanwhile. */
export async function floor({ deltas }) {
  let text = ''
  for await (const delta of stream(deltas)) text += delta
  return JSON.parse(text)
}
