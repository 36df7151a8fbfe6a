import type { UIMessageChunk } from 'ai'

const SHORT_INPUT = 2048
const GROWTH = 1 / 32
const LONG_INPUT = 32 * 1024
/** Painting the card is most of what a long input costs, and nobody reads one frame by frame. */
const LONG_INPUT_PAINT_MS = 50

/** Gives argument text straight to a call's card. False means that it has no card yet. */
export type ShowInput = (toolCallId: string, text: string) => boolean

interface Input {
  /** How much the SDK has been given. */
  passed: number
  held: string
  /** What the card has not been given. It has the SDK's value while the input is short. */
  unshown: string
  timer?: ReturnType<typeof setTimeout>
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

  function flush(toolCallId: string, input: Input): void {
    clearTimeout(input.timer)
    input.timer = undefined
    if (show(toolCallId, input.unshown)) input.unshown = ''
  }

  function thin(chunk: UIMessageChunk): UIMessageChunk | undefined {
    if (!('toolCallId' in chunk)) return chunk
    const { toolCallId } = chunk
    const input = inputs.get(toolCallId)
    if (chunk.type !== 'tool-input-delta') {
      // The SDK does not miss what is still held: the whole input comes in a chunk of its own.
      if (input?.timer) flush(toolCallId, input)
      const isJson = (chunk as { inputEncoding?: string }).inputEncoding !== 'text'
      if (chunk.type === 'tool-input-start' && isJson)
        inputs.set(toolCallId, { passed: 0, held: '', unshown: '' })
      else inputs.delete(toolCallId)
      return chunk
    }
    if (!input) return chunk
    input.unshown += chunk.inputTextDelta
    if (input.passed > LONG_INPUT) {
      input.timer ??= setTimeout(flush, LONG_INPUT_PAINT_MS, toolCallId, input)
      return undefined
    }
    const isShort = input.passed <= SHORT_INPUT
    if (!isShort) flush(toolCallId, input)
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
