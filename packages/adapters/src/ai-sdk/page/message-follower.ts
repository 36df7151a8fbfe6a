import type { Gate } from '@callgate/core'
import type { Link } from '@callgate/core/link'
import { isToolUIPart, type UIMessage } from 'ai'
import { withEndingText } from '../endings.js'
import { isOpen, lastStepStart, type ToolPart } from '../tool-part.js'
import { callStartOf, followPart, type Phase } from './follow-part.js'
import { isAnotherCall, isTouched } from './part-changes.js'
import type { Row, TrackedPart } from './tracked-part.js'

/** Keeps a gate's calls true to a chat's messages. */
export interface MessageFollower {
  /** One for each message, as of the last `sync`. */
  rows(): readonly Row[]
  /** `phase` is that of the last message. */
  sync(messages: readonly UIMessage[], phase: Phase): void
  keyOf(part: object): string | undefined
}

function withdraw({ row, place, linked, sent }: TrackedPart): void {
  row.parts.delete(place)
  if (linked.local) linked.withdraw()
  else linked.finish({ status: sent ? 'interrupted' : 'cancelled' })
}

/** Follows one chat's messages. */
export function followMessages(gate: Gate, link: Link): MessageFollower {
  const keys = new WeakMap<object, string | undefined>()
  const shownGroups = new Set<string>()
  let rows: Row[] = []
  let lastPhase: Phase | undefined
  // A restored gate may already have calls for these messages. The messages are the record, so they replace them.
  const restoredGroups = new Set(gate.getCalls().map((call) => call.group))

  function syncPart(row: Row, given: ToolPart, place: number, phase: Phase, isNewPhase: boolean): void {
    const part = withEndingText(given)
    let tracked = row.parts.get(place)
    const isNew = !tracked || isTouched(tracked.part, part)
    if (!tracked || (isNew && isAnotherCall(tracked, part))) {
      if (tracked) withdraw(tracked)
      const found = { row, place, part, restored: phase !== 'arriving' }
      tracked = { ...found, told: 'start', linked: link.start(callStartOf(gate, found, phase)) }
      tracked.wasOver = tracked.restored && !isOpen(part)
      row.parts.set(place, tracked)
      shownGroups.add(row.group)
    }
    keys.set(given, tracked.linked.key)
    if (!isNew && !isNewPhase) return
    // The SDK changes the parts of a message that is still arriving in place.
    tracked.part = { ...part }
    // The model has gone on without this answer, and the SDK would not act on one now.
    const isPassedOver = part.state === 'approval-requested' && place < lastStepStart(row.message)
    followPart(gate, link, tracked, isPassedOver ? 'past' : phase)
  }

  function syncRow(row: Row, message: UIMessage, phase: Phase, isNewPhase: boolean): void {
    row.message = message
    // Last first, so that ending one call never lets the next one start.
    for (const tracked of [...row.parts.values()].reverse()) {
      const part = message.parts[tracked.place]
      if (!part || !isToolUIPart(part)) withdraw(tracked)
      else if (phase === 'past' && tracked.linked.local) tracked.linked.withdraw()
    }
    message.parts.forEach((part, place) => {
      if (!isToolUIPart(part)) return
      try {
        syncPart(row, part, place, phase, isNewPhase)
      } catch (cause) {
        // The messages may come from storage or from another server, and one bad part must not hide the rest.
        const tracked = row.parts.get(place)
        if (tracked) Object.assign(tracked, { told: 'end', cutOff: true })
        link.report(cause, tracked?.linked)
      }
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
      const row = known.get(group) ?? { group, message, parts: new Map() }
      if (!known.delete(group)) fresh.add(row)
      if (restoredGroups.delete(group)) void gate.remove({ group })
      return row
    })
    for (const group of known.keys()) if (shownGroups.delete(group)) void gate.remove({ group })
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
