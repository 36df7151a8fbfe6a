import type { ToolOutput } from './content.js'
import { diagnose, type HistoryChange } from './diagnose.js'
import type { HistoryFormat } from './history-format.js'
import type { Slot } from './pairing.js'
import { generateOutput, type GeneratePlaceholder } from './placeholder.js'
import { rewrite } from './rewrite.js'

/** What `patchToolCalls` takes. */
export interface PatchOptions<Message> {
  format: HistoryFormat<Message, unknown>
  /** Writes each missing result, in call order. If it throws, the whole patch rejects. */
  generate?: GeneratePlaceholder
  /** Hears of each change, once the patch has succeeded. */
  onChange?(change: HistoryChange): void
  signal?: AbortSignal
}

/**
 * Gives every call exactly one result, in the place that the format demands. Run it before each model call.
 * It never changes its input, and returns the same array when nothing is wrong.
 */
export async function patchToolCalls<Message, Written = Message>(
  messages: readonly Message[],
  options: PatchOptions<Written>,
): Promise<(Message | Written)[]> {
  const format = formatOf<Message | Written>(messages, options)
  const { generate, onChange, signal = new AbortController().signal } = options
  signal.throwIfAborted()
  const diagnosis = diagnose(messages, format)
  if (diagnosis.changes.length === 0) return messages as Message[]

  const generated = new Map<Slot, ToolOutput>()
  if (generate)
    for (const slot of diagnosis.turns.flatMap((turn) => turn.slots))
      if (!slot.found)
        generated.set(slot, await generateOutput(generate, { ...slot.call, id: slot.id }, signal))
  const repaired = rewrite(format, diagnosis, generated)
  for (const change of diagnosis.changes) onChange?.(change)
  return repaired
}

/** The changes that `patchToolCalls` would make. There are none when the history is sound. */
export function checkToolCalls<Message, Written = Message>(
  messages: readonly Message[],
  options: Pick<PatchOptions<Written>, 'format'>,
): HistoryChange[] {
  return diagnose(messages, formatOf<Message | Written>(messages, options)).changes
}

function formatOf<Message>(
  messages: readonly Message[],
  options: Pick<PatchOptions<Message>, 'format'> | undefined,
): HistoryFormat<Message, unknown> {
  if (!Array.isArray(messages)) throw new TypeError('The history must be an array of messages.')
  if (typeof options?.format?.callsIn !== 'function')
    throw new TypeError('Say which format the history is in, such as { format: openaiChat }.')
  const hole = messages.findIndex((message) => message == null)
  if (hole >= 0) throw new TypeError(`Message ${hole} of the history is ${messages[hole]}. Remove it.`)
  return options.format
}
