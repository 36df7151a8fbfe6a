import type { Answer, Call, GateState, Mode, Rule } from '@callgate/core'

/** In every command and every update. A side that meets another version says so and does nothing. */
export const PROTOCOL_VERSION = 1

/** The server writes to a stream at least this often, so that a client can tell a quiet one from a dead one. */
export const HEARTBEAT_MS = 15_000

/** A call without its arguments, which travel only when they change. */
export type CallHead = Omit<Call, 'args' | 'argsText'>

/** A call's arguments. With `parses`, the value is what `JSON.parse` makes of the text. */
export interface PackedArgs {
  text: string
  parses?: true
  value?: unknown
}

/** What has changed about one call. */
export interface CallUpdate {
  key: string
  head?: CallHead
  args?: PackedArgs
  /** More streamed argument text. */
  append?: string
}

/** The part of a gate's state that is not its calls. */
export type Settings = Omit<GateState, 'calls' | 'version' | 'changed' | 'connection'>

/** One SSE event: all that changed since the event before, whose id a client resumes from. */
export interface Update {
  version: number
  /** The client's copy cannot be continued: this update is the whole conversation. */
  reset?: true
  /** In order of arrival. */
  calls: CallUpdate[]
  removed: string[]
  settings?: Settings
}

/** The body of a POST, beside `version`. The response is a `Receipt`. */
export type Command =
  | { type: 'respond'; key: string; answer: Omit<Answer, 'who'> & { revision: number } }
  | { type: 'complete'; key: string; result: unknown }
  | { type: 'cancel'; key?: string }
  | { type: 'setMode'; toolId: string | null; mode: Mode | null; acknowledged?: boolean }
  | { type: 'revoke'; rule: Rule }

/** A call without its arguments. */
export const headOf = ({ args: _args, argsText: _argsText, ...head }: Call): CallHead => head

/** Leaves the value out where the text implies it, which halves what is stored and sent. */
export function packArgs({ argsText: text, args: value }: Call): PackedArgs {
  const json = JSON.stringify(value)
  try {
    if (json === text || json === JSON.stringify(JSON.parse(text))) return { text, parses: true }
  } catch {
    // Cut short or malformed: the value is as much as could be read.
  }
  return { text, value }
}

/** Undoes {@link packArgs}. */
export const unpackArgs = ({ text, parses, value }: PackedArgs): Pick<Call, 'args' | 'argsText'> => ({
  argsText: text,
  args: parses ? JSON.parse(text) : value,
})
