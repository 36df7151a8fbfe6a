import { isWaiting, type Call } from '@callgate/core'
import { unpackArgs, type PackedArgs } from '../protocol.js'
import type { CallRow, Changes, DeltaRow } from '../store/conversation.js'
import { isAwaited } from '../store/write.js'

/** A stored call, with the numbers at which its parts last changed. */
export interface Entry {
  call: Call
  position: number
  /** The length of its head's JSON. */
  size: number
  seq: number
  args: PackedArgs
  argsSeq: number
  /** Text streamed since `args`, in order and without gaps. */
  pieces: DeltaRow[]
  worker?: string
  /** It was waiting for a person until its last change. */
  wasWaiting: boolean
}

const byPosition = (a: Entry, b: Entry): number => a.position - b.position

/** An instance's copy of what is stored for a conversation. Clients are served from it, so they see only that. */
export class StoredCalls {
  seq = 0
  held = new Map<string, string>()
  readonly entries = new Map<string, Entry>()
  /** The keys of the awaited calls, by turn. */
  private readonly awaited = new Map<string, Set<string>>()
  /** When each removed call went. */
  private readonly removed = new Map<string, number>()

  apply({ seq, calls, deltas, held }: Changes): void {
    for (const row of calls.toSorted((a, b) => a.position - b.position)) this.putCall(row)
    for (const delta of deltas) this.putDelta(delta)
    this.held = held
    this.seq = seq
  }

  isTurnOver(turn: string): boolean {
    return !this.held.has(turn) && !this.awaited.has(turn)
  }

  /** The calls that their turns wait for, in order of arrival. */
  openEntries(): Entry[] {
    const keys = [...this.awaited.values()].flatMap((turn) => [...turn])
    return keys.map((key) => this.entries.get(key)!).sort(byPosition)
  }

  /** The calls that have changed or gone after `since`. With `keys`, only those are looked at. */
  changesSince(since: number, keys?: Iterable<string>): { changed: Entry[]; removed: string[] } {
    const changed: Entry[] = []
    const removed: string[] = []
    for (const key of keys ?? [...this.entries.keys(), ...this.removed.keys()]) {
      const entry = this.entries.get(key)
      if (entry && Math.max(entry.seq, entry.pieces.at(-1)?.seq ?? 0) > since) changed.push(entry)
      else if (since > 0 && (this.removed.get(key) ?? 0) > since) removed.push(key)
    }
    return { changed: changed.sort(byPosition), removed }
  }

  private putCall({ key, seq, position, head, size, args, argsSeq, worker, call: whole }: CallRow): void {
    const old = this.entries.get(key)
    if (!head) {
      if (old) this.setAwaited(old.call, false)
      this.entries.delete(key)
      this.removed.set(key, seq)
      return
    }
    const argsPart = args ? { args, argsSeq, pieces: [] } : old!
    const call =
      whole ??
      ({
        ...head,
        ...(args ? unpackArgs(args) : { args: old!.call.args, argsText: old!.call.argsText }),
      } as Call)
    const wasWaiting = !!old && isWaiting(old.call)
    this.entries.set(key, { ...argsPart, call, position, size, seq, worker, wasWaiting })
    this.setAwaited(call, isAwaited(call))
  }

  /** A retried write may repeat text, and a failed one leaves a gap. The whole text comes when the call ends. */
  private putDelta({ key, seq, start, text }: DeltaRow): void {
    const entry = this.entries.get(key)
    if (!entry || seq < entry.argsSeq) return
    const last = entry.pieces.at(-1)
    const length = last ? last.start + last.text.length : entry.args.text.length
    if (start > length || start + text.length <= length) return
    entry.pieces.push({ key, seq, start: length, text: text.slice(length - start) })
  }

  private setAwaited({ key, turn }: Call, awaited: boolean): void {
    const keys = this.awaited.get(turn) ?? new Set()
    if (awaited) keys.add(key)
    else keys.delete(key)
    if (keys.size > 0) this.awaited.set(turn, keys)
    else this.awaited.delete(turn)
  }
}
