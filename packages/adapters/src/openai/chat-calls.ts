import { argumentText, isBlank } from '../wire/argument-text.js'
import type { Draft, Drafts } from '../wire/drafts.js'

/** An entry of a delta's `tool_calls`. Compatible servers leave out or repeat any of it. */
export interface CallPiece {
  index?: number | null
  id?: string | null
  function?: { name?: string | null; arguments?: unknown } | null
  custom?: { name?: string | null; input?: string | null } | null
  /** Where Gemini puts its thought signature. */
  extra_content?: unknown
}

/** A call in a chat stream. */
export interface ChatCall {
  draft: Draft
  /** The id and the name as the provider sent them. */
  id: string | undefined
  name: string
  extra?: unknown
  /** The free text of a custom tool's call. */
  input?: string
  whole: boolean
  /** The last chunk that named it. */
  namedIn: number
  namedTwice?: boolean
}

/** Sorts the pieces of a chat stream into calls. */
export interface ChatCalls {
  all: ChatCall[]
  read(pieces: CallPiece[]): void
  finish(cleanly: boolean): void
}

/** Neither `index` nor `id` can be trusted alone, so each piece is judged by both, and by what came before. */
export function createChatCalls(drafts: Drafts): ChatCalls {
  const all: ChatCall[] = []
  const byIndex = new Map<number, ChatCall>()
  const byId = new Map<string, ChatCall>()
  let chunk = 0
  // A finished call's name came again with no arguments: a repeat, unless arguments follow.
  let echoed: ChatCall | undefined

  /** The call that a piece's id and index point to. */
  function locate(
    index: number | undefined,
    id: string | undefined,
    name: string,
    text: string,
  ): ChatCall | undefined {
    const atIndex = index === undefined ? undefined : byIndex.get(index)
    const namesNewIndex = !!name && index !== undefined && !atIndex
    if (namesNewIndex) return undefined
    const near = atIndex ?? all.at(-1)
    if (!id || near?.id === id) return near
    if (byId.has(id)) return byId.get(id)
    if (!near || near.whole) return undefined
    // The id came late, or the server makes up a new one for every piece.
    return (near.id === undefined ? !name || name === near.name : !name && !!text) ? near : undefined
  }

  function begin(id: string | undefined, name: string): ChatCall {
    const previous = all.at(-1)
    if (previous && isStandIn(previous)) drafts.end(previous.draft, '{}')
    const call = {
      draft: drafts.start(id, name),
      id,
      name,
      whole: false,
      namedIn: chunk,
    }
    all.push(call)
    if (id) byId.set(id, call)
    return call
  }

  /** The call that a piece with a name belongs to, given the one that it points to. */
  function named(call: ChatCall, id: string | undefined, name: string, text: string): ChatCall {
    if (call.name && call.namedIn === chunk && !call.draft.hasText && !id) return begin(id, name)
    if (call.whole && call.name) {
      const repeats = name === call.name && (call.id !== undefined || call.namedTwice)
      if (repeats && isBlank(text)) return (echoed = call)
      // A server that sends a finished call again may leave its id out.
      return begin(id ?? (repeats ? call.id : undefined), name)
    }
    call.namedIn = chunk
    if (name === call.name) call.namedTwice = true
    else
      drafts.amend(call.draft, { name: (call.name = name.startsWith(call.name) ? name : call.name + name) })
    return call
  }

  function append(call: ChatCall, text: string): void {
    if (text === '{}' && !call.draft.hasText) return void (call.whole = true)
    if (isStandIn(call) && isBlank(text)) return
    drafts.delta(call.draft, text)
    call.whole = call.draft.pieces.whole
    if (call.whole && call.name) drafts.end(call.draft)
  }

  function readPiece(piece: CallPiece): void {
    const index = piece.index ?? undefined
    const id = piece.id ? String(piece.id) : undefined
    const name = piece.function?.name ?? piece.custom?.name ?? ''
    const text = argumentText(piece.function?.arguments)
    let call = locate(index, id, name, text)
    if (!call && !id && !name && !text) return
    if (!call) call = begin(id, name)
    else if (name) call = named(call, id, name, text)
    else if (call === echoed && !isBlank(text)) call = begin(call.id, call.name)

    if (id && call.id === undefined) {
      byId.set((call.id = id), call)
      drafts.amend(call.draft, { id })
    }
    if (index !== undefined && (name || id)) byIndex.set(index, call)
    if (piece.extra_content) call.extra = piece.extra_content
    if (piece.custom) call.input = (call.input ?? '') + (piece.custom.input ?? '')
    if (text) append(call, text)
  }

  return {
    all,
    read(pieces) {
      chunk++
      for (const piece of pieces) readPiece(piece)
    },
    finish(cleanly) {
      for (const call of all) {
        const { draft, input } = call
        if (isStandIn(call)) drafts.end(draft, '{}')
        else if (cleanly) drafts.end(draft, input === undefined ? '' : JSON.stringify({ input }))
      }
      if (cleanly) drafts.endUnsure()
    },
  }
}

/** Some servers open a call with `{}`, and send its real arguments afterwards, so `{}` is held back. */
const isStandIn = ({ whole, draft }: ChatCall): boolean => whole && !draft.hasText
