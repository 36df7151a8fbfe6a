import { toolOutput, type Call } from '@callgate/core'
import type { AssistantEntry, Entry } from '../chat/chat.js'
import { FORMATS, RECAP_OPENING, type FormatName, type Message } from '../models/model.js'

/** The chat as a request's messages. A turn that failed is left out: none of its calls ran. */
export function historyFor(format: FormatName, entries: Entry[], calls: Call[]): Message[] {
  const say = (text: string): Message => FORMATS[format].writeText(text, [{ type: 'text', text }])
  return entries.flatMap<Message>((entry) => {
    if (entry.role === 'user') return say(entry.text)
    if (entry.status === 'failed' || entry.messages.length === 0) return []
    // A recording holds another account's ids and signatures, which a real provider would refuse.
    const isForeign = entry.format !== format || (entry.recorded && !isSameReplay(entry, entries))
    return isForeign ? say(recap(entry, calls)) : entry.messages
  })
}

/** Whether the turn being asked for still belongs to the replay that made this entry. */
function isSameReplay(entry: AssistantEntry, entries: Entry[]): boolean {
  return entries.slice(entries.indexOf(entry)).every((later) => later.role === 'assistant' && later.recorded)
}

/** One provider cannot read another's messages, so after a change of model they are retold as text. */
function recap({ id, text }: AssistantEntry, calls: Call[]): string {
  const made = calls
    .filter((call) => call.group === id && !call.parentKey)
    .map((call) => `It called ${call.name} with ${call.argsText} and got: ${toolOutput(call).text}`)
  return [RECAP_OPENING, text, ...made].filter(Boolean).join('\n')
}
