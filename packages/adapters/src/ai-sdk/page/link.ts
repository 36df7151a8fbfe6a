import type { UIMessage } from 'ai'
import type { ToolPart } from '../tool-part.js'

/** A message, and the calls that its parts have in the gate. */
export interface Row {
  /** The message's id, made unique. It is its calls' `group`. */
  group: string
  message: UIMessage
  /** By the place of their parts. */
  links: Map<number, Link>
  /** How many links it has ever had, which numbers their refs. */
  made: number
}

/** Ties a tool part to its call. The call's status lives in the gate, and the part's state in the chat. */
export interface Link {
  ref: string
  key?: string
  row: Row
  place: number
  /** The part as it was when last mirrored. */
  part: ToolPart
  /** The gate runs it, in this page. */
  local?: boolean
  /** It comes from saved messages, or past the cap: only a person moves it on. */
  held?: boolean
  /** The furthest that the gate has been told. */
  told: 'start' | 'input' | 'question' | 'end'
  /** Ended in the gate but not in the messages, since a resumed stream may still carry it on. */
  cutOff?: boolean
  /** Its answer has been in a request, so it may have run. */
  sent?: boolean
}
