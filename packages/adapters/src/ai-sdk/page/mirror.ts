import { isToolUIPart, type UIMessage } from 'ai'
import { lastStepStart } from '../tool-part.js'
import { cancelLocalCalls, type Link, type Row } from './link.js'
import { mirrorPart, type MirrorHost, type Phase } from './mirror-part.js'
import { isAnotherCall, isTouched } from './part-changes.js'

/** Keeps a gate's calls true to a chat's messages. */
export interface Mirror {
  /** One for each message, as of the last `sync`. */
  rows(): readonly Row[]
  /** `phase` is that of the last message. */
  sync(messages: readonly UIMessage[], phase: Phase): void
  keyOf(part: object): string | undefined
}

/** Makes the mirror for one chat. */
export function createMirror(host: MirrorHost): Mirror {
  const { gate } = host
  const keys = new WeakMap<object, string | undefined>()
  let rows: Row[] = []
  let lastPhase: Phase | undefined
  // A restored gate may already have calls for these messages. The messages are the record, so they replace them.
  const restoredGroups = new Set(gate.getCalls().map((call) => call.group))

  function withdraw(link: Link): void {
    link.row.links.delete(link.place)
    gate.apply({ type: 'result', ref: link.ref, status: link.sent ? 'interrupted' : 'cancelled' })
  }

  function syncRow(row: Row, message: UIMessage, phase: Phase, isNewPhase: boolean): void {
    row.message = message
    if (phase === 'past') cancelLocalCalls(gate, row.links.values())
    for (const link of row.links.values()) {
      const part = message.parts[link.place]
      if (!part || !isToolUIPart(part)) withdraw(link)
    }

    const resumesFrom = lastStepStart(message)
    message.parts.forEach((part, place) => {
      if (!isToolUIPart(part)) return
      let link = row.links.get(place)
      const isNew = !link || isTouched(link.part, part)
      if (!link || (isNew && isAnotherCall(link, part))) {
        if (link) withdraw(link)
        const ref = `${row.group}/${++row.made}`
        link = { ref, row, place, part, told: 'start', held: phase !== 'arriving' }
        row.links.set(place, link)
      }
      if (isNew || isNewPhase) {
        // The SDK changes the parts of a message that is still arriving in place.
        link.part = { ...part }
        // The model has gone on without this answer, and the SDK would not act on one now.
        const isPassedOver = part.state === 'approval-requested' && place < resumesFrom
        mirrorPart(host, link, isPassedOver ? 'past' : phase)
      }
      keys.set(part, link.key)
    })
  }

  function syncAll(messages: readonly UIMessage[], phase: Phase): void {
    const known = new Map(rows.map((row) => [row.group, row]))
    const lastBefore = rows.at(-1)
    const seen = new Map<string, number>()
    const fresh = new Set<Row>()
    rows = messages.map((message) => {
      // Messages that a route saved without `generateMessageId` all have the same id.
      const repeats = seen.get(message.id) ?? 0
      seen.set(message.id, repeats + 1)
      const group = repeats === 0 ? message.id : `${message.id}#${repeats}`
      const row = known.get(group) ?? { group, message, links: new Map(), made: 0 }
      if (!known.delete(group)) fresh.add(row)
      if (restoredGroups.delete(group)) void gate.remove({ group })
      return row
    })
    for (const { group, made } of known.values()) if (made > 0) void gate.remove({ group })
    rows.forEach((row, index) => {
      const message = messages[index]!
      const isLast = index === rows.length - 1
      const isNewPhase = isLast || row === lastBefore
      if (isNewPhase || fresh.has(row) || row.message !== message)
        syncRow(row, message, isLast ? phase : 'past', isNewPhase)
    })
  }

  return {
    rows: () => rows,
    keyOf: (part) => keys.get(part),
    sync(messages, phase) {
      const last = rows.at(-1)
      const message = messages.at(-1)
      // While a reply arrives, each delta replaces the last message and no other.
      const isDelta =
        phase === 'arriving' &&
        lastPhase === phase &&
        messages.length === rows.length &&
        message !== last?.message &&
        message?.id === last?.message.id &&
        messages.at(-2) === rows.at(-2)?.message
      lastPhase = phase
      if (isDelta) syncRow(last!, message!, phase, false)
      else syncAll(messages, phase)
    },
  }
}
