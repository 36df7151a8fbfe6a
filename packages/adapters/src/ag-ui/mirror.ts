import type { Message, ToolMessage } from '@ag-ui/client'
import { isEnded, toolOutput, type Call, type Deliver, type Gate } from '@callgate/core'
import { isSameJsonText } from '@callgate/core/adapter'
import { readContent, toolMessage } from './content.js'
import { withResult } from './write-result.js'

/** A call as AG-UI gives it. */
export interface Sighting {
  id: string
  name: string
  group?: string
  /** Its arguments so far. */
  text: string
  /** It is for a front-end tool, which runs here. */
  local?: boolean
  /** It may have run before the page was loaded, so only a person can allow it. */
  manual?: boolean
}

/** A call that the gate has been told of. */
export interface Mirrored extends Sighting {
  ref: string
  key: string
}

/** Ties AG-UI's call ids, which can recur, to the gate's calls. */
export class Mirror {
  /** The calls whose results the messages lack. */
  readonly unanswered = new Set<Mirrored>()
  readonly #latest = new Map<string, Mirrored>()
  readonly #resultsSeen = new Set<string>()
  readonly #gate: Gate
  readonly #prefix: string
  readonly #deliver: Deliver
  #count = 0

  /** Picks up the thread's calls that the gate already has, as after `restore`. */
  constructor(gate: Gate, threadId: string, deliver: Deliver) {
    this.#gate = gate
    this.#prefix = `ag-ui:${threadId}:`
    this.#deliver = deliver
    for (const call of gate.getCalls()) {
      if (!this.owns(call)) continue
      const { id, name, group, ref, key, remote, sourceText, argsText } = call
      this.#count = Math.max(this.#count, Number(ref.slice(this.#prefix.length)))
      this.#track({ id, name, group, ref, key, local: !remote, text: sourceText ?? argsText })
      if (!remote) gate.apply({ type: 'start', ref, name, deliver })
    }
  }

  /** The latest call with an id, unless the gate has forgotten it. */
  get(id: string): Mirrored | undefined {
    const mirrored = this.#latest.get(id)
    return mirrored && this.callOf(mirrored) && mirrored
  }

  callOf(mirrored: Mirrored): Call | undefined {
    return this.#gate.store.getState().calls[mirrored.key]
  }

  /** Whether one of the gate's calls is this thread's. */
  owns(call: Call): boolean {
    return call.ref.startsWith(this.#prefix)
  }

  isOpen(mirrored: Mirrored): boolean {
    const call = this.callOf(mirrored)
    return !!call && !isEnded(call)
  }

  /** Whether a sighting is a known call over again. Backends repeat calls when a run resumes. */
  isRepeat(known: Mirrored, { name, text }: Sighting): boolean {
    return (
      known.name === name &&
      [known.text, this.callOf(known)!.argsText].some((other) => isSameJsonText(other, text))
    )
  }

  /** Whether an earlier call under an id is still open and unasked, so that the id does not say which is meant. */
  isShared(id: string): boolean {
    const latest = this.get(id)
    return [...this.unanswered].some(
      (other) =>
        other.id === id &&
        other !== latest &&
        this.isOpen(other) &&
        this.callOf(other)!.approvalId === undefined,
    )
  }

  /** Starts a new card, even for an id that has had one. */
  start({ id, name, group, text, local, manual }: Sighting): Mirrored {
    const ref = this.#prefix + ++this.#count
    const how = local ? { manual, deliver: this.#deliver } : { remote: true }
    const key = this.#gate.apply({ type: 'start', ref, id, name, group, ...how })!
    return this.#track({ id, name, group, text, local, ref, key })
  }

  /** Starts a card for a call whose arguments are whole. A front-end call waits for `end`. */
  add(sighting: Sighting): Mirrored {
    const mirrored = this.start(sighting)
    if (!mirrored.local) this.end(mirrored)
    return mirrored
  }

  end({ ref, text }: Mirrored): void {
    this.#gate.apply({ type: 'end', ref, text })
  }

  /** Closes a call that the backend has taken back, and that needs no result. */
  withdraw(mirrored: Mirrored): void {
    this.unanswered.delete(mirrored)
    if (this.isOpen(mirrored)) this.#gate.apply({ type: 'result', ref: mirrored.ref, status: 'cancelled' })
  }

  /** Whether a result has been taken. One that has must not answer a later call with the same id. */
  hasSeen(result: ToolMessage): boolean {
    return this.#resultsSeen.has(result.id)
  }

  /** Ends a call with the result that the backend or the host gave it. */
  takeResult({ id, toolCallId, content, error }: ToolMessage): void {
    const mirrored = this.get(toolCallId)
    if (!mirrored) return
    this.#resultsSeen.add(id)
    if (!this.unanswered.delete(mirrored)) return
    // AG-UI's results have no status. After a no, this one is the backend's note that the call did not run.
    const { status, approvalId } = this.callOf(mirrored)!
    if (approvalId !== undefined && (status === 'denied' || status === 'cancelled'))
      return void this.#gate.apply({ type: 'result', ref: mirrored.ref, status })
    const read = readContent(content)
    const result = typeof read === 'string' ? read : { parts: read }
    this.#gate.apply({ type: 'result', ref: mirrored.ref, ...(error ? { error } : { result }) })
  }

  /** Adds the results of the calls that ended here: of front-end calls alone, or of all. */
  writeResults(messages: Message[], which: 'local' | 'all'): Message[] {
    for (const mirrored of this.unanswered) {
      if (this.isOpen(mirrored) || (which === 'local' && !mirrored.local)) continue
      this.unanswered.delete(mirrored)
      const call = this.callOf(mirrored)
      if (!call || this.get(mirrored.id) !== mirrored) continue
      const result = toolMessage(`${call.key}-result`, call.id, toolOutput(call))
      this.#resultsSeen.add(result.id)
      messages = withResult(messages, result)
    }
    return messages
  }

  #track(mirrored: Mirrored): Mirrored {
    this.#latest.set(mirrored.id, mirrored)
    this.unanswered.add(mirrored)
    return mirrored
  }
}
