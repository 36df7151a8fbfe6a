import type { UIMessageChunk } from 'ai'

const SHORT_INPUT = 2048
const GROWTH = 1 / 32
const LONG_INPUT = 32 * 1024

/** Gives argument text straight to a call's card. False means that it has no card yet. */
export type ShowInput = (toolCallId: string, text: string) => boolean

interface Input {
  /** How much the SDK has been given. */
  passed: number
  held: string
  /** What the card has not been given. It has the SDK's value while the input is short. */
  unshown: string
}

/**
 * Keeps a long input from the SDK, which parses all of it again on each delta. Past `SHORT_INPUT` the gate parses
 * the text itself, and a delta goes on only when the text has grown by a fixed share. Past `LONG_INPUT` none does.
 */
export function thinDeltas(
  stream: ReadableStream<UIMessageChunk>,
  show: ShowInput,
): ReadableStream<UIMessageChunk> {
  const inputs = new Map<string, Input>()

  function thin(chunk: UIMessageChunk): UIMessageChunk | undefined {
    // Text that is still held at the end is not missed: the whole input comes in a chunk of its own.
    if (chunk.type === 'tool-input-start') {
      const isJson = (chunk as { inputEncoding?: string }).inputEncoding !== 'text'
      if (isJson) inputs.set(chunk.toolCallId, { passed: 0, held: '', unshown: '' })
      else inputs.delete(chunk.toolCallId)
    }
    const input = chunk.type === 'tool-input-delta' && inputs.get(chunk.toolCallId)
    if (!input) return chunk
    const isShort = input.passed <= SHORT_INPUT
    input.unshown += chunk.inputTextDelta
    if (!isShort && show(chunk.toolCallId, input.unshown)) input.unshown = ''
    if (input.passed > LONG_INPUT) return undefined
    const held = (input.held += chunk.inputTextDelta)
    if (!isShort && held.length < input.passed * GROWTH) return undefined
    input.passed += held.length
    input.held = ''
    return { ...chunk, inputTextDelta: held }
  }

  // A TransformStream would cost several promises for each delta that is held back. This loop costs one.
  const reader = stream.getReader()
  return new ReadableStream({
    async pull(controller) {
      for (;;) {
        const { done, value } = await reader.read()
        if (done) return controller.close()
        const next = thin(value)
        if (next) return controller.enqueue(next)
      }
    },
    cancel: (reason) => reader.cancel(reason),
  })
}
