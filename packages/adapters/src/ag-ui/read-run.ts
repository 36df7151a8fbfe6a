import { EventType, type AGUIEvent } from '@ag-ui/client'
import type { Gate } from '@callgate/core'
import type { Mirror, Mirrored, Sighting } from './mirror.js'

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

/** Mirrors the tool-call events of one run. */
export function readRun(gate: Gate, mirror: Mirror, own: boolean): RunReader {
  const streaming = new Map<string, Mirrored>()
  /** Calls under a known id, kept back until their arguments show whether they are new. */
  const heldBack = new Map<string, Sighting>()
  let firstLocalId: string | undefined

  function start(id: string, name: string, parentId?: string): void {
    const local = run.frontEnd.has(name)
    // A replayed front-end call may have its result further on. The messages will tell.
    if (local && !run.live) return
    // The gate runs a group's calls in order, so front-end calls with no message share one.
    const sighting = { id, name, local, text: '', group: parentId ?? (local ? (firstLocalId ??= id) : id) }
    if (mirror.get(id)) heldBack.set(id, sighting)
    else streaming.set(id, mirror.start(sighting))
  }

  function append(id: string, text: string): void {
    const mirrored = streaming.get(id)
    const sighting = mirrored ?? heldBack.get(id)
    if (sighting) sighting.text += text
    if (mirrored) gate.apply({ type: 'delta', ref: mirrored.ref, text })
  }

  function end(id: string): void {
    const [mirrored, sighting, known] = [streaming.get(id), heldBack.get(id), mirror.get(id)]
    streaming.delete(id)
    heldBack.delete(id)
    if (mirrored && !mirrored.local) mirror.end(mirrored)
    if (sighting && !(known && mirror.isRepeat(known, sighting))) mirror.add(sighting)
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
          return mirror.takeResult({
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
