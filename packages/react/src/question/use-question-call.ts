'use client'
import type { Answer, Call, Receipt, Scope } from '@callgate/core'
import { useContext, useMemo } from 'react'
import { GateContext } from '../provider/context.js'
import type { CallSourceProps, PlainCall } from '../provider/plain-call.js'
import { useToolCall } from '../provider/use-feed.js'

/** Sends an answer. A receipt that is not accepted is shown to the person. */
export type Send = (answer: Answer) => Receipt | void | Promise<Receipt | void>

/** What a question is about, and where its answer goes. */
export interface QuestionSourceProps extends CallSourceProps {
  /** Gets the answer, in place of the gate. Return a receipt to show a refusal. */
  onRespond?: Send
}

const EVERY_SCOPE: Scope[] = ['once', 'session', 'always']

/** The answers on offer. None means that this person may only watch. */
export const scopesOf = (call: Call): Scope[] => call.scopes ?? (call.needsHuman ? ['once'] : EVERY_SCOPE)

/** Whether a call is waiting for the person, to allow it or to complete it. */
export const isWaiting = (call: Call): boolean =>
  call.status === 'pending' || (call.status === 'running' && !!call.completable)

function parse(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

function fillIn(call: PlainCall): Call {
  const argsText = call.argsText ?? JSON.stringify(call.args ?? {})
  return {
    key: '',
    id: '',
    ref: '',
    turn: '',
    toolId: call.name,
    revision: 0,
    argsVersion: 0,
    ...call,
    status: call.status ?? 'pending',
    args: call.args ?? parse(argsText),
    argsText,
  } as Call
}

/** The call to ask about, if it is pending, and a function that answers the revision that was rendered. */
export function useQuestionCall({
  callKey,
  call: given,
  onRespond,
}: QuestionSourceProps): [Call | undefined, Send] {
  const gate = useContext(GateContext).feed?.gate
  const stored = useToolCall(given ? undefined : callKey)
  const call = useMemo(() => (given ? fillIn(given) : stored), [given, stored])
  const { key, revision } = given ?? stored ?? {}
  const send: Send = (answer) => {
    const seen = revision === undefined ? answer : { ...answer, revision }
    if (onRespond) return onRespond(seen)
    if (gate && key !== undefined) return gate.respond(key, seen)
    throw new Error('This answer has nowhere to go. Pass onRespond, or a callKey inside a GateProvider.')
  }
  return [call?.status === 'pending' ? call : undefined, send]
}

/** Tells one call from another. A plain call may have no key. */
export const identityOf = (call: Call): string => call.key || `${call.id} ${call.name} ${call.argsText}`

/** Changes whenever the question becomes another one. */
export const subjectOf = (call: Call): string => `${call.revision} ${identityOf(call)}`
