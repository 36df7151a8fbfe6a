import { writtenText, type Draft } from '../wire/drafts.js'
import { writtenName } from '../wire/names.js'
import { isBuiltInCall } from './responses-built-ins.js'
import type { CallItem } from './responses-calls.js'
import type { ResponsesItem } from './responses-items.js'

type TextField = 'input' | 'server_label' | 'approval_request_id' | 'phase'

/** An item of a response's `output`. */
export interface OutputItem extends CallItem, Partial<Record<TextField, string>> {
  type: string
  content?: { text?: string; refusal?: string }[]
  summary?: { text?: string }[]
  encrypted_content?: string | null
  [field: string]: unknown
}

/** An item as the stream has told it so far. */
export interface Entry {
  item: OutputItem
  done: boolean
  draft?: Draft
  /** What has streamed of a message or of reasoning. */
  text: string
}

const isLocalCall = ({ type }: OutputItem): boolean => type === 'function_call' || type === 'custom_tool_call'

/** The items to send back. `stored` says that the response reached its end, so OpenAI knows its item ids. */
export function writeReply(entries: Entry[], stored: boolean): ResponsesItem[] {
  // Reasoning that is only an id cannot be found later, and the ids of the items that it led to demand it.
  const isLost = ({ item, done }: Entry): boolean =>
    item.type === 'reasoning' && !(done && (stored || item.encrypted_content || item.content?.length))
  const items: OutputItem[] = []
  let detached = false
  for (const entry of entries) {
    if (entry.item.type === 'reasoning') detached = isLost(entry)
    const item = writeItem(entry, detached)
    // Reasoning must be followed by the item that it led to.
    if (item) items.push(item)
    else while (items.at(-1)?.type === 'reasoning') detached = !!items.pop()
  }
  while (items.at(-1)?.type === 'reasoning') items.pop()
  return items as ResponsesItem[]
}

function writeItem({ item, done, draft, text }: Entry, detached: boolean): OutputItem | undefined {
  if (draft?.leftOut) return undefined
  if (draft && isBuiltInCall(item)) {
    const { id, ...call } = item
    // A call that the provider began, and left with no output, would get the next request refused.
    return draft.remote ? undefined : { ...call, ...(id && !detached && { id }), call_id: draft.id }
  }
  if (draft && isLocalCall(item)) {
    const { id, status, parsed_arguments: _fromSdkHelper, ...call } = item
    const input =
      item.type === 'function_call'
        ? { arguments: writtenText(draft) }
        : { input: (draft.state !== 'dropped' && item.input) || '' }
    return {
      ...call,
      ...(id && !detached && { id }),
      ...(done && status && { status }),
      call_id: draft.id,
      name: writtenName(item.name),
      ...input,
    }
  }
  if (item.type === 'message') {
    if (done && !detached) return { ...item, content: item.content?.map(withoutParsed) }
    const plain = {
      type: 'message',
      role: 'assistant',
      content: text,
      ...(item.phase && { phase: item.phase }),
    }
    return text ? (plain as object as OutputItem) : undefined
  }
  // Left out, an approved call would be run again by the next request.
  if (item.type === 'mcp_call' && !done && item.approval_request_id)
    return {
      ...item,
      arguments: writtenText(draft!),
      status: 'failed',
      error: 'Interrupted. It may have taken effect.',
    }
  return done && (!detached || item.type.startsWith('mcp_')) ? item : undefined
}

/** The SDK's helpers add `parsed`, which the API refuses. */
function withoutParsed<Part extends object>(part: Part): Part {
  const { parsed: _parsed, ...rest } = part as Part & { parsed?: unknown }
  return rest as Part
}
