import type { Call } from '../calls/call.js'
import { isSameJson } from '../json/same-json.js'
import { toJson } from '../values/to-json.js'
import { isContentPart, toOutput, type ContentPart, type ToolOutput } from './content.js'
import { cutParts } from './cut-text.js'
import { PLACEHOLDER } from './placeholder.js'

/**
 * What the model reads for a call: its result or its error, and what really ran if the user edited it.
 * What the tool gave is cut to the call's `resultSize`.
 */
export function toolOutput(call: Call): ToolOutput {
  const whole =
    call.status === 'succeeded'
      ? resultOutput(call.result)
      : toOutput(call.error?.message || PLACEHOLDER, true)
  const isToolsOwn = !call.error || call.error.code === 'tool-error'
  const parts = cutParts(
    whole.parts,
    isToolsOwn && Number.isFinite(call.resultSize) ? call.resultSize : undefined,
  )
  const output = parts === whole.parts ? whole : toOutput(parts, whole.isError)
  if (!call.edited) return output
  const text = `The user changed the arguments of this call to: ${call.argsText}`
  return toOutput([{ type: 'text', text }, ...output.parts], output.isError)
}

/** What the model reads for a value that a tool returned. */
export function resultOutput(result: unknown): ToolOutput {
  if (result === undefined) return toOutput('The tool finished and returned nothing.')
  if (typeof result === 'string') return toOutput(result)
  if (result instanceof Error) return toOutput(String(result), true)
  return richOutput(result) ?? toOutput(jsonText(result))
}

const ENVELOPE = new Set(['content', 'parts', 'isError', 'structuredContent', '_meta'])

/** Reads `{ parts }`, and the `{ content }` of MCP and Theia. Data that only resembles them stays JSON. */
function richOutput(result: unknown): ToolOutput | undefined {
  const { content, parts: given, isError, structuredContent } = (result ?? {}) as Record<string, unknown>
  const blocks = given ?? content
  if (!Array.isArray(blocks) || (given && content)) return undefined
  if (!Object.keys(result as object).every((key) => ENVELOPE.has(key))) return undefined
  const read = blocks.map(blockPart)
  if (!read.every(isContentPart)) return undefined
  let parts: ContentPart[] = read
  if (structuredContent != null && !repeats(structuredContent, parts)) {
    const data = { type: 'text', text: jsonText(structuredContent) } as const
    parts = [...parts.filter((part) => part.type !== 'text' || part.text.trim()), data]
  }
  if (parts.length === 0) return toOutput(jsonText(result), isError === true)
  return toOutput(parts, isError === true || blocks.some((block: Block) => block.type === 'error'))
}

/** Whether the parts already say all that `structuredContent` does: as its JSON, or each value by itself. */
function repeats(structured: unknown, parts: ContentPart[]): boolean {
  const data = toJson(structured)
  const values = valuesIn(data)
  const said = new Set<unknown>(parts.flatMap((part) => Object.values(part)))
  if (values.length > 0 && values.every((value) => said.has(String(value)))) return true
  // Servers wrap a value that is not an object, such as a list, in one key.
  const members = Object.values(data as object)
  const forms = members.length === 1 ? [data, members[0]] : [data]
  const texts = parts.flatMap((part) => (part.type === 'text' ? [parsed(part.text)] : []))
  // Python's servers write a list as one part for each item.
  return texts.length > 0 && [texts, ...texts].some((text) => forms.some((form) => isSameJson(text, form)))
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return text
  }
}

const valuesIn = (data: unknown): unknown[] =>
  typeof data === 'object' && data ? Object.values(data).flatMap(valuesIn) : [data]

interface Block extends Partial<
  Record<'type' | 'text' | 'data' | 'base64data' | 'blob' | 'uri' | 'mimeType', string>
> {
  resource?: Block
}

function blockPart(block: Block | null): Partial<ContentPart> | Block | null {
  switch (block?.type) {
    case 'error':
      return { type: 'text', text: block.data ?? block.text ?? 'The tool failed.' }
    case 'image':
      return block.base64data ? { type: 'image', mimeType: block.mimeType, data: block.base64data } : block
    case 'audio':
      return { type: 'file', mimeType: block.mimeType, data: block.data }
    case 'resource_link':
      return { type: 'text', text: jsonText(block) }
    case 'resource': {
      const { uri, text, blob, mimeType = 'application/octet-stream' } = block.resource ?? {}
      if (text !== undefined) return { type: 'text', text: uri ? `${uri}\n${text}` : text }
      return { type: mimeType.startsWith('image/') ? 'image' : 'file', mimeType, data: blob, name: uri }
    }
    default:
      return block
  }
}

/** JSON text for any value, including those that `JSON.stringify` refuses. */
function jsonText(value: unknown): string {
  const data = toJson(value)
  return typeof data === 'string' ? data : (JSON.stringify(data) ?? String(value))
}
