import type { UIMessageChunk } from 'ai'

const SHORT_INPUT = 2048
const GROWTH = 1 / 32

/**
 * Joins the deltas of a long input. The SDK parses all of an input again on each delta, which is quadratic.
 * Passing one on only when the text has grown by a fixed share makes it linear, and the card lags by that share.
 */
export function thinDeltas(): TransformStream<UIMessageChunk, UIMessageChunk> {
  const inputs = new Map<string, { passed: number; held: string }>()
  return new TransformStream({
    transform(chunk, controller) {
      // Text that is still held at the end is not missed: the whole input comes in a chunk of its own.
      if (chunk.type === 'tool-input-start') inputs.set(chunk.toolCallId, { passed: 0, held: '' })
      const input = chunk.type === 'tool-input-delta' && inputs.get(chunk.toolCallId)
      if (!input) return controller.enqueue(chunk)
      input.held += chunk.inputTextDelta
      if (input.passed > SHORT_INPUT && input.held.length < input.passed * GROWTH) return
      controller.enqueue({ ...chunk, inputTextDelta: input.held })
      input.passed += input.held.length
      input.held = ''
    },
  })
}
