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
  /** What the card has not been given. It has the SDK's value until the input is long. */
  unshown: string
}

/**
 * Keeps a long input from the SDK, which parses all of it again on each delta. Past `SHORT_INPUT` a delta goes on
 * only when the text has grown by a fixed share. Past `LONG_INPUT` none does, and the gate parses the text instead.
 */
export function thinDeltas(show: ShowInput): TransformStream<UIMessageChunk, UIMessageChunk> {
  const inputs = new Map<string, Input>()
  return new TransformStream({
    transform(chunk, controller) {
      // Text that is still held at the end is not missed: the whole input comes in a chunk of its own.
      if (chunk.type === 'tool-input-start') {
        const isJson = (chunk as { inputEncoding?: string }).inputEncoding !== 'text'
        if (isJson) inputs.set(chunk.toolCallId, { passed: 0, held: '', unshown: '' })
        else inputs.delete(chunk.toolCallId)
      }
      const input = chunk.type === 'tool-input-delta' && inputs.get(chunk.toolCallId)
      if (!input) return controller.enqueue(chunk)
      input.unshown += chunk.inputTextDelta
      if (input.passed > LONG_INPUT) {
        if (show(chunk.toolCallId, input.unshown)) input.unshown = ''
        return
      }
      input.held += chunk.inputTextDelta
      if (input.passed > SHORT_INPUT && input.held.length < input.passed * GROWTH) return
      controller.enqueue({ ...chunk, inputTextDelta: input.held })
      input.passed += input.held.length
      input.held = ''
    },
  })
}
