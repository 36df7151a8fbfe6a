import type { ContentPart, ToolOutput } from './content.js'

/** A call, as a message holds it. */
export interface HistoryCall {
  id?: string
  name: string
  argString: string
  /** For the format's own use, where it has several kinds of call. */
  type?: string
  /** For the format's own use: fields that the call's result must repeat. */
  echo?: Record<string, unknown>
}

/** A result, as a message holds it. */
export interface HistoryResult<Original = unknown> {
  /** The id of the call that it answers. */
  id?: string
  /** The tool's name, for a format that sets `pairsByName`. */
  name?: string
  content: string | ContentPart[]
  isError?: boolean
  /** The result in the format's own form. It comes back in `writeResults`. */
  original: Original
  /** It stands where the format allows no result, such as after text. */
  misplaced?: boolean
  /** It says that the call is still running, so later messages may hold more results for it. */
  interim?: boolean
}

/** The result to write for a call. `call.id` is the id to write, which repair may have changed. */
export interface HistoryAnswer<Original = unknown> extends ToolOutput {
  call: HistoryCall
  /** The real result. A placeholder has none. */
  original?: Original
}

/** How to read and write one kind of message. No method may change what it is given. */
export interface HistoryFormat<Message, Original = Message> {
  /** The calls in a message that need a result. Leave out those that the provider runs. */
  callsIn(message: Message, index: number, messages: readonly Message[]): readonly HistoryCall[]
  /** The results in a message. */
  resultsIn(message: Message): readonly HistoryResult<Original>[]
  /** The messages that answer a turn: one answer for each call, in call order. `turn` made the last call. */
  writeResults(answers: HistoryAnswer<Original>[], turn: Message): Message[]
  /** An ordinary message that keeps a result which answers nothing. `parts` has its images and files too. */
  writeText(text: string, parts: ContentPart[]): Message
  /** What is left of a message without its results, if anything. Omit it if a result is a whole message. */
  withoutResults?(message: Message): Message | undefined
  /**
   * Where a turn's results go. `messages`, the default: in any number of messages after it. `one-message`:
   * all in the next. `inline`: inside the call's message, which `writeResults` then replaces.
   */
  layout?: 'messages' | 'one-message' | 'inline'
  /** Whether a message belongs to the turn before it, in a format that spreads a turn over several. */
  continuesTurn?(message: Message): boolean
  /** Results name their tool, and ids are optional. */
  pairsByName?: boolean
  /** Cures faults of the format's own, before results are paired. Gives the changed messages by index. */
  mend?(messages: readonly Message[]): Map<number, Message>
  /** Whether a real result suits its call as it is. If not, `writeResults` is asked to write it again. */
  suits?(result: Original, call: HistoryCall): boolean
  /** For a format that restricts ids. */
  ids?: {
    uniqueIn: 'turn' | 'history'
    /** The nearest id that the format accepts. */
    clean?(id: string): string
    /** The message with these ids, one for each call that `callsIn` gave. */
    write(message: Message, ids: string[]): Message
  }
}
