import { isContentPart, toOutput, type ContentPart, type ToolOutput } from './content.js'
import type { HistoryCall } from './history-format.js'

/** A history cannot tell whether the call ran, so this claims neither. */
export const PLACEHOLDER =
  'This tool call was interrupted and no result was recorded. It may or may not have taken effect.'

type Generated =
  string | { content: string; parts?: undefined } | { parts: ContentPart[]; content?: undefined }

/** Writes the result of a call that has none. `id` is empty where the format's calls have none. */
export type GeneratePlaceholder = (call: {
  name: string
  id: string
  argString: string
  signal: AbortSignal
}) => Generated | Promise<Generated>

/** Asks `generate` for one result. Rejects as soon as `signal` aborts, even if `generate` ignores it. */
export async function generateOutput(
  generate: GeneratePlaceholder,
  { name, id = '', argString }: HistoryCall,
  signal: AbortSignal,
): Promise<ToolOutput> {
  signal.throwIfAborted()
  let abort = (): void => {}
  const generated = await new Promise<Generated>((resolve, reject) => {
    abort = () => reject(signal.reason)
    signal.addEventListener('abort', abort)
    Promise.resolve(generate({ name, id, argString, signal })).then(resolve, reject)
  }).finally(() => signal.removeEventListener('abort', abort))

  if (typeof generated === 'string') return toOutput(generated)
  const { content, parts } = generated ?? {}
  if (typeof content === 'string' && parts === undefined) return toOutput(content)
  if (content === undefined && Array.isArray(parts) && parts.every(isContentPart)) return toOutput(parts)
  const fault = content !== undefined && parts !== undefined ? 'both content and parts' : 'no usable result'
  throw new TypeError(
    `generate gave ${fault} for the call to "${name}". Return a string, { content: string } or { parts: ContentPart[] }.`,
  )
}
