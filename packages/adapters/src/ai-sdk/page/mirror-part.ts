import type { Call, CallEvent, Deliver, Gate } from '@callgate/core'
import { getToolName } from 'ai'
import { isInDoubt, notesOf } from '../notes.js'
import { isAutomatic, isOpen, type ToolPart } from '../tool-part.js'
import { callOf, stopStatus, type Link } from './link.js'
import {
  answerEvents,
  endEvent,
  progressEvent,
  questionEvent,
  resultEvent,
  startEvent,
} from './part-events.js'

/** Where a message stands: a reply is arriving, has arrived or has failed, or a later message has followed. */
export type Phase = 'arriving' | 'arrived' | 'failed' | 'past'

/** What mirroring needs from the rest of the connection. */
export interface MirrorHost {
  gate: Gate
  deliver(link: Link, call: Call): unknown
  /** Counts a call that policy may answer. False once there have been too many since a person last acted. */
  mayAnswer(): boolean
}

function runsHere(gate: Gate, part: ToolPart): boolean {
  if (part.state !== 'input-streaming' && part.state !== 'input-available') return false
  if (part.providerExecuted || notesOf(part).runsIn === 'route') return false
  const name = getToolName(part)
  return gate.store.getState().tools.some((tool) => tool.registered && tool.name === name)
}

const isQuestion = (gate: Gate, part: ToolPart): boolean =>
  gate.getTools().some((tool) => tool.name === getToolName(part) && !tool.handler)

/** Whether the gate may be told that the input is whole. It then runs or decides the call, or shows it running. */
function isReady({ part, local }: Link, phase: Phase): boolean {
  if (part.state === 'input-streaming') return false
  // Until the reply has ended, the route may yet turn out to run a tool that the page has too.
  if (local) return phase === 'arrived'
  const { call } = notesOf(part)
  const isAboutToAsk = part.state === 'input-available' && !!call && !call.decision
  return !(isAboutToAsk && phase === 'arriving')
}

/** Whether nothing is left that could carry an open part on. */
function isStranded({ part, local, told }: Link, phase: Phase): boolean {
  if (phase === 'arriving' || phase === 'past') return phase === 'past'
  if (local) return told === 'start'
  if (part.state === 'approval-requested' || part.state === 'approval-responded') return isAutomatic(part)
  // A tool that neither the route nor the gate runs is the app's own, and waits for its `addToolOutput`.
  return part.state !== 'input-available' || phase === 'failed' || notesOf(part).runsIn === 'route'
}

/** Tells the gate what is new about a part. */
export function mirrorPart(host: MirrorHost, link: Link, phase: Phase): void {
  const { gate } = host
  const { part, ref } = link
  const deliver: Deliver = (call) => host.deliver(link, call)
  const apply = (...events: CallEvent[]): void => events.forEach((event) => (link.key = gate.apply(event)))
  if (link.told === 'end') return

  if (link.told === 'start') {
    link.local = phase !== 'past' && runsHere(gate, part)
    const ready = isReady(link, phase)
    if (ready && link.local) link.held ||= !host.mayAnswer()
    // A question to the user runs nothing, so there is nothing to hold back.
    const manual = ready && link.local && (link.held || isInDoubt(part)) && !isQuestion(gate, part)
    if (link.key === undefined || part.state !== 'input-streaming') apply(startEvent(link, !!manual, deliver))
    apply(ready ? endEvent(link) : { type: 'partial', ref, args: part.input })
    if (ready) link.told = 'input'
  }

  const isAsked = isOpen(part) && !!part.approval && !isAutomatic(part) && phase !== 'past'
  const isNewQuestion = isAsked && link.told === 'input' && part.state !== 'output-available'
  if (isNewQuestion) {
    link.told = 'question'
    link.sent = part.state === 'approval-responded'
    link.held = link.sent || phase !== 'arriving' || !host.mayAnswer()
    apply(questionEvent(link, deliver))
  }
  if (link.told !== 'start' && !link.local) {
    apply(...answerEvents(link, isNewQuestion && link.sent && phase !== 'arriving' ? deliver : undefined))
    const isAllowed = callOf(gate, link)?.status === 'allowed'
    const isRunning = part.state === 'output-available' || (isAllowed && (link.sent || link.told === 'input'))
    if (isOpen(part) && isRunning && phase === 'arriving') apply(progressEvent(link))
  }

  if (!isOpen(part)) {
    link.told = 'end'
    apply(resultEvent(link))
  } else if (isStranded(link, phase)) {
    link.told = 'end'
    link.cutOff = true
    apply({
      type: 'result',
      ref,
      status: part.approval?.approved === false ? 'denied' : stopStatus(gate, link),
    })
  }
}
