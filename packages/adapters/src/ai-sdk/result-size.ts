import { cutParts, cutText } from '@callgate/core/adapter'
import type { Tool, ToolResultPart } from 'ai'

type Output = ToolResultPart['output']
type Fields = Pick<Tool<unknown, unknown>, 'toModelOutput' | 'providerOptions'>

/** An output with the middle of its text cut to `size`, or the same output if it fits. */
export function cutOutput(output: Output, size: number | undefined): Output {
  if (output.type === 'execution-denied') return output
  if (output.type === 'content') {
    const value = cutParts(output.value, size)
    return value === output.value ? output : { ...output, value }
  }
  const text = typeof output.value === 'string' ? output.value : (JSON.stringify(output.value) ?? '')
  const value = cutText(text, size)
  return value === text
    ? output
    : { ...output, type: output.type.startsWith('error') ? 'error-text' : 'text', value }
}

/** What the SDK gives a model for a tool that has no `toModelOutput`. */
const plainOutput = (output: unknown): Output =>
  typeof output === 'string'
    ? { type: 'text', value: output }
    : { type: 'json', value: JSON.parse(JSON.stringify(output) ?? 'null') }

/** The fields that cap what the model reads of a tool's results. The page still gets all of each. */
export function capResults(tool: Fields, size: number | undefined): Fields {
  if (size !== undefined && !(typeof size === 'number' && size >= 0))
    throw new TypeError('resultSize must be a number, zero or more.')
  return {
    toModelOutput: async (result) =>
      cutOutput((await tool.toModelOutput?.(result)) ?? plainOutput(result.output), size),
    // A middleware sees nothing else of a tool. JSON has no Infinity.
    ...(size !== undefined && {
      providerOptions: { ...tool.providerOptions, callgate: { resultSize: Math.min(size, 2 ** 31) } },
    }),
  }
}

/** The cap that `capResults` gave a tool, as a middleware sees it. */
export const resultSizeOf = (tool: object | undefined): number | undefined =>
  (tool as Fields | undefined)?.providerOptions?.callgate?.resultSize as number | undefined
