import type { ContentPart } from '@callgate/core'
import { cutText } from '@callgate/core/adapter'
import { createMediaBudget, mediaNote, NO_ROOM, sendable, type Media, type MediaRules } from './media.js'

/** Cures one kind of fault in a history. A message that is sound stays the same object. */
export type Cure<Message> = (messages: readonly Message[]) => readonly Message[]

/** A format's `mend`, from its cures in the order that they apply. */
export const mendWith =
  <Message>(...cures: Cure<Message>[]) =>
  (given: readonly Message[]): Map<number, Message> => {
    const mended = new Map<number, Message>()
    cures
      .reduce((messages, cure) => cure(messages), given)
      .forEach((message, index) => message !== given[index] && mended.set(index, message))
    return mended
  }

/** Like `map`, but gives the same list if every item stays the same. `undefined` removes an item. */
export function mapSame<Item>(list: Item[], change: (item: Item, at: number) => Item | undefined): Item[] {
  let changed: Item[] | undefined
  list.forEach((item, at) => {
    const next = change(item, at)
    if (next !== item) changed ??= list.slice(0, at)
    if (next !== undefined) changed?.push(next)
  })
  return changed ?? list
}

/** The object with a field set, or the same object if the field has that value already. */
export const withField = <Value extends object, Key extends keyof Value>(
  value: Value,
  key: Key,
  field: Value[Key],
): Value => (value[key] === field ? value : { ...value, [key]: field })

/** What a format calls for each piece of content. Giving back the same value leaves the piece as it is. */
export interface ContentVisitor {
  /** Text in a result. */
  text(text: string): string
  /** An image or a file in a result. */
  media(part: ContentPart): ContentPart
  /** An image or a file elsewhere. It counts toward the request's limits, and is the host's to change. */
  other(part: ContentPart): void
}

// OpenAI refuses a longer text, and no model's context holds one.
const LONGEST_TEXT = 10_485_760

/** A result's text as providers take it: not endless, and with no half of a character. */
export const soundText = (text: string): string =>
  (text.length > LONGEST_TEXT ? cutText(text) : text).replace(/\p{Cs}/gu, '\ufffd')

/** Cures what results hold. Where a request cannot hold all their media, the newest stays. */
export const cureContent =
  <Message>(
    rules: MediaRules,
    visit: (message: Message, visitor: ContentVisitor) => Message,
  ): Cure<Message> =>
  (given) => {
    const admit = createMediaBudget(rules)
    const found: { index: number; part: Media }[] = []
    const messages = given.map((message, index) =>
      visit(message, {
        text: soundText,
        other: (part) => void (part.type !== 'text' && admit(part, true)),
        media(saved) {
          const part = sendable(saved, rules)
          if (part.type !== 'text') found.push({ index, part })
          return part
        },
      }),
    )
    // For each message, whether each of its media fits, last first.
    const fits = new Map<number, boolean[]>()
    for (const { index, part } of found.toReversed()) {
      const verdict = admit(part)
      if (!fits.get(index)?.push(verdict)) fits.set(index, [verdict])
    }
    for (const [index, verdicts] of fits) {
      if (verdicts.every(Boolean)) continue
      messages[index] = visit(messages[index]!, {
        text: (text) => text,
        other() {},
        media: (part) => (part.type === 'text' || verdicts.pop() ? part : mediaNote(part, NO_ROOM)),
      })
    }
    return messages
  }
