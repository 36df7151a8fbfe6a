import { isWaiting, type Answer, type Call, type Grant, type Receipt } from '@callgate/core'
import { own } from '@callgate/core/internal'
import { memberOf, type Access } from '../people/access.js'
import type { MayAnswer } from '../people/may-answer.js'
import type { Command } from '../protocol.js'
import type { Act } from '../session/acts.js'
import type { Session } from '../session/session.js'
import { Refusal } from './refusal.js'

const refused = (code: Receipt['code'], reason: string): Receipt => ({ accepted: false, code, reason })

const OWNER_ONLY = refused(
  'locked',
  `Only the conversation's owner can make a standing choice. Answer this call alone.`,
)
const NOT_YOURS = refused('locked', 'Someone else has to give this answer.')
const STALE = refused('stale', 'The call is not waiting for this answer, or has changed.')

/** The question that a change takes a person's answer for, if it is no longer the one that was `judged`. */
function asAnswered(judged: Call, call: Call, previous: Call, person: string): Call | undefined {
  const isApproval = call.approvals !== previous.approvals && call.approvals?.at(-1)?.id === person
  if (previous.status !== 'pending' || !(isApproval || call.decision?.whoId === person)) return undefined
  const { approvers } = call
  if (call.argsVersion !== previous.argsVersion) {
    const { args, argsText, sourceText, summary, label, fields, preview, askReason, touches } = call
    const edit = { args, argsText, sourceText, summary, label, fields, preview, askReason, touches }
    return { ...previous, ...edit, edited: true, approvers, approvals: undefined }
  }
  const isSame = approvers === judged.approvers && previous.approvals?.length === judged.approvals?.length
  return isSame ? undefined : { ...previous, approvers }
}

/** Refuses standing choices that are too large, or too many. One that `replaces` a stored one needs no room. */
function checkChoices(session: Session, choices: unknown[], replaces?: (grant: Grant) => boolean): void {
  const { choiceSize, choicesPerPerson, allChoicesSize } = session.limits
  const { grants } = session.settings
  const size = JSON.stringify(choices).length
  if (size > choiceSize) {
    const reason = `The choice is over the server's limit of ${choiceSize} characters (choiceSize), so it cannot be remembered.`
    throw new Refusal(413, 'invalid', reason)
  }
  if (replaces && grants.some(replaces)) return
  const limit =
    grants.length + choices.length > choicesPerPerson
      ? `${choicesPerPerson} standing choices (choicesPerPerson)`
      : Buffer.byteLength(JSON.stringify(grants)) + size > allChoicesSize &&
        `${allChoicesSize} bytes of standing choices (allChoicesSize)`
  if (limit)
    throw new Refusal(409, 'invalid', `You are at the server's limit of ${limit}. Revoke some first.`)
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

  const callOf = (key: string): Call | undefined => own(gate.store.getState().calls, key)

  /** Why `canAnswer` stands in the way, if it does. It judges only a call that `isMeant` says the command names. */
  async function objection(
    call: Call | undefined,
    answer: Answer,
    isMeant: (call: Call) => boolean = () => true,
  ): Promise<Receipt | undefined> {
    if (!mayAnswer) return undefined
    if (!call || !isMeant(call)) return STALE
    const may = await mayAnswer({
      person,
      conversation,
      call,
      answer: structuredClone({ ...answer, ...identity }),
    })
    if (may === undefined)
      throw new Refusal(500, 'unavailable', 'The server could not check who may answer. Try again.')
    return may ? undefined : NOT_YOURS
  }

  /**
   * Asks `canAnswer` about the call as it was shown, and again as the answer is stored if the call then differs.
   * Otherwise an edit, or an approval that gets in first, could turn it into one that this person may not answer.
   */
  async function respondIfPermitted(key: string, answer: Answer, proposed: Answer): Promise<Receipt> {
    const shown = callOf(key)
    const isMeant = (call: Call): boolean => call.status === 'pending' && call.revision >= answer.revision!
    const refusal = await objection(shown, proposed, isMeant)
    if (refusal) return refusal
    let second: Promise<Receipt | undefined> | undefined
    const checkFor: Act['checkFor'] = (call, previous) => {
      const differing = asAnswered(shown!, call, previous, person)
      if (!differing) return undefined
      return async () => {
        if (await (second = objection(differing, proposed))) throw new Error(NOT_YOURS.reason)
      }
    }
    const receipt = await session.ledger.acts.perform(key, { checkFor }, () => session.respond(key, answer))
    return (await second) ?? receipt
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
      const chosen = callOf(key)?.choices?.find(({ id }) => id === choice)
      if (role !== 'owner' && (chosen?.scope ?? 'once') !== 'once') return OWNER_ONLY
      if (!mayAnswer) return session.respond(key, answer)
      const proposed = { ...answer, action: chosen?.action ?? action, scope: chosen?.scope ?? scope }
      return respondIfPermitted(key, answer, proposed)
    }
    case 'reply': {
      const { key, reply } = command
      const action = reply.action === 'accept' ? 'allow' : 'deny'
      const refusal = await objection(callOf(key), { action }, (call) => call.prompt?.id === reply.promptId)
      return refusal ?? session.reply(key, { ...reply, who }, person)
    }
    case 'setDraft':
      return (
        (await objection(callOf(command.key), { action: 'allow' }, isWaiting)) ??
        gate.setDraft(command.key, command.draft)
      )
    case 'complete': {
      const { key, result } = command
      const refusal = await objection(callOf(key), { action: 'allow' }, (call) => call.status === 'running')
      const act = { ...identity, reply: 'accept' } as const
      return refusal ?? session.ledger.acts.perform(key, act, () => gate.complete(key, result))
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
