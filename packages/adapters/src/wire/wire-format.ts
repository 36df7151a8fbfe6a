import { toolOutput } from '@callgate/core'
import type { Call, CallEvent, HistoryAnswer, HistoryFormat } from '@callgate/core'
import { toOutput } from '@callgate/core/adapter'
import { readRef } from './call-ref.js'
import { Drafts, type Draft, type IdRules } from './drafts.js'
import { strictId } from './ids.js'
import type { Cure } from './mend.js'
import { createPump } from './pump.js'
import { needsAnswer, type CreateReader, type ReadOptions, type ResultOptions } from './reader.js'
import { openSource, type Source } from './source.js'
import {
  describeTools,
  type Described,
  type ToolDescription,
  type ToolOptions,
  type ToolRules,
} from './tool-list.js'

/** One reply of a model. Give it to `gate.ingest`. */
export interface Turn<Message> extends AsyncIterable<CallEvent> {
  /** The model's own messages, once the stream has ended, failed or been stopped. Never rejects. */
  readonly reply: Promise<Message[]>
  /** The reply, then one result for each of its calls. */
  messages(calls: readonly Call[]): Message[]
  /** Whether the model waits for these messages in order to go on. If not, the user speaks next. */
  readonly continues: boolean
  /** The provider's word for why it stopped. Undefined if the stream ended without one. */
  readonly finishReason: string | undefined
  /** The id of the container that Anthropic ran code in. The request that continues the turn must name it. */
  readonly container?: string | undefined
  /** The gate calls this when a call has passed a limit. */
  discard(ref: string): void
}

/** A provider's way of writing tools, replies and results. It is also the `format` of `patchToolCalls`. */
export interface WireFormat<Message, ToolEntry, Reply> extends HistoryFormat<Message, unknown> {
  /**
   * The request's tool list, with schemas that the provider takes. Throws on a name that it would refuse.
   * - A union or a `$ref` at the root becomes one object. `not`, `enum` and `const` are dropped there.
   * - Older drafts become 2020-12. References move under `$defs`, and one that leads nowhere is dropped.
   * - A pattern that the provider cannot compile moves to the description, as does `propertyNames` for OpenAI.
   * - For Anthropic, an argument named like `$top` goes under `patternProperties`. For Gemini, a loop of
   *   required references is cut.
   */
  tools(tools: readonly ToolDescription[], options?: ToolOptions): ToolEntry[]
  /**
   * Reads one reply: an SDK's stream, any iterable of chunks, a whole reply, or a `fetch` Response.
   * - A call with a missing, overlong or shared id gets a new one. A call that is sent twice runs once.
   * - Pieces with no index, a late id, or all the arguments so far are joined into one call.
   * - Blank arguments are `{}` if the turn finished cleanly.
   * - A call fails if it is cut short, or if other text follows its whole arguments. It is written with `{}`.
   */
  read(source: Source<Reply>, options?: ReadOptions): Turn<Message>
  /** The result messages for a turn's calls, to follow a saved `turn.reply`. */
  results(calls: readonly Call[], options?: ResultOptions): Message[]
}

/** The answer to a provider's request for permission is marked with this `call.type`. */
export const APPROVAL = 'approval'

/** An answer as `writeResults` gets it from a turn. */
export interface Answer<Original = unknown> extends HistoryAnswer<Original> {
  /** The call was allowed, and has not failed. */
  approved?: boolean
  /** The call as the gate ended it. */
  ended?: Call
}

interface Definition<Message, ToolEntry> {
  name: string
  history: Omit<HistoryFormat<Message, unknown>, 'writeResults'> & {
    writeResults(answers: Answer[]): Message[]
  }
  tools(tools: Described[]): ToolEntry[]
  toolRules: ToolRules
  createReader: CreateReader<Message>
  makeId?: IdRules['make']
  /** Cures what shows only once a reply stands beside its results. */
  reconcile?: Cure<Message>
}

const NOT_SEEN = toOutput('The reply was stopped before this call was made. It did not run.', true)

function answerOf(
  call: Call | undefined,
  { ref, id, name, remote }: Call | Draft,
  textOnly?: boolean,
): Answer<never> {
  const output = call ? toolOutput(call) : NOT_SEEN
  return {
    ...(textOnly ? toOutput(output.text, output.isError) : output),
    call: { id, name, argString: '', ...(remote ? { type: APPROVAL } : readRef(ref)) },
    ended: call,
    approved: call?.decision?.action === 'allow' && !call.error,
  }
}

/** Builds a format from the parts in which providers differ. */
export function wireFormat<Message, ToolEntry, Reply>({
  name,
  history,
  tools,
  toolRules,
  createReader,
  makeId = strictId,
  reconcile = (messages) => messages,
}: Definition<Message, ToolEntry>): WireFormat<Message, ToolEntry, Reply> {
  const write = (answers: Answer[]): Message[] => (answers.length > 0 ? history.writeResults(answers) : [])

  function read(source: Source<Reply>, options: ReadOptions = {}): Turn<Message> {
    const drafts = new Drafts({ make: makeId, clean: history.ids?.clean ?? String })
    const reader = createReader(drafts, options)
    const pump = createPump(name, openSource(source), reader, drafts)
    const awaited = (): Draft[] =>
      [...drafts.byRef.values()].filter((draft) => !draft.leftOut && (!draft.remote || draft.asks))
    let claimed = false
    let reply: Promise<Message[]> | undefined
    return {
      [Symbol.asyncIterator]() {
        if (claimed) throw new TypeError('This turn has been read already. Each turn goes to ingest() once.')
        claimed = true
        return pump.events
      },
      get reply() {
        // A caller who wants only the reply never takes the events.
        if (!reply && !claimed) setTimeout(() => void pump.drain(() => !claimed))
        return (reply ??= pump.ended.then(() => reader.reply()))
      },
      messages(calls) {
        const byRef = new Map(calls.map((call) => [call.ref, call]))
        const textOnly = options.textOnly ?? reader.textOnly
        const results = write(awaited().map((draft) => answerOf(byRef.get(draft.ref), draft, textOnly)))
        return [...reconcile([...reader.reply(), ...results])]
      },
      get continues() {
        return !!reader.paused || awaited().length > 0
      },
      get finishReason() {
        return reader.finishReason
      },
      get container() {
        return reader.container
      },
      discard: (ref) => drafts.discard(ref),
    }
  }

  return {
    ...history,
    read,
    results: (calls, options) =>
      write(calls.filter(needsAnswer).map((call) => answerOf(call, call, options?.textOnly))),
    tools: (list, options) => tools(describeTools(list, toolRules, options)),
  }
}
