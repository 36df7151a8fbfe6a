import type { UIMessage } from 'ai'

const byId = (messages: UIMessage[]) => new Map(messages.map((message) => [message.id, message]))

/** Joins two tabs' changes to the messages that both started from. What this tab added comes last. */
export function merge(base: UIMessage[], ours: UIMessage[], theirs: UIMessage[]): UIMessage[] {
  const [before, here, there] = [byId(base), byId(ours), byId(theirs)]
  const isChanged = (message: UIMessage): boolean =>
    JSON.stringify(message) !== JSON.stringify(before.get(message.id))
  const shared = theirs.flatMap((message) => {
    const own = here.get(message.id)
    if (own) return isChanged(own) ? own : message
    // It was removed here, by an edit or by Regenerate.
    return isChanged(message) ? message : []
  })
  return [...shared, ...ours.filter((message) => !there.has(message.id) && isChanged(message))]
}
