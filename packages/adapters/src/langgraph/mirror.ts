import type { Link, LinkedCall, WholeCall } from '@callgate/core/link'
import { eachOrReport } from '../each-or-report.js'
import { messagesIn, textOf, type Message } from './messages.js'

/** Where an event comes from: empty for the graph itself, and a `node:task` for each subgraph around it. */
export type Namespace = readonly string[]

interface Task {
  id: string
  name: string
  input?: { lg_tool_call?: { id: string } }
  result?: unknown
  interrupts?: unknown[]
  error?: unknown
}

/** Shows the calls in a graph's messages, and in those of its subgraphs. What it cannot read, it reports. */
export interface Mirror {
  /** A state, whose messages are whole. */
  values(namespace: Namespace, values: unknown): void
  /** A chunk of a model's reply, or a tool's result. */
  chunk(namespace: Namespace, message: Message): void
  /** A reply that is still growing, with its arguments parsed as far as they go. */
  partial(message: Message): void
  /** A task has begun or ended. If it runs a tool, a subgraph inside it belongs to that call. */
  task(namespace: Namespace, task: unknown): void
  /** Shows a call whose message has not been seen, as a subgraph's after a reload. The message will take it over. */
  standIn(call: WholeCall): LinkedCall
  /** The cards of the latest reply there, or of every graph's latest reply. */
  latest(namespace?: Namespace): LinkedCall[]
}

/** Makes the mirror for one thread. */
export function createMirror<Data>(link: Link<Data>): Mirror {
  const whole = new Map<unknown, LinkedCall[]>()
  const streaming = new Map<string | undefined, Map<unknown, LinkedCall>>()
  const latest = new Map<string, LinkedCall[]>()
  const byTask = new Map<string | undefined, LinkedCall | undefined>()
  /** The namespaces that are graphs. A chunk's namespace also names the plain node that it comes from. */
  const graphs = new Set<string>()
  const readEach = eachOrReport(link)
  const standIns = new Set<LinkedCall>()
  const realIds = new WeakMap<LinkedCall, string>()

  const withId = (cards: LinkedCall[], id?: string): LinkedCall | undefined =>
    cards.find((card) => (realIds.get(card) ?? card.id) === id)
  const cardsIn = (namespace: Namespace): LinkedCall[] => latest.get(namespace.join('|')) ?? []

  function parentOf(namespace: Namespace): LinkedCall | undefined {
    if (!namespace.length) return undefined
    const outer = namespace.slice(0, -1)
    const id = namespace.at(-1)!
    const [node = '', task] = id.split(':')
    if (byTask.has(task)) return byTask.get(task) ?? parentOf(outer)
    // A subgraph that is a node has no call, so it gets a card of its own.
    if (task && node !== 'tools' && graphs.has(namespace.join('|')))
      return link.see({ id, name: node, args: {}, parentRef: parentOf(outer)?.ref, stoppable: true })
    // A ToolNode runs all of a reply's calls as one task.
    const [only, other] = node === 'tools' ? cardsIn(outer).filter((card) => card.isOpen) : []
    return only && !other ? only : parentOf(outer)
  }

  const placeOf = (
    namespace: Namespace,
    { id }: Message,
  ): { group?: string; parentRef?: string; stoppable: true } => ({
    group: id,
    parentRef: parentOf(namespace)?.ref,
    stoppable: true,
  })

  function showReply(namespace: Namespace, message: Message): LinkedCall[] {
    const calls = [...(message.tool_calls ?? []), ...(message.invalid_tool_calls ?? [])]
    const cards = calls.map(({ id = '', name = '', args }) => {
      const standIn = [...standIns].find((card) => !card.current()?.reported && card.matches(name, args))
      if (standIn && standIns.delete(standIn)) return (realIds.set(standIn, id), standIn)
      const known = link.get(id)
      // The message may hold other arguments than its card, after an edit.
      if (known?.isAsked && known.group === message.id && calls.filter((call) => call.id === id).length === 1)
        return known
      return link.see({ ...placeOf(namespace, message), id, name, args })
    })
    streaming.delete(message.id)
    whole.set(message.id ?? message, cards)
    return cards
  }

  function showResult(cards: LinkedCall[], message: Message): void {
    const card = withId(cards, message.tool_call_id)
    const call = card?.current()
    if (!card || call?.reported) return
    const { content } = message
    const text = textOf(message)
    const isEcho = text === call?.error?.message || call?.decision?.choice === 'respond'
    if (isEcho && call?.error) card.finish({ status: call.status as 'denied', error: text })
    else if (message.status === 'error') card.finish({ error: text })
    // The status is given, since another client's yes may have come before our no.
    else card.finish({ status: 'succeeded', result: Array.isArray(content) ? { content } : content })
  }

  function streamingCard(
    namespace: Namespace,
    message: Message,
    place: unknown,
    id?: string,
    name?: string,
  ): LinkedCall | undefined {
    const cards = streaming.get(message.id) ?? new Map<unknown, LinkedCall>()
    streaming.set(message.id, cards)
    // Some providers give every call the same index.
    if (id && name && cards.get(place)?.id !== id)
      cards.set(place, link.start({ ...placeOf(namespace, message), id, name }))
    return cards.get(place)
  }

  const guarded =
    <Args extends unknown[]>(read: (...args: Args) => void) =>
    (...args: Args): void =>
      readEach([args], () => read(...args))

  return {
    values(namespace, values) {
      let cards: LinkedCall[] | undefined
      graphs.add(namespace.join('|'))
      readEach(messagesIn(values), (message) => {
        if (message.type === 'tool') showResult(cards ?? [], message)
        else if (message.tool_calls?.length || message.invalid_tool_calls?.length)
          cards = whole.get(message.id ?? message) ?? showReply(namespace, message)
      })
      if (cards) latest.set(namespace.join('|'), cards)
    },
    chunk: guarded((namespace, message) => {
      if (message.type === 'tool') return showResult(cardsIn(namespace), message)
      for (const { index, id, name, args } of message.tool_call_chunks ?? [])
        streamingCard(namespace, message, index, id, name)?.append(args ?? '')
    }),
    partial: guarded((message) => {
      if (whole.has(message.id)) return
      for (const { id = '', name, args } of message.tool_calls ?? []) {
        const isRestored = link.get(id)?.group === message.id && !streaming.get(message.id)?.has(id)
        if (!isRestored) streamingCard([], message, id, id, name)?.apply({ type: 'partial', args })
      }
    }),
    task: guarded((namespace, task) => {
      const { id, name, input, result, interrupts, error } = task as Task
      const callId = input?.lg_tool_call?.id
      if (callId) byTask.set(id, withId(cardsIn(namespace), callId))
      if (result && !error && !interrupts?.length) link.get(`${name}:${id}`)?.finish({})
    }),
    standIn(call) {
      const card = link.see(call)
      standIns.add(card)
      return card
    },
    latest: (namespace) => (namespace ? cardsIn(namespace) : [...latest.values()].reverse().flat()),
  }
}
