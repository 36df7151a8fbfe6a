import type { Receipt } from '@callgate/core'
import type { Command } from '../protocol.js'
import type { Session } from '../session/session.js'
import { roleOf, type Access } from './access.js'

const OWNER_ONLY: Receipt = {
  accepted: false,
  code: 'locked',
  reason: `Only the conversation's owner can make a standing choice. Answer this call alone.`,
}

/** Passes a command to the conversation's gate, in the name of a person whom `authorize` lets answer. */
export async function runCommand(session: Session, access: Access, command: Command): Promise<Receipt> {
  const { gate } = session
  const isOwner = roleOf(access, session.owner) === 'owner'
  const who = access.name ?? access.person

  switch (command.type) {
    case 'respond': {
      const { action, scope, rule, args, reason, acknowledged, revision } = command.answer
      if (!isOwner && (scope ?? 'once') !== 'once') return OWNER_ONLY
      return session.respond(command.key, { action, scope, rule, args, reason, acknowledged, revision, who })
    }
    case 'complete':
      return gate.complete(command.key, command.result)
    case 'cancel':
      await session.cancel(command.key)
      return { accepted: true }
    case 'setMode':
      if (!isOwner) return OWNER_ONLY
      return gate.setMode(command.toolId, command.mode, { acknowledged: command.acknowledged, who })
    case 'revoke':
      if (!isOwner) return OWNER_ONLY
      return gate.revoke(command.rule)
  }
}
