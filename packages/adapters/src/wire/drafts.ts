import type { CallEvent } from '@callgate/core'
import { isSameJsonText, uniqueIds } from '@callgate/core/adapter'
import { mcpToolId } from '../mcp-tool-id.js'
import { ArgumentPieces } from './argument-pieces.js'
import { isBlank, parseObject } from './argument-text.js'
import { MADE, writeRef, type Addressing } from './call-ref.js'
import { trimmedName } from './names.js'
import { Twins } from './twins.js'

type Start = Extract<CallEvent, { type: 'start' }>

/** A call as the stream has told it so far. */
export interface Draft {
  ref: string
  /** Unique in the turn, and valid in the format. */
  id: string
  /** The id as the provider sent it. */
  sentId?: string
  name: string
  /** The provider runs it. */
  remote: boolean
  text: string
  pieces: ArgumentPieces
  /** The text has more than white space. */
  hasText: boolean
  /** `unsure` has closed with text that is blank or in doubt, which counts only if the turn finishes cleanly. */
  state: 'open' | 'unsure' | 'ended' | 'dropped'
  /** It is no part of the reply, and gets no result. */
  leftOut?: boolean
  /** The provider waits for permission. */
  asks?: boolean
}

/** How a format wants its ids. */
export interface IdRules {
  /** The nearest id that the provider takes. */
  clean(id: string): string
  /** The id of a call that came with none, from text that is unique to the call. */
  make(seed: string): string
}

/** Why a call fails when its arguments have two versions. */
export const SENT_TWICE = 'The arguments were sent twice, with different values. Call again.'

/** Why a call is left out of the reply. Saved calls are recognised by these words, so they must not change. */
export const WITHDRAWN = {
  repeat: 'The provider sent this call twice. This copy did not run.',
  refused: 'The model declined to go on with this reply, so the call did not run.',
  hosted: 'The provider ran this call itself, so it did not run here.',
}

/** The calls of one turn. Readers report what they see here, and it queues the events for the gate. */
export class Drafts {
  readonly byRef = new Map<string, Draft>()
  events: CallEvent[] = []
  readonly #turn = Math.random().toString(36).slice(2, 12)
  readonly #claimId = uniqueIds()
  readonly #ids: IdRules
  readonly #twins = new Map<string, Twins<Draft>>()
  /** A call that so far only repeats one of `like`. The gate hears of it once it differs. */
  #held: { draft: Draft; like: Draft[] } | undefined

  constructor(ids: IdRules) {
    this.#ids = ids
  }

  /** A call that runs here begins. */
  start(
    sentId: string | null | undefined,
    name: string | null | undefined,
    addressing: Addressing = {},
    fields?: Pick<Start, 'managedApprovalRequired'>,
  ): Draft {
    const base = this.#nextRef()
    const id = this.#claimId(sentId ? this.#ids.clean(sentId) : this.#ids.make(base))
    const event = { type: 'start', ref: writeRef(base, addressing), id, name: trimmedName(name) } as const
    const draft = this.#add({ ...event, ...fields })
    draft.sentId = sentId || undefined
    const like = this.#twinsOf(draft)?.add(draft)
    if (like?.length && !fields) {
      this.events.pop()
      this.#held = { draft, like }
      draft.leftOut = true
    }
    return draft
  }

  /** A call that the provider runs begins. Its ref is the provider's id, since its result may come in a later turn. */
  startRemote(id: string | undefined, name: string, server?: string): Draft {
    const ref = this.#claimId(id || this.#nextRef())
    const mcp =
      server === undefined ? {} : { kind: 'mcp', providerName: server, toolId: mcpToolId(server, name) }
    return this.#add({ type: 'start', ref, id: ref, name, remote: true, ...mcp })
  }

  #nextRef(): string {
    return `${MADE}${this.#turn}_${this.byRef.size}`
  }

  #add(event: Start): Draft {
    this.release()
    const { ref, id = ref, name, remote = false } = event
    const pieces = new ArgumentPieces()
    const draft: Draft = { ref, id, name, remote, text: '', pieces, hasText: false, state: 'open' }
    this.byRef.set(ref, draft)
    this.events.push(event)
    return draft
  }

  #twinsOf({ sentId, name }: Draft): Twins<Draft> | undefined {
    if (!sentId) return undefined
    const key = `${sentId}\0${name}`
    if (!this.#twins.has(key)) this.#twins.set(key, new Twins())
    return this.#twins.get(key)
  }

  /** Tells the gate of the call that was held back as a likely repeat, if there is one. */
  release(): void {
    if (!this.#held) return
    const { draft } = this.#held
    const { ref, id, name, text } = draft
    this.#held = undefined
    draft.leftOut = false
    this.events.push({ type: 'start', ref, id, name })
    if (text) this.events.push({ type: 'delta', ref, text })
  }

  /** The rest of a call's name has come, or its id. */
  amend(draft: Draft, { id, name }: { id?: string; name?: string }): void {
    if (draft.state !== 'open' || (!id && trimmedName(name) === draft.name)) return
    this.release()
    if (id) draft.id = this.#claimId(this.#ids.clean((draft.sentId = id)))
    if (name) draft.name = trimmedName(name)
    this.#twinsOf(draft)?.add(draft)
    this.events.push({ type: 'start', ref: draft.ref, id: draft.id, name: draft.name })
  }

  /** A piece of argument text. New text after the end fails the call, since what was shown was not all of it. */
  delta(draft: Draft, piece: string): void {
    if (!piece) return
    const text = draft.pieces.add(piece)
    if (draft.state !== 'ended') return this.#append(draft, text)
    if (!isBlank(text)) this.fail(draft, 'The arguments went on after their JSON had ended. Call again.')
  }

  #append(draft: Draft, text: string): void {
    if (!text) return
    const held = this.#held?.draft === draft ? this.#held : undefined
    if (held) {
      held.like = held.like.filter((twin) => twin.text.startsWith(text, draft.text.length))
      if (held.like.length === 0) this.release()
    }
    draft.state = 'open'
    draft.text += text
    draft.hasText ||= !isBlank(text)
    if (!draft.leftOut) this.events.push({ type: 'delta', ref: draft.ref, text })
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
    const isSure = draft.remote || (draft.hasText && (replaces || !draft.pieces.inDoubt))
    if (isSure) this.#close(draft, replaces)
    else draft.state = 'unsure'
  }

  #close(draft: Draft, replaces = false): void {
    if (this.#twinsOf(draft)?.isRepeat(draft)) return this.withdraw(draft, WITHDRAWN.repeat)
    if (this.#held?.draft === draft) this.release()
    draft.state = 'ended'
    this.events.push({ type: 'end', ref: draft.ref, ...(replaces && { text: draft.text }) })
  }

  /** The turn has finished cleanly, so no text is missing. Blank arguments mean that there are none. */
  endUnsure(): void {
    for (const draft of this.byRef.values()) {
      if (draft.state !== 'unsure') continue
      this.#append(draft, draft.pieces.settle())
      this.#close(draft)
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
      else if (!draft.leftOut) this.events.push({ type: 'result', ref: draft.ref, status: 'cancelled' })
    }
  }

  /** The stream has made a call unusable. */
  fail(draft: Draft, error: string): void {
    if (this.#held?.draft === draft) this.release()
    if (draft.state !== 'dropped') this.report(draft.ref, undefined, error)
    this.discard(draft.ref)
  }

  /** A call must neither run nor go back to the provider. */
  withdraw(draft: Draft, why: string): void {
    if (this.#held?.draft === draft) this.#held = undefined
    if (!draft.leftOut) this.report(draft.ref, undefined, why)
    draft.leftOut = true
    this.discard(draft.ref)
  }

  /** The model has declined, so none of the calls that it has made so far may run. */
  refuse(): void {
    for (const draft of this.byRef.values())
      if (!draft.remote || draft.asks) this.withdraw(draft, WITHDRAWN.refused)
  }

  /** Stops keeping a call's text. The history gets `{}`. */
  discard(ref: string): void {
    const draft = this.byRef.get(ref)
    if (draft) Object.assign(draft, { state: 'dropped', text: '' }).pieces.forget()
  }
}

/** A call's arguments for the history, as a value: `{}` if they never parsed. */
export const writtenArgs = (draft: Draft): Record<string, unknown> => parseObject(draft.text) ?? {}

/** A call's arguments for the history, as the model wrote them: `{}` if they never parsed. */
export const writtenText = (draft: Draft): string => (parseObject(draft.text) ? draft.text : '{}')
