import { isWaiting, type Answer, type Call, type Grant, type Receipt } from '@callgate/core'
import { isRecord, MASK } from '@callgate/core/internal'
import { memberOf, type Access } from '../people/access.js'
import type { MayAnswer } from '../people/may-answer.js'
import type { Command } from '../protocol.js'
import type { Session } from '../session/session.js'
import { Refusal } from './refusal.js'

const refused = (code: Receipt['code'], reason: string): Receipt => ({ accepted: false, code, reason })

const OWNER_ONLY = refused(
  'locked',
  `Only the conversation's owner can make a standing choice. Answer this call alone.`,
)
const NOT_YOURS = refused('locked', 'Someone else has to give this answer.')
const STALE = refused('stale', 'The call is not waiting for this answer, or has changed.')

/** A call with an edit's arguments. Undefined if they are not JSON. */
function asEdited(call: Call, edit: unknown): Call | undefined {
  try {
    const args: unknown = typeof edit === 'string' ? JSON.parse(edit) : structuredClone(edit)
    if (isRecord(args) && isRecord(call.args)) {
      for (const [name, { sensitive }] of Object.entries(call.fields ?? {})) {
        if (sensitive && (args[name] ?? MASK) === MASK && name in call.args) args[name] = call.args[name]
      }
    }
    return { ...call, args, argsText: JSON.stringify(args), edited: true }
  } catch {
    return undefined
  }
}

/** Refuses standing choices that are too large, or too many. One that `replaces` a stored one needs no room. */
function checkChoices(session: Session, choices: unknown[], replaces?: (grant: Grant) => boolean): void {
  const { choiceSize, choicesPerPerson } = session.limits
  const { grants } = session.settings
  if (choices.some((choice) => JSON.stringify(choice).length > choiceSize)) {
    const reason = `The choice is over the server's limit of ${choiceSize} characters (choiceSize), so it cannot be remembered.`
    throw new Refusal(413, 'invalid', reason)
  }
  if (grants.length + choices.length > choicesPerPerson && !(replaces && grants.some(replaces))) {
    const reason = `You are at the server's limit of ${choicesPerPerson} standing choices (choicesPerPerson). Revoke some first.`
    throw new Refusal(409, 'invalid', reason)
  }
}

/** Passes a command to the conversation's gate, in the name of a person whom `authorize` lets answer. */
export async function runCommand(
  session: Session,
  access: Access,
  command: Command,
  mayAnswer?: MayAnswer,
): Promise<Receipt> {
  const { gate } = session
  const { person, conversation, role } = memberOf(access, session.id, session.owner)
  const who = access.name ?? person
  const identity = { who, whoId: person }

  /** Why `canAnswer` stands in the way, if it does. It judges only the call that `isMeant` says the command names. */
  async function objection(
    key: string,
    answer: Answer,
    isMeant: (call: Call) => boolean,
  ): Promise<Receipt | undefined> {
    if (!mayAnswer) return undefined
    const { calls } = gate.store.getState()
    const shown = Object.hasOwn(calls, key) ? calls[key] : undefined
    if (!shown || !isMeant(shown)) return STALE
    // Or a person could edit a call that they may allow into one that they may not.
    const edited =
      answer.action === 'allow' && answer.args !== undefined ? [asEdited(shown, answer.args)] : []
    for (const call of [shown, ...edited]) {
      if (!call) return refused('invalid', 'The edited arguments are not JSON.')
      const may = await mayAnswer({
        person,
        conversation,
        call,
        answer: structuredClone({ ...answer, ...identity }),
      })
      if (may === undefined)
        throw new Refusal(500, 'unavailable', 'The server could not check who may answer. Try again.')
      if (!may) return NOT_YOURS
    }
    return undefined
  }

  switch (command.type) {
    case 'respond': {
      const { key } = command
      const { action, scope, rule, args, reason, acknowledged, choice, revision } = command.answer
      const answer = { action, scope, rule, args, reason, acknowledged, choice, revision, ...identity }
      if ((scope ?? 'once') !== 'once') {
        if (role !== 'owner') return OWNER_ONLY
        checkChoices(session, [rule ?? ''].flat())
      }
      // A backend's own answer may be a standing one too.
      const chosen =
        choice === undefined
          ? undefined
          : gate.store.getState().calls[key]?.choices?.find(({ id }) => id === choice)
      if (role !== 'owner' && (chosen?.scope ?? 'once') !== 'once') return OWNER_ONLY
      const judged = { ...answer, action: chosen?.action ?? action, scope: chosen?.scope ?? scope }
      const isMeant = (call: Call): boolean => call.status === 'pending' && call.revision >= revision
      return (await objection(key, judged, isMeant)) ?? session.respond(key, answer)
    }
    case 'reply': {
      const { key, reply } = command
      const action = reply.action === 'accept' ? 'allow' : 'deny'
      const refusal = await objection(key, { action }, (call) => call.prompt?.id === reply.promptId)
      return refusal ?? gate.reply(key, reply)
    }
    case 'setDraft':
      return (
        (await objection(command.key, { action: 'allow' }, isWaiting)) ??
        gate.setDraft(command.key, command.draft)
      )
    case 'complete': {
      const refusal = await objection(command.key, { action: 'allow' }, (call) => call.status === 'running')
      return refusal ?? gate.complete(command.key, command.result)
    }
    case 'cancel':
      await session.cancel(command.key)
      return { accepted: true }
    case 'setMode': {
      const { toolId, mode, acknowledged } = command
      if (role !== 'owner') return OWNER_ONLY
      if (mode !== null)
        checkChoices(
          session,
          [toolId],
          (grant) => !grant.rule && grant.tool === toolId && grant.scope === 'always',
        )
      return gate.setMode(toolId, mode, { acknowledged, who })
    }
    case 'revoke':
      return role === 'owner' ? gate.revoke(command.rule) : OWNER_ONLY
  }
}
