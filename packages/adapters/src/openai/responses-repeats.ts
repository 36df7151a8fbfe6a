import { argumentText } from '../wire/argument-text.js'
import { builtInArgs, isBuiltInCall } from './responses-built-ins.js'
import type { Entry, OutputItem } from './responses-reply.js'

/** Whether an event tells of an item just as the one before it did. */
export const isRepeat = (known: OutputItem, item: OutputItem): boolean =>
  !!(item.id ?? item.call_id) &&
  known.id === item.id &&
  known.call_id === item.call_id &&
  known.type === item.type &&
  contentOf(known) === contentOf(item)

function contentOf(item: OutputItem): string | undefined {
  if (isBuiltInCall(item)) return argumentText(builtInArgs(item))
  const { namespace, name, arguments: args, input } = item
  return name && `${namespace ?? ''}\0${name}\0${argumentText(args ?? input)}`
}

/** From the surest to the weakest. Servers leave out ids, repeat them, and make new ones for the last event. */
const LIKENESSES: ((item: OutputItem) => string | undefined)[] = [
  contentOf,
  (item) => item.id,
  (item) => item.call_id,
  (item) => item.type,
]

/** The streamed entry for each item of the final response. A call that is not recognised would run twice. */
export function matchOutput(entries: Entry[], output: OutputItem[]): (Entry | undefined)[] {
  const matches: (Entry | undefined)[] = output.map(() => undefined)
  const unmatched = new Set(entries.toReversed())
  for (const likeness of LIKENESSES) {
    const keyOf = (item: OutputItem): string => `${item.type}\0${likeness(item)}`
    const alike = new Map<string, Entry[]>()
    for (const entry of unmatched) {
      if (!likeness(entry.item)) continue
      const key = keyOf(entry.item)
      if (!alike.get(key)?.push(entry)) alike.set(key, [entry])
    }
    output.forEach((item, at) => {
      const match = (matches[at] ??= alike.get(keyOf(item))?.pop())
      if (match) unmatched.delete(match)
    })
  }
  return matches
}
