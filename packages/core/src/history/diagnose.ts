import { toOutput } from './content.js'
import type { HistoryFormat, HistoryResult } from './history-format.js'
import { createPairing, type Found, type Slot, type Turn } from './pairing.js'
import { PLACEHOLDER } from './placeholder.js'
import { uniqueIds } from './unique-ids.js'

/** One fault in a history, named for what repair does about it. */
export interface HistoryChange {
  /**
   * `placeholder`: a call has no result. `moved`: a result is out of place. `orphan`: a result answers no
   * call. `duplicate`: a result is there twice. `superseded`: a later, different result answers the same
   * call. `renamed`: an id recurs, is too long or is not valid. `mended`: a message has a fault of the format's own.
   *
   * The built-in formats mend these:
   * - Arguments that are no JSON object become `{}`, and a missing or made-up name becomes a valid one.
   * - A result becomes valid text, is cut if too long, and repeats its call's `caller` or `toolset_name`.
   * - A mislabelled image gets its true type. An empty or oversized one becomes a note, and so do the oldest
   *   of too many. The user's own images count, and are never changed. In Chat Completions, a result's
   *   image moves to a user message.
   * - An empty `tool_calls` is dropped, as are calls and thinking before Anthropic's `fallback` block.
   * - A server tool's call or result that has lost its other half becomes text. So does a Gemini result
   *   with a stray `$ref`. A Responses item's empty or overlong `id` is dropped.
   */
  type: 'placeholder' | 'moved' | 'orphan' | 'duplicate' | 'superseded' | 'renamed' | 'mended'
  /** The message at fault, in the history as it was given. */
  index: number
  id?: string
  name?: string
  newId?: string
}

/** What is wrong with a history, and what has to be written again. */
export interface Diagnosis<Message> {
  /** A copy of the history, with the format's own faults cured. */
  messages: Message[]
  changes: HistoryChange[]
  turns: Turn[]
  /** The turns whose results are written again. */
  broken: Set<Turn>
  /** The messages that lose their results, each with those of them that stay as text. */
  stripped: Map<number, { result: HistoryResult; type: 'orphan' | 'superseded' | 'update' }[]>
}

const textOf = ({ content }: HistoryResult): string => toOutput(content).text
const identity = (result: HistoryResult): string =>
  JSON.stringify([toOutput(result.content).parts, !!result.isError])

/** Pairs every result with its call, in one pass. */
export function diagnose<Message>(
  given: readonly Message[],
  format: HistoryFormat<Message, unknown>,
): Diagnosis<Message> {
  const messages = [...given]
  const diagnosis: Diagnosis<Message> = {
    messages,
    changes: [],
    turns: [],
    broken: new Set(),
    stripped: new Map(),
  }
  const { changes, turns, broken, stripped } = diagnosis
  const pairing = createPairing(format.pairsByName)
  const updates: Found[] = []
  /** What the results of some like calls say. Only the last of them can be superseded. */
  const said = new Map<Slot[], { earlier: Set<string>; last: string }>()
  let claimId = uniqueIds()
  let batch = 0

  format.mend?.(given).forEach((message, index) => {
    messages[index] = message
    changes.push({ type: 'mended', index })
  })

  function strip(index: number): NonNullable<ReturnType<typeof stripped.get>> {
    if (!stripped.has(index)) stripped.set(index, [])
    return stripped.get(index)!
  }

  function setAside(
    { result, index }: Found,
    type: 'orphan' | 'superseded' | 'duplicate',
    name = result.name,
  ): void {
    changes.push({ type, index, id: result.id, name })
    const kept = strip(index)
    // Once the real result has come, a placeholder from an earlier repair would only contradict it.
    if (type === 'orphan' || (type === 'superseded' && textOf(result) !== PLACEHOLDER))
      kept.push({ result, type })
  }

  function place(found: Found): void {
    const open = pairing.open(found.result)
    if (open) return void (open.found = found)
    const answered = pairing.latest(found.result)
    const last = answered.at(-1)
    if (!last) return setAside(found, 'orphan')
    if (last.found!.result.interim) {
      // Under its old id, the update would answer nothing.
      if (last.id !== last.call.id) strip(found.index)
      return void updates.push(found)
    }
    const same = identity(found.result)
    const known = said.get(answered) ?? {
      earlier: new Set(answered.slice(0, -1).map((slot) => identity(slot.found!.result))),
      last: identity(last.found!.result),
    }
    said.set(answered, known)
    if (known.last === same || known.earlier.has(same)) return setAside(found, 'duplicate', last.call.name)
    known.last = same
    setAside(last.found!, 'superseded', last.call.name)
    broken.add(last.turn)
    last.found = found
  }

  messages.forEach((message, index) => {
    const calls = format.callsIn(message, index, messages)
    let turn = turns.at(-1)
    if (turn?.end === index - 1 && format.continuesTurn?.(message)) turn.end = turn.resultsEnd = index
    else if (calls.length > 0) {
      turns.push((turn = { slots: [], end: index, resultsEnd: index }))
      if (format.ids?.uniqueIn === 'turn') claimId = uniqueIds()
    }
    if (turn?.slots.at(-1)?.index !== index - 1) batch = index
    for (const call of calls) {
      const id = format.ids ? claimId(format.ids.clean?.(call.id ?? '') ?? call.id ?? '') : call.id
      const slot: Slot = { call, id, index, turn: turn! }
      slot.turn.slots.push(slot)
      pairing.add(slot, batch)
    }

    const results = format.resultsIn(message)
    if (results.length === 0) return
    const reach = format.layout === 'one-message' ? turn?.end : turn?.resultsEnd
    const after = reach === index - 1 ? turn : undefined
    if (after) after.resultsEnd = index
    for (const result of results) place({ result, index, after })
  })

  for (const turn of turns) {
    const before = changes.length
    for (const { call, id: newId, index, found } of turn.slots) {
      const { id, name } = call
      if (newId !== id) changes.push({ type: 'renamed', index, id, name, newId })
      if (!found) changes.push({ type: 'placeholder', index, id, name })
      else if (found.after !== turn || found.result.misplaced)
        changes.push({ type: 'moved', index: found.index, id, name })
      else if (format.suits?.(found.result.original, call) === false)
        changes.push({ type: 'mended', index: found.index, id, name })
    }
    if (changes.length > before) broken.add(turn)
  }
  const stripResults = (turn: Turn): void => turn.slots.forEach(({ found }) => found && strip(found.index))
  broken.forEach(stripResults)
  // A message loses all its results or none, so a sound turn that shares one is written again too.
  for (const turn of turns) {
    if (broken.has(turn) || !turn.slots.some(({ found }) => stripped.has(found!.index))) continue
    broken.add(turn)
    stripResults(turn)
  }
  for (const { result, index } of updates) stripped.get(index)?.push({ result, type: 'update' })
  changes.sort((a, b) => a.index - b.index)
  return diagnosis
}
