import { resultOutput } from '@callgate/core/adapter'
import type { CallStart, Link, LinkedCall } from '@callgate/core/link'
import { eachOrReport } from '../each-or-report.js'
import { toolOf } from './tools.js'

type Block =
  | { type: 'tool_use'; id: string; name: string; input: unknown }
  | { type: 'tool_result'; tool_use_id: string; content?: unknown; is_error?: boolean }

type StreamEvent =
  | { type: 'content_block_start'; index: number; content_block: Block }
  | { type: 'content_block_delta'; index: number; delta: { partial_json?: string } }
  | { type: 'message_start'; message: { id: string } }

/** The fields read from the SDK's messages that matter here. */
export type KnownMessage =
  | { type: 'stream_event'; event: StreamEvent; parent_tool_use_id: string | null }
  | { type: 'assistant'; message: { id: string; content: Block[] }; parent_tool_use_id: string | null }
  | { type: 'user'; message: { content: string | Block[] } }
  | { type: 'system'; subtype: 'permission_denied'; tool_use_id: string; message: string }
  | { type: 'system'; subtype: 'task_started'; tool_use_id?: string; subagent_type?: string }
  | { type: 'system'; subtype: 'task_progress'; tool_use_id?: string; description: string }
  | { type: 'system'; subtype: 'task_notification'; tool_use_id?: string; status: string; summary: string }
  | { type: 'result' }

/** Makes the function that shows each of a query's messages. It never throws. */
export function createMessageReader(link: Link, onTurnEnd: () => void): (message: unknown) => void {
  const readEach = eachOrReport(link)
  /** The reply that is streaming, for the main agent and for each sub-agent. */
  const replies = new Map<string | null, { id: string; blocks: Map<number, LinkedCall> }>()
  /** Calls whose sub-agent is at work. True once the call has returned, and left it in the background. */
  const subagents = new Map<string, boolean>()

  function startOf(
    { id, name }: { id: string; name: string },
    parentId: string | null,
    group?: string,
  ): CallStart {
    const parent = link.get(parentId ?? '')
    const parentRef = parent?.isOpen ? parent.ref : undefined
    return { ...toolOf(name), id, parentRef, group: parent?.group ?? group, stoppable: true }
  }

  function readEvent(event: StreamEvent, parentId: string | null): void {
    const reply = replies.get(parentId)
    if (event.type === 'message_start') replies.set(parentId, { id: event.message.id, blocks: new Map() })
    else if (event.type === 'content_block_delta' && event.delta.partial_json)
      reply?.blocks.get(event.index)?.append(event.delta.partial_json)
    else if (event.type === 'content_block_start' && event.content_block.type === 'tool_use')
      reply?.blocks.set(event.index, link.start(startOf(event.content_block, parentId, reply.id)))
  }

  function readResult({ tool_use_id: id, content, is_error }: Extract<Block, { type: 'tool_result' }>): void {
    const card = link.get(id)
    if (!card) throw new TypeError(`A result is for an unknown call ("${id}").`)
    const result = Array.isArray(content) ? { content } : content
    const status = card.current()?.status
    if (!is_error && subagents.has(id)) subagents.set(id, true)
    else if (!is_error) card.finish({ status: 'succeeded', result })
    // The runtime reports every stopped call as refused, even one that had begun.
    else if (status === 'interrupted' || status === 'cancelled') card.finish({ status })
    else card.finish({ error: resultOutput(result).text })
  }

  function readSystem(message: Extract<KnownMessage, { type: 'system' }>): void {
    const id = message.tool_use_id ?? ''
    const card = link.get(id)
    if (message.subtype === 'permission_denied') card?.finish({ status: 'denied', error: message.message })
    else if (message.subtype === 'task_started' && message.subagent_type) subagents.set(id, false)
    else if (message.subtype === 'task_progress')
      card?.apply({ type: 'progress', progress: { message: message.description } })
    else if (message.subtype === 'task_notification') {
      const { status, summary } = message
      const outcome = status === 'completed' ? { result: summary } : { error: summary }
      if (subagents.get(id)) card?.finish(status === 'stopped' ? { status: 'interrupted' } : outcome)
      subagents.delete(id)
    }
  }

  function read(message: KnownMessage): void {
    switch (message.type) {
      case 'stream_event':
        return readEvent(message.event, message.parent_tool_use_id)
      case 'assistant':
        return readEach(message.message.content, (block) => {
          if (block.type !== 'tool_use') return
          // Its question came first, with the arguments that count.
          const known = link.get(block.id)
          if (known?.isOpen && known.isAsked && !known.group) return
          link.see({ ...startOf(block, message.parent_tool_use_id, message.message.id), args: block.input })
        })
      case 'user':
        if (typeof message.message.content === 'string') return
        return readEach(message.message.content, (block) => block.type === 'tool_result' && readResult(block))
      case 'system':
        return readSystem(message)
      case 'result':
        // The last sub-agent to finish starts another turn, which ends with another result.
        if (!subagents.size) link.sweep()
        onTurnEnd()
    }
  }

  return (message) => readEach([message as KnownMessage], read)
}
