import { connectGate, type RemoteGate } from '@callgate/server/client'

export function openConversation(origin: string, conversation: string): RemoteGate {
  const gate = connectGate({ url: `${origin}/api/gate/${encodeURIComponent(conversation)}` })
  return gate
}
