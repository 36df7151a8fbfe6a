import type { Call, GateEvent, Grant } from '@callgate/core'
import { newId, type ChatStore } from '../chat/chat.js'

const KEPT_RECORDS = 200

/** Keeps a line for each of the gate's events. A real app would send the whole event to its own log. */
export function recordEvent(chat: ChatStore, event: GateEvent): void {
  const record = { id: newId(), at: event.at, type: event.type, text: describe(event) }
  chat.setState(({ audit }) => ({ audit: [...audit, record].slice(-KEPT_RECORDS) }))
}

function describe(event: GateEvent): string {
  switch (event.type) {
    case 'decision': {
      const { action, by, who, reason } = event.decision
      return `${nameOf(event.call)}: ${action} by ${who ?? by}${reason ? ` (${reason})` : ''}`
    }
    case 'end':
      return `${nameOf(event.call)}: ${event.call.status}`
    case 'grant':
    case 'revoke':
      return `${choiceOf(event.grant)} (${event.grant.scope})`
    case 'error':
      return `${event.source}: ${event.message}`
  }
}

const nameOf = ({ name, label }: Call): string => (label ? `${name}(${label.label})` : name)

function choiceOf(grant: Grant): string {
  if (!grant.rule) return `${grant.tool ?? 'default'}: ${grant.mode}`
  const { tool, action, match } = grant.rule
  return `${tool}: ${action} ${match ? JSON.stringify(match) : 'every call'}`
}
