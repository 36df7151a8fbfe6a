'use client'
import { isWaiting, type Answer, type Call, type Receipt, type Reply, type Scope } from '@callgate/core'
import { maskCall } from '@callgate/core/adapter'
import { useContext, useMemo } from 'react'
import { GateContext } from '../provider/context.js'
import type { CallSourceProps, PlainCall } from '../provider/plain-call.js'
import { useToolCall } from '../provider/use-feed.js'

/** What came of sending something. A receipt that is not accepted is shown to the person. */
export type Sent = Receipt | void | Promise<Receipt | void>

/** Sends an answer. */
export type Send = (answer: Answer) => Sent

/** What a question is about, and where its answer goes. */
export interface QuestionSourceProps extends CallSourceProps {
  /** Gets the answer, in place of the gate. Return a receipt to show a refusal. */
  onRespond?: (answer: Answer) => Receipt | void | Promise<Receipt | void>
  /** Gets the reply to a running call's prompt, in place of the gate. */
  onReply?(reply: Reply & { promptId?: string }): Receipt | void | Promise<Receipt | void>
}

/** A call that is asking, and the ways to answer what was rendered. */
export interface QuestionSource {
  call: Call | undefined
  send: Send
  sendReply(reply: Reply): Sent
}

const EVERY_SCOPE: Scope[] = ['once', 'session', 'always']

/** How long an answer may hold. None means that this person may only watch. */
export const scopesOf = (call: Call): Scope[] => call.scopes ?? (call.needsHuman ? ['once'] : EVERY_SCOPE)

/** Whether this person may give such an answer. To accept a prompt is to allow, and to decline it is to deny. */
export const mayAnswer = (call: Call, action?: Answer['action']): boolean =>
  scopesOf(call).length > 0 && (call.actions?.some((given) => given === (action ?? given)) ?? true)

/** Whether a call is waiting for the person: to allow it, to reply to it or to complete it. */
export const needsPerson = (call: Call): boolean =>
  isWaiting(call) || (call.status === 'running' && !!call.completable)

function parse(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** A whole call from one that was given as a prop, with its sensitive values masked. */
export function fillIn(call: PlainCall): Call {
  const argsText = call.argsText ?? JSON.stringify(call.args ?? {})
  return maskCall({
    key: '',
    id: '',
    ref: '',
    turn: '',
    toolId: call.name,
    revision: 0,
    argsVersion: 0,
    ...call,
    status: call.status ?? (call.prompt ? 'running' : 'pending'),
    args: call.args ?? parse(argsText),
    argsText,
  } as Call)
}

/** Finds the call to ask about, if it is waiting. */
export function useQuestionCall({
  callKey,
  call: given,
  onRespond,
  onReply,
}: QuestionSourceProps): QuestionSource {
  const gate = useContext(GateContext).feed?.gate
  const stored = useToolCall(given ? undefined : callKey)
  const call = useMemo(() => (given ? fillIn(given) : stored), [given, stored])
  const { key, revision } = given ?? stored ?? {}
  return {
    call: call && isWaiting(call) ? call : undefined,
    send(answer) {
      const seen = revision === undefined ? answer : { ...answer, revision }
      if (onRespond) return onRespond(seen)
      if (gate && key !== undefined) return gate.respond(key, seen)
      throw new Error('This answer has nowhere to go. Pass onRespond, or a callKey inside a GateProvider.')
    },
    sendReply(reply) {
      const seen = { ...reply, promptId: call?.prompt?.id }
      if (onReply) return onReply(seen)
      if (gate?.reply && key !== undefined) return gate.reply(key, seen)
      throw new Error('This reply has nowhere to go. Pass onReply, or use a gate that has `reply`.')
    },
  }
}

/** Tells one call, or one of its prompts, from another. A plain call may have no key. */
export const identityOf = (call: Call): string =>
  `${call.key || `${call.id} ${call.name} ${call.argsText}`} ${call.prompt?.id}`

/** Changes whenever the question becomes another one. A draft or a first approval does not change it. */
export const subjectOf = (call: Call): string =>
  `${call.prompt ? '' : (call.questionRevision ?? call.revision)} ${identityOf(call)}`
