import { argumentText } from '../wire/argument-text.js'
import { WITHDRAWN, type Draft, type Drafts } from '../wire/drafts.js'
import { ProviderError } from '../wire/provider-error.js'
import type { Reader, ReadOptions } from '../wire/reader.js'
import { builtInArgs, isBuiltInCall, isBuiltInOutput, isHostedShell } from './responses-built-ins.js'
import { addressingOf, toolNameOf } from './responses-calls.js'
import { HOSTED } from './responses-hosted.js'
import type { ResponsesItem } from './responses-items.js'
import { isRepeat, matchOutput } from './responses-repeats.js'
import { writeReply, type Entry, type OutputItem } from './responses-reply.js'

interface Reply {
  output?: OutputItem[]
  status?: string
  error?: unknown
  incomplete_details?: { reason?: string } | null
}

interface Chunk extends Reply {
  type?: string
  output_index?: number
  item_id?: string
  item?: OutputItem
  delta?: string
  arguments?: string
  response?: Reply
}

const isRefusal = ({ item }: Entry): boolean =>
  item.type === 'message' && Array.isArray(item.content) && item.content.some((part) => part.refusal)

/** Reads a Responses reply, streamed or whole. */
export function createResponsesReader(
  drafts: Drafts,
  { onText, onReasoning }: ReadOptions,
): Reader<ResponsesItem> {
  let entries: Entry[] = []
  const byIndex = new Map<number | undefined, Entry>()
  const byId = new Map<string | undefined, Entry>()
  /** The calls to built-in tools that have no output in the reply, by `call_id`. */
  const builtIns = new Map<string | undefined, Entry>()

  /** Some servers send one index for every item, and some one id, or a new id with every event. */
  function find(index: number | undefined, id: string | undefined): Entry | undefined {
    const atIndex = byIndex.get(index)
    return !id || atIndex?.item.id === id ? atIndex : (byId.get(id) ?? atIndex)
  }

  function startCall(item: OutputItem): Draft | undefined {
    const { type, id, call_id, name = '', server_label, approval_request_id } = item
    if (type === 'function_call' || type === 'custom_tool_call')
      return drafts.start(call_id, toolNameOf(item), addressingOf(item))
    // An approved call goes on under the ref of its request.
    if (type === 'mcp_call' || type === 'mcp_approval_request')
      return drafts.startRemote(approval_request_id || id, name, server_label ?? 'mcp')
    return HOSTED.has(type) ? drafts.startRemote(id, type.replace(/_call$/, '')) : undefined
  }

  /** A built-in tool's call starts only once it is whole, since until then it may not say where it runs. */
  function readBuiltInCall(entry: Entry): void {
    const { item } = entry
    const { call_id, pending_safety_checks } = item
    const needsPerson = pending_safety_checks?.length ? { managedApprovalRequired: true } : undefined
    const draft = (entry.draft = isHostedShell(item)
      ? drafts.startRemote(call_id, toolNameOf(item))
      : drafts.start(call_id, toolNameOf(item), addressingOf(item), needsPerson))
    builtIns.set(call_id, entry)
    if (item.status !== 'incomplete') drafts.end(draft, argumentText(builtInArgs(item)))
  }

  /** An output in the reply itself shows that the provider ran the call. */
  function readBuiltInOutput({ call_id, output }: OutputItem): void {
    const call = builtIns.get(call_id)
    builtIns.delete(call_id)
    if (!call?.draft) return drafts.report(call_id ?? '', output)
    if (call.draft.remote) drafts.report(call.draft.ref, output)
    else drafts.withdraw(call.draft, WITHDRAWN.hosted)
    call.draft = undefined
  }

  function add(item: OutputItem, index?: number): Entry {
    const entry: Entry = { item: { ...item }, done: false, text: '', draft: startCall(item) }
    entries.push(entry)
    byIndex.set(index, entry)
    if (item.id) byId.set(item.id, entry)
    return entry
  }

  function say(entry: Entry, text: string): void {
    entry.text += text
    if (text) (entry.item.type === 'reasoning' ? onReasoning : onText)?.(text)
  }

  /** The closing event may name the tool more fully than the opening one. */
  function identify(draft: Draft, name: string): void {
    if (draft.state !== 'ended') drafts.amend(draft, { name })
    else if (name !== draft.name) drafts.fail(draft, 'The call named two different tools. Call again.')
  }

  function complete(entry: Entry, item: OutputItem): void {
    const { draft, item: opened } = entry
    const [name, namespace] = [item.name || opened.name, item.namespace || opened.namespace]
    Object.assign(entry, {
      item: { ...item, ...(name && { name }), ...(namespace && { namespace }) },
      done: true,
    })
    if (item.type === 'message' || item.type === 'reasoning') {
      const parts: NonNullable<OutputItem['content']> = item.content?.length
        ? item.content
        : (item.summary ?? [])
      if (!entry.text) say(entry, parts.map((part) => part.text ?? part.refusal ?? '').join(''))
    }
    if (isBuiltInCall(item)) return readBuiltInCall(entry)
    if (isBuiltInOutput(item)) return readBuiltInOutput(item)
    if (!draft) return
    const hosted = HOSTED.get(item.type)?.(item)
    if (hosted) {
      drafts.end(draft, argumentText(hosted[0]))
      const failed = item.error || item.status === 'failed' || item.status === 'incomplete'
      return drafts.report(
        draft.ref,
        hosted[1] ?? undefined,
        failed ? new ProviderError(item.error).message : undefined,
      )
    }
    if (!draft.remote) identify(draft, toolNameOf(entry.item))
    if (item.type !== 'custom_tool_call') drafts.end(draft, argumentText(item.arguments))
    else if (item.status !== 'incomplete') drafts.end(draft, JSON.stringify({ input: item.input }))
    if (item.type === 'mcp_approval_request') drafts.ask(draft)
  }

  function readEnd({ output = [], status = 'completed', error, incomplete_details }: Reply): void {
    if (error || status === 'failed') throw new ProviderError(error)
    const listed = matchOutput(entries, output).map((known, at) => {
      const item = output[at]!
      const entry = known ?? add(item)
      // Free text cannot show that it was cut short.
      const isCut = item.type === 'custom_tool_call' && status !== 'completed'
      if (!entry.done) complete(entry, isCut ? { ...item, status: 'incomplete' } : item)
      return entry
    })
    // Reasoning that did not stream still has to stand before the calls that it led to.
    if (listed.length === entries.length) entries = listed
    reader.finishReason = incomplete_details?.reason ?? status
  }

  function takeOpening(item: OutputItem, index: number | undefined): void {
    const last = byIndex.get(index)
    const isUntouched = last && !last.done && !last.text && !last.draft?.hasText
    if (!isUntouched || !isRepeat(last.item, item)) add(item, index)
  }

  function takeClosing(item: OutputItem, index: number | undefined): void {
    const entry = find(index, item.id)
    if (entry && !entry.done && entry.item.type === item.type) return complete(entry, item)
    const last = byIndex.get(index)
    if (!last || !isRepeat(last.item, item)) complete(add(item, index), item)
  }

  function readEvent({
    type,
    output_index,
    item_id,
    item,
    delta = '',
    arguments: whole,
    response,
  }: Chunk): void {
    const entry = find(output_index, item_id)
    const latest = entries.at(-1)
    const draft = (entry ?? (latest?.done ? undefined : latest))?.draft
    switch (type) {
      case 'response.function_call_arguments.delta':
      case 'response.mcp_call_arguments.delta':
        return draft && drafts.delta(draft, delta)
      case 'response.function_call_arguments.done':
        return draft && drafts.end(draft, argumentText(whole))
      case 'response.output_text.delta':
      case 'response.refusal.delta':
        return say(entry?.item.type === 'message' ? entry : add({ type: 'message' }, output_index), delta)
      case 'response.reasoning.delta':
      case 'response.reasoning_text.delta':
      case 'response.reasoning_summary_text.delta':
        return say(entry?.item.type === 'reasoning' ? entry : add({ type: 'reasoning' }, output_index), delta)
      case 'response.output_item.added':
        return item && takeOpening(item, output_index)
      case 'response.output_item.done':
        return item && takeClosing(item, output_index)
      case 'response.completed':
      case 'response.incomplete':
      case 'response.failed':
        return readEnd({ status: type.slice('response.'.length), ...response })
    }
  }

  const reader: Reader<ResponsesItem> = {
    read(chunk: Chunk) {
      if (chunk.type?.startsWith('response.')) readEvent(chunk)
      else if (Array.isArray(chunk.output)) readEnd(chunk)
      else return false
      return true
    },
    finish() {
      if (reader.finishReason === 'content_filter' || entries.some(isRefusal)) drafts.refuse()
      const cleanly = reader.finishReason === 'completed'
      for (const { draft, done, item } of entries) {
        if (draft?.remote && (!done || isHostedShell(item))) drafts.abandon(draft)
        else if (draft && cleanly && item.type === 'function_call') drafts.end(draft)
      }
      if (cleanly) drafts.endUnsure()
    },
    reply: () => writeReply(entries, reader.finishReason !== undefined),
  }
  return reader
}
