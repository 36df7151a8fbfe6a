import { EventType, type AGUIEvent } from '@ag-ui/client'
import type { Gate } from '@callgate/core'
import type { Link, LinkedCall } from '@callgate/core/link'
import type { Results } from './results.js'
import { showCall, type Sighting } from './show-call.js'

/** What one run's events have said so far. */
export interface RunReader {
  /** It was started here, not by the host calling the agent. */
  own: boolean
  /** It is happening now, at this page's request. Otherwise it is a replay, as from `connectAgent`. */
  live: boolean
  /** The gate's tools, when the run began. */
  frontEnd: Set<string>
  started?: boolean
  /** It ended of its own accord, so the calls that it left are whole. */
  finished?: boolean
  /** The calls left for the front end, if the backend names them. */
  pendingIds?: string[]
  /** The backend's error. */
  error?: string
  take(event: AGUIEvent): void
}

/** Shows the tool-call events of one run. */
export function readRun(gate: Gate, link: Link, results: Results, own: boolean): RunReader {
  const streaming = new Map<string, LinkedCall>()
  /** Calls under a known id, kept back until their arguments show whether they are new. */
  const heldBack = new Map<string, Sighting>()
  let firstLocalId: string | undefined

  function start(id: string, name: string, parentId?: string): void {
    const local = run.frontEnd.has(name)
    // A replayed front-end call may have its result further on. The messages will tell.
    if (local && !run.live) return
    // The gate runs a group's calls in order, so front-end calls with no message share one.
    const call = { id, name, local, group: parentId ?? (local ? (firstLocalId ??= id) : id) }
    if (link.get(id)) heldBack.set(id, { ...call, text: '' })
    else streaming.set(id, link.start(call))
  }

  function append(id: string, text: string): void {
    const sighting = heldBack.get(id)
    if (sighting) sighting.text += text
    else streaming.get(id)?.append(text)
  }

  function end(id: string): void {
    const [linked, sighting] = [streaming.get(id), heldBack.get(id)]
    streaming.delete(id)
    heldBack.delete(id)
    if (linked && !linked.local) linked.end()
    // Backends repeat calls when a run resumes.
    if (sighting && !link.get(id)?.matches(sighting.name, sighting.text)) showCall(link, sighting)
  }

  const run: RunReader = {
    own,
    live: own,
    frontEnd: new Set(gate.getTools().map((tool) => tool.name)),
    take(event) {
      switch (event.type) {
        case EventType.RUN_STARTED:
          return void Object.assign(run, { started: true, finished: false, error: undefined })
        case EventType.TOOL_CALL_START:
          return start(event.toolCallId, event.toolCallName, event.parentMessageId)
        case EventType.TOOL_CALL_ARGS:
          return append(event.toolCallId, event.delta)
        case EventType.TOOL_CALL_END:
          return end(event.toolCallId)
        case EventType.TOOL_CALL_RESULT:
          return results.take({
            id: event.messageId,
            role: 'tool',
            toolCallId: event.toolCallId,
            content: event.content,
          })
        case EventType.RUN_FINISHED:
          run.finished = event.outcome?.type !== 'cancelled'
          run.pendingIds = event.outcome?.type === 'success' ? event.outcome.pendingToolCallIds : undefined
          return
        case EventType.RUN_ERROR:
          // The client reports its own abort as an error of the run.
          if (event.code !== 'abort') run.error = event.message
      }
    },
  }
  return run
}
