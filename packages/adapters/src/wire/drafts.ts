import type { CallEvent } from '@callgate/core'
import { isSameJsonText, uniqueIds } from '@callgate/core/adapter'
import { mcpToolId } from '../mcp-tool-id.js'
import { isBlank, parseObject } from './argument-text.js'

type Start = Extract<CallEvent, { type: 'start' }>

/** A call as the stream has told it so far. */
export interface Draft {
  ref: string
  /** Unique in the turn, and valid in the format. */
  id: string
  name: string
  /** The provider runs it. */
  remote: boolean
  text: string
  /** The text has more than white space. */
  hasText: boolean
  /** `blank` is whole but empty, which means `{}` only if the turn finishes cleanly. */
  state: 'open' | 'blank' | 'ended' | 'dropped'
  /** The provider waits for permission. */
  asks?: boolean
}

/** Marks an id that Callgate made because the provider sent none. */
export const MADE_ID = 'callgate_'

/** Providers refuse a history whose call has no name. */
const NO_NAME = 'unnamed_tool'

/** Why a call fails when its arguments have two versions. */
export const SENT_TWICE = 'The arguments were sent twice, with different values. Call again.'

/** The calls of one turn. Readers report what they see here, and it queues the events for the gate. */
export class Drafts {
  readonly byRef = new Map<string, Draft>()
  events: CallEvent[] = []
  readonly #turn = Math.random().toString(36).slice(2, 12)
  readonly #claimId = uniqueIds()

  /** A call that runs here begins. Its ref carries `type`, so that the call alone says how to answer it. */
  start(id: string | null | undefined, name: string | null | undefined, type?: string): Draft {
    const made = `${MADE_ID}${this.#turn}_${this.byRef.size}`
    const ref = type ? `${made}:${type}` : made
    return this.#add({ type: 'start', ref, id: id ? this.#claimId(id) : made, name: name || NO_NAME })
  }

  /** A call that the provider runs begins. Its ref is the provider's id, since its result may come in a later turn. */
  startRemote(id: string | undefined, name: string, server?: string): Draft {
    const ref = this.#claimId(id || `${MADE_ID}${this.#turn}_${this.byRef.size}`)
    const mcp =
      server === undefined ? {} : { kind: 'mcp', providerName: server, toolId: mcpToolId(server, name) }
    return this.#add({ type: 'start', ref, id: ref, name, remote: true, ...mcp })
  }

  #add(event: Start): Draft {
    const { ref, id = ref, name, remote = false } = event
    const draft: Draft = { ref, id, name, remote, text: '', hasText: false, state: 'open' }
    this.byRef.set(ref, draft)
    this.events.push(event)
    return draft
  }

  /** The rest of a call's name has come, or its id. */
  amend(draft: Draft, { id, name }: { id?: string; name?: string }): void {
    if (draft.state !== 'open') return
    if (id) draft.id = this.#claimId(id)
    if (name) draft.name = name
    this.events.push({ type: 'start', ref: draft.ref, id: draft.id, name: draft.name })
  }

  /** More argument text. After the end it fails the call, since what was shown was not all of it. */
  delta(draft: Draft, text: string): void {
    if (!text || draft.state === 'dropped') return
    if (draft.state === 'ended') {
      if (!isBlank(text)) this.fail(draft, 'The arguments went on after their JSON had ended. Call again.')
      return
    }
    draft.state = 'open'
    draft.text += text
    draft.hasText ||= !isBlank(text)
    this.events.push({ type: 'delta', ref: draft.ref, text })
  }

  /** The provider says that the arguments are whole. `text`, unless blank, is its last word on them. */
  end(draft: Draft, text = ''): void {
    if (draft.state === 'dropped') return
    const differs = !isBlank(text) && text !== draft.text
    if (draft.state === 'ended') {
      if (differs && !isSameJsonText(text, draft.text)) this.fail(draft, SENT_TWICE)
      return
    }
    const replaces = differs && draft.hasText
    if (replaces) draft.text = text
    else if (differs) this.delta(draft, text)
    draft.state = draft.hasText || draft.remote ? 'ended' : 'blank'
    if (draft.state === 'ended') this.events.push({ type: 'end', ref: draft.ref, ...(replaces && { text }) })
  }

  /** The turn has finished cleanly, so blank arguments mean that there are none. */
  endBlanks(): void {
    for (const draft of this.byRef.values()) {
      if (draft.state !== 'blank') continue
      draft.state = 'ended'
      this.events.push({ type: 'end', ref: draft.ref })
    }
  }

  /** The provider waits for permission to run a call. */
  ask(draft: Draft): void {
    draft.asks = true
    this.events.push({ type: 'approval-request', ref: draft.ref, approvalId: draft.id })
  }

  /** A call that the provider ran has ended, with `error` if it failed. */
  report(ref: string, result: unknown, error?: string): void {
    this.events.push(
      error === undefined
        ? { type: 'result', ref, status: 'succeeded', result }
        : { type: 'result', ref, status: 'failed', error },
    )
  }

  /** The provider will never say how a call of its own ended. */
  abandon({ ref }: Draft): void {
    this.events.push({ type: 'result', ref, status: 'interrupted' })
  }

  /** The user has stopped the stream, so none of its calls may start. Those that have ended stay as they are. */
  stop(): void {
    for (const draft of this.byRef.values()) {
      if (draft.remote && !draft.asks) this.abandon(draft)
      else this.events.push({ type: 'result', ref: draft.ref, status: 'cancelled' })
    }
  }

  /** The stream has made a call unusable. */
  fail(draft: Draft, error: string): void {
    if (draft.state !== 'dropped') this.report(draft.ref, undefined, error)
    this.discard(draft.ref)
  }

  /** Stops keeping a call's text. The history gets `{}`. */
  discard(ref: string): void {
    const draft = this.byRef.get(ref)
    if (draft) Object.assign(draft, { state: 'dropped', text: '' })
  }
}

/** The `type` that a call was started with. */
export const typeIn = (ref: string): string | undefined => ref.split(':')[1]

// Stray text, or a namespace from OpenAI's own prompt. A name such as `files.read` is real on some servers.
const MADE_UP_NAME = /[^\p{L}\p{M}\p{N}_.:/-]|^(functions|multi_tool_use)\.|^.{129}/u

/** A call's name for the history. Providers refuse one that they would not take as a tool's name. */
export const writtenName = ({ name }: Draft): string =>
  MADE_UP_NAME.test(name) ? name.slice(0, 64).replace(/[^\w-]/g, '_') : name

/** A call's arguments for the history, as a value: `{}` if they never parsed. */
export const writtenArgs = (draft: Draft): Record<string, unknown> => parseObject(draft.text) ?? {}

/** A call's arguments for the history, as the model wrote them: `{}` if they never parsed. */
export const writtenText = (draft: Draft): string => (parseObject(draft.text) ? draft.text : '{}')
