import type { Link, LinkedCall, WholeCall } from '@callgate/core/link'
import { callOf, functionName, outcomeOf, type Item } from './items.js'

/** A `RunStreamEvent`. */
export interface RunEvent {
  type: string
  item?: Item
  data?: { type: string; event?: unknown }
}

/** What is read of a provider's own event: one of the Responses API, or a Chat Completions chunk. */
interface ModelEvent {
  type?: string
  output_index?: number
  item?: { type: string; call_id: string; name: string; namespace?: string }
  delta?: string
  choices?: {
    delta?: {
      tool_calls?: { index: number; id?: string; function?: { name?: string; arguments?: string } }[]
    }
  }[]
}

/** Shows the events of a run, and of the agents that it uses as tools. */
export interface EventReader {
  /** `parent` is the call of the agent tool that the event comes from. It never throws. */
  read(event: RunEvent, parent?: LinkedCall): void
  /** The cards that show a call, at any depth. */
  find(call: WholeCall): LinkedCall[]
}

/** Makes the reader for one link. */
export function createEventReader<Data>(link: Link<Data>): EventReader {
  /** The calls of the reply that is streaming, by their place in it. */
  const replies = new Map<LinkedCall | undefined, Map<number | undefined, LinkedCall>>()

  // Each agent's model picks its own ids, so a nested call is named with its parent's.
  const within = (
    parent: LinkedCall | undefined,
    id: string,
  ): { id: string; parentRef?: string; stoppable: true } => ({
    id: parent ? `${parent.id}/${id}` : id,
    parentRef: parent?.ref,
    stoppable: true,
  })

  function stream(event: ModelEvent, parent: LinkedCall | undefined): void {
    const calls = replies.get(parent)
    if (!calls) return
    const { type, item, output_index: place, delta } = event
    if (type === 'response.output_item.added' && item?.type === 'function_call')
      calls.set(place, link.start({ ...within(parent, item.call_id), name: functionName(item) }))
    else if (type === 'response.function_call_arguments.delta') calls.get(place)?.append(delta ?? '')
    for (const { index, id, function: piece } of event.choices?.[0]?.delta?.tool_calls ?? []) {
      if (id && piece?.name && !calls.has(index))
        calls.set(index, link.start({ ...within(parent, id), name: piece.name }))
      if (piece?.arguments) calls.get(index)?.append(piece.arguments)
    }
  }

  function show(item: Item, parent: LinkedCall | undefined): void {
    // A question is put only once the run has paused, when it can be answered.
    if (item.type === 'tool_approval_item') return
    const [call, end] = [callOf(item.rawItem), outcomeOf(item)]
    if (call) link.see({ ...call, ...within(parent, call.id) })
    if (end) link.get(within(parent, end.id).id)?.finish(end.outcome)
  }

  return {
    read(event, parent) {
      try {
        const { item, data } = event
        if (item) show(item, parent)
        else if (data?.type === 'response_started') replies.set(parent, new Map())
        else if (data?.type === 'response_done') replies.delete(parent)
        else if (data?.type === 'model') stream(Object(data.event), parent)
      } catch (cause) {
        link.report(cause)
      }
    },
    find: ({ id, name, args }) =>
      link
        .calls()
        .filter((card) => (card.id === id || card.id.endsWith(`/${id}`)) && card.matches(name, args)),
  }
}
