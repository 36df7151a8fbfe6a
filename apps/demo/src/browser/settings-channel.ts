import type { Gate, GateEvent } from '@callgate/core'
import { recordEvent } from '../agent/audit-log.js'
import type { ChatStore } from '../chat/chat.js'

const channel = new BroadcastChannel('callgate-demo.settings')

/** A tab that only watches the chat tells the one that holds it of each choice made there. */
export function announceChoice(event: GateEvent): void {
  if (event.type === 'grant' || event.type === 'revoke') channel.postMessage(event)
}

/** Logs other tabs' choices. Storage carries the lasting ones, but only this gate has those for one chat. */
export function followChoices(chat: ChatStore, gate: Gate): () => void {
  function onMessage({ data: event }: MessageEvent<Extract<GateEvent, { grant: unknown }>>): void {
    recordEvent(chat, event)
    if (event.type === 'revoke' && event.grant.scope === 'session')
      gate.restoreGrants(gate.store.getState().grants.filter(({ id }) => id !== event.grant.id))
  }
  channel.addEventListener('message', onMessage)
  return () => channel.removeEventListener('message', onMessage)
}
