import type { LinkedCall } from '@callgate/core/link'
import type { UIMessage } from 'ai'
import { isAutomatic, type ToolPart } from '../tool-part.js'

/** A message, and its tool parts. */
export interface Row {
  /** The message's id, made unique. It is its calls' `group`. */
  group: string
  message: UIMessage
  /** By their place in the message. */
  parts: Map<number, TrackedPart>
}

/** Ties a tool part to its call. The call's status lives in the gate, and the part's state in the chat. */
export interface TrackedPart {
  linked: LinkedCall
  row: Row
  place: number
  /** The part as it was when last read. */
  part: ToolPart
  /** It comes from saved messages, so only a person moves it on. */
  restored: boolean
  /** It had already ended in the saved messages, which need no mending. */
  wasOver?: boolean
  /** Its answer was written from the gate's, which may since have been taken back. */
  isAnsweredHere?: boolean
  /** The furthest that the gate has been told. */
  told: 'start' | 'input' | 'question' | 'end'
  /** Ended in the gate but not in the messages, since a resumed stream may still carry it on. */
  cutOff?: boolean
  /** Its answer has been in a request, so it may have run. The app may have given that answer itself. */
  sent?: boolean
}

function mayHaveBegun({ linked, part, restored, sent }: TrackedPart): boolean {
  const call = linked.current()
  if (linked.local) return !call?.completable && (restored || call?.startedAt !== undefined)
  if (part.state === 'approval-responded') return !!sent || isAutomatic(part)
  return part.state !== 'input-streaming' && part.state !== 'approval-requested'
}

/** How an open call ends when it is stopped. */
export const stopStatus = (tracked: TrackedPart): 'interrupted' | 'cancelled' =>
  mayHaveBegun(tracked) ? 'interrupted' : 'cancelled'
