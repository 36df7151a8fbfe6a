import { toOutput, type ToolOutput } from './content.js'
import type { Diagnosis } from './diagnose.js'
import type { HistoryAnswer, HistoryFormat } from './history-format.js'
import type { Slot, Turn } from './pairing.js'
import { PLACEHOLDER } from './placeholder.js'

// The text ends up in an ordinary message, so it says that the user did not write it.
const HEADINGS = {
  orphan: 'Tool output, not written by the user. Its call is no longer in this conversation:',
  superseded: 'Tool output, not written by the user. A later result for the same call replaced it:',
  update: 'Tool output, not written by the user. It is from a call that was still running:',
}

/** Writes the repaired history. A message that needs no change is the same object as before. */
export function rewrite<Message>(
  format: HistoryFormat<Message, unknown>,
  { messages, turns, broken, stripped }: Diagnosis<Message>,
  generated: Map<Slot, ToolOutput>,
): Message[] {
  const repaired: Message[] = []
  let index = 0

  function answer(slot: Slot): HistoryAnswer {
    const call = { ...slot.call, id: slot.id }
    if (!slot.found) return { ...(generated.get(slot) ?? toOutput(PLACEHOLDER, true)), call }
    const { content, isError, original } = slot.found.result
    return { ...toOutput(content, isError), call, original }
  }

  /** Passes on the message at `index`. What a stripped one leaves goes to `rest` and `notes`. */
  function copy(message: Message, rest: Message[], notes: Message[]): void {
    const kept = stripped.get(index++)
    if (!kept) return void repaired.push(message)
    for (const { result, type } of kept) {
      const { text, parts } = toOutput([
        { type: 'text', text: HEADINGS[type] },
        ...toOutput(result.content).parts,
      ])
      notes.push(format.writeText(text, parts))
    }
    const left = format.withoutResults?.(message)
    if (left !== undefined) rest.push(left)
  }

  function copyTurn(turn: Turn): void {
    // Nothing may come between a turn and its results.
    const held: Message[] = []
    const lastCall = turn.slots.at(-1)!.index
    const resultsAfter = turn.resultsEnd > turn.end ? turn.end : lastCall
    let next = 0
    while (index <= resultsAfter) {
      const slots: Slot[] = []
      while (turn.slots[next]?.index === index) slots.push(turn.slots[next++]!)
      const renamed = slots.some((slot) => slot.id !== slot.call.id)
      const message = messages[index]!
      copy(
        renamed
          ? format.ids!.write(
              message,
              slots.map((slot) => slot.id!),
            )
          : message,
        repaired,
        held,
      )
    }
    if (broken.has(turn)) {
      const caller = format.layout === 'inline' ? repaired.pop()! : messages[lastCall]!
      for (const message of format.writeResults(turn.slots.map(answer), caller)) repaired.push(message)
    }
    while (index <= turn.resultsEnd) copy(messages[index]!, held, held)
    for (const message of held) repaired.push(message)
  }

  for (const turn of turns) {
    while (index < turn.slots[0]!.index) copy(messages[index]!, repaired, repaired)
    copyTurn(turn)
  }
  while (index < messages.length) copy(messages[index]!, repaired, repaired)
  return repaired
}
