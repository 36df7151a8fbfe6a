import type { Receipt } from '@callgate/core'
import type { Command } from '../protocol.js'
import type { Session } from '../session/session.js'
import { roleOf, type Access } from './access.js'

const locked = (reason: string): Receipt => ({ accepted: false, code: 'locked', reason })

const OWNER_ONLY = locked(`Only the conversation's owner can make a standing choice. Answer this call alone.`)

/** Passes a command to the conversation's gate, in the name of the person whom `authorize` named. */
export async function runCommand(session: Session, access: Access, command: Command): Promise<Receipt> {
  const { gate } = session
  const role = roleOf(access, session.owner)
  const who = access.name ?? access.person
  if (role === 'viewer') return locked('You can see this conversation, but not answer in it.')

  switch (command.type) {
    case 'respond': {
      const { action, scope, rule, args, reason, acknowledged, revision } = command.answer
      if (role === 'guest' && (scope ?? 'once') !== 'once') return OWNER_ONLY
      return session.respond(command.key, { action, scope, rule, args, reason, acknowledged, revision, who })
    }
    case 'complete':
      await session.sync()
      return gate.complete(command.key, command.result)
    case 'cancel':
      await session.cancel(command.key)
      return { accepted: true }
    case 'setMode':
      if (role === 'guest') return OWNER_ONLY
      await session.sync()
      return gate.setMode(command.toolId, command.mode, { acknowledged: command.acknowledged, who })
    case 'revoke':
      if (role === 'guest') return OWNER_ONLY
      await session.sync()
      return gate.revoke(command.rule)
  }
}
