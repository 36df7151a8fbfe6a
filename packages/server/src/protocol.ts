import type { Answer, Call, GateState, Mode, Reply, Rule } from '@callgate/core'
import { isSameJson } from '@callgate/core/internal'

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
  /** The client's copy cannot be continued: the whole conversation starts here. */
  reset?: true
  /** The changes did not fit in one event, and the next carries on. */
  more?: true
  /** The newest calls and the questions, to show while the whole conversation follows. Sent only for `?latest`. */
  latest?: true
  /** In order of arrival. */
  calls: CallUpdate[]
  removed: string[]
  settings?: Settings
}

/** A call that waits for a person, as an inbox is sent it. */
export interface InboxEntry {
  /** Rises with the time of asking, and names the entry in a listing. */
  place: number
  /** Differs whenever the rest would. */
  stamp: string
  conversation: string
  title?: string
  role: NonNullable<GateState['role']>
  person: string
  head: CallHead
  args: PackedArgs
}

/** One SSE event of an inbox: entries that the client lacks, or a listing, which follows the entries that it names. */
export interface InboxUpdate {
  version: number
  entries?: InboxEntry[]
  /** All that the inbox now holds, oldest first. */
  listing?: [place: number, stamp: string][]
  /** With a listing: later questions exist. */
  more?: boolean
  /** With a listing: a larger `?limit` would bring some of them. */
  canGrow?: boolean
}

/** How many questions an inbox starts with, and adds with each page. */
export const INBOX_PAGE = 50

/** The body of a POST, beside `version`. The response is a `Receipt`. */
export type Command =
  | { type: 'respond'; key: string; answer: Omit<Answer, 'who' | 'whoId'> & { revision: number } }
  | { type: 'reply'; key: string; reply: Reply & { promptId: string } }
  | { type: 'setDraft'; key: string; draft: string | null }
  | { type: 'complete'; key: string; result: unknown }
  | { type: 'cancel'; key?: string }
  | { type: 'setMode'; toolId: string | null; mode: Mode | null; acknowledged?: boolean }
  | { type: 'revoke'; rule: Rule }

/** The settings of a client that knows of a conversation only who its person is there. */
export const bareSettings = ({
  conversation,
  role,
  person,
}: Pick<InboxEntry, 'conversation' | 'role' | 'person'>): Settings => ({
  sessionId: conversation,
  role,
  person,
  tools: [],
  defaultMode: 'confirm',
  rules: [],
  grants: [],
})

/** A call without its arguments. */
export const headOf = ({ args: _args, argsText: _argsText, ...head }: Call): CallHead => head

/** Leaves the value out where the text implies it, which halves what is stored and sent. */
export function packArgs({ argsText: text, args: value }: Call): PackedArgs {
  try {
    if (isSameJson(value, JSON.parse(text))) return { text, parses: true }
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

/** Whether a call's result can stay in the database. A call that may change again has to be loaded whole. */
export const isDeferrable = (head: CallHead): boolean =>
  head.status === 'succeeded' && !head.deferredResult && (!head.remote || !!head.reported)

/** A succeeded call's head without its result, whose JSON has about `size` characters. */
export const deferResult = ({ result: _result, ...head }: CallHead, size: number): CallHead => ({
  ...head,
  deferredResult: { size },
})
