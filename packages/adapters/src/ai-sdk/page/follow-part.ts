import type { Gate } from '@callgate/core'
import type { CallStart, Link } from '@callgate/core/link'
import { getToolName } from 'ai'
import { isInDoubt, notesOf } from '../notes.js'
import { isAutomatic, isOpen, type ToolPart } from '../tool-part.js'
import {
  answerIn,
  argumentsOf,
  faultOf,
  outcomeOf,
  progressOf,
  questionOf,
  startOf,
  wordsOf,
} from './read-part.js'
import { stopStatus, type TrackedPart } from './tracked-part.js'

/** Where a message stands: a reply is arriving, has arrived or has failed, or a later message has followed. */
export type Phase = 'arriving' | 'arrived' | 'failed' | 'past'

const UNCONFIRMED = 'The conversation was reloaded before the server confirmed this answer.'

function runsHere(gate: Gate, part: ToolPart): boolean {
  if (part.state !== 'input-streaming' && part.state !== 'input-available') return false
  if (faultOf(part) || part.providerExecuted || notesOf(part).runsIn === 'route') return false
  const name = getToolName(part)
  return gate.store.getState().tools.some((tool) => tool.registered && tool.name === name)
}

const isQuestion = (gate: Gate, part: ToolPart): boolean =>
  gate.getTools().some((tool) => tool.name === getToolName(part) && !tool.handler)

/** How a part's call begins, or is corrected: the route's notes come only with the whole input. */
export function callStartOf(
  gate: Gate,
  { part, row, restored }: Pick<TrackedPart, 'part' | 'row' | 'restored'>,
  phase: Phase,
): CallStart {
  const local = phase !== 'past' && runsHere(gate, part)
  // A question to the user runs nothing, so there is nothing to hold back.
  const mayNeedHuman = local && isReady(part, local, phase) && isInDoubt(part) && !isQuestion(gate, part)
  return {
    ...startOf(part),
    ...(mayNeedHuman && { manual: true, mayNeedHuman }),
    group: row.group,
    local,
    restored,
  }
}

/** Whether the gate may be told that the input is whole. It then runs or decides the call, or shows it running. */
function isReady(part: ToolPart, local: boolean, phase: Phase): boolean {
  if (part.state === 'input-streaming') return false
  // Until the reply has ended, the route may yet turn out to run a tool that the page has too.
  if (local) return phase === 'arrived'
  const { call } = notesOf(part)
  const isAboutToAsk = part.state === 'input-available' && !!call && !call.decision
  return !(isAboutToAsk && phase === 'arriving')
}

/** Whether nothing is left that could carry an open part on. */
function isStranded({ part, linked, told }: TrackedPart, phase: Phase): boolean {
  if (phase === 'arriving' || phase === 'past') return phase === 'past'
  if (linked.local) return told === 'start'
  if (part.state === 'approval-requested' || part.state === 'approval-responded') return isAutomatic(part)
  // A tool that neither the route nor the gate runs is the app's own, and waits for its `addToolOutput`.
  return part.state !== 'input-available' || phase === 'failed' || notesOf(part).runsIn === 'route'
}

/** Tells the gate what is new about a part. */
export function followPart(gate: Gate, link: Link, tracked: TrackedPart, phase: Phase): void {
  const { part, linked } = tracked
  if (tracked.told === 'end') return
  const fault = faultOf(part)
  if (fault) throw new TypeError(fault)

  if (tracked.told === 'start') {
    if (part.state !== 'input-streaming') linked.correct(callStartOf(gate, tracked, phase))
    if (isReady(part, linked.local, phase)) {
      tracked.told = 'input'
      linked.end(argumentsOf(part), wordsOf(part))
    } else if (!linked.text) linked.apply({ type: 'partial', args: part.input })
  }

  const isAsked = isOpen(part) && !!part.approval && !isAutomatic(part) && phase !== 'past'
  const isNewQuestion = isAsked && tracked.told === 'input' && part.state !== 'output-available'
  if (isNewQuestion && !linked.local) {
    tracked.told = 'question'
    // The app's `toolApproval` may ask about a call that the route denies. The link then answers no.
    const refusal = part.state === 'approval-requested' && answerIn(part)
    if (refusal) linked.answered(refusal)
    tracked.sent = part.state === 'approval-responded'
    void link.ask(linked, { ...questionOf(part), restored: tracked.sent || phase !== 'arriving' })
  }
  if (tracked.told !== 'start' && !linked.local) {
    const answer = linked.current()?.decision || tracked.isAnsweredHere ? undefined : answerIn(part)
    const isUnconfirmed = isNewQuestion && tracked.sent && phase !== 'arriving'
    if (answer) linked.answered({ ...answer, undelivered: isUnconfirmed ? UNCONFIRMED : undefined })
    const isAllowed = linked.current()?.status === 'allowed'
    const isRunning =
      part.state === 'output-available' || (isAllowed && (tracked.sent || tracked.told === 'input'))
    if (isOpen(part) && isRunning && phase === 'arriving') linked.apply(progressOf(part))
  }

  if (!isOpen(part)) {
    tracked.told = 'end'
    linked.finish(outcomeOf(part))
  } else if (isStranded(tracked, phase)) {
    tracked.told = 'end'
    tracked.cutOff = true
    linked.finish({ status: part.approval?.approved === false ? 'denied' : stopStatus(tracked) })
  }
}
