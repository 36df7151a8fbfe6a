import type { CallFields } from '../calls/call.js'
import { maskArguments } from '../calls/mask.js'
import { mergeFields, type CallField, type ShortLabel, type Words } from '../calls/words.js'
import { parseUnrounded } from '../json/exact-number.js'
import { compact } from '../values/compact.js'
import { isRecord, own } from '../values/records.js'
import type { Tool } from './tool.js'

/** The parts of a tool that put its calls into words. */
export type Describing = Pick<Tool, 'title' | 'describe' | 'fields' | 'parameters' | 'getArgumentsShortLabel'>

type Arguments = Pick<CallFields, 'argsText' | 'args' | 'fields'>

/** A hook that describes never changes a decision, so one that throws or makes no sense has said nothing. */
function said<T>(hook: () => T): T | undefined {
  try {
    const words = hook()
    // An async hook must not leave an unhandled rejection.
    if (words instanceof Promise) words.catch(() => {})
    return words
  } catch {
    return undefined
  }
}

const asText = (value: unknown): string | undefined => (typeof value === 'string' && value) || undefined

/** What a tool says of its arguments before it has any. A schema's own titles are the fallback for labels. */
export function fieldsOf(tool: Describing | undefined): Words['fields'] {
  const properties = (tool?.parameters as { properties?: Record<string, { title?: unknown }> })?.properties
  const entries = Object.keys({ ...properties, ...tool?.fields }).flatMap((name): [string, CallField][] => {
    const {
      label = own(properties, name)?.title,
      multiline,
      editable,
      sensitive,
    } = own(tool?.fields, name) ?? {}
    const field = compact({ label: asText(label), multiline, editable, sensitive })
    return Object.keys(field).length ? [[name, field]] : []
  })
  return entries.length ? Object.fromEntries(entries) : undefined
}

/** Asks a tool for its label, with sensitive values masked. The text may be half streamed. */
export function labelOf(tool: Describing | undefined, call: Arguments): ShortLabel | undefined {
  const { label, hasMore } = said(() => tool?.getArgumentsShortLabel?.(maskArguments(call).argsText)) ?? {}
  return typeof label === 'string' ? { label, hasMore: !!hasMore } : undefined
}

/** A tool's words for some whole arguments. Each hook gets a copy of its own, with sensitive values masked. */
export function wordsOf(tool: Describing | undefined, given: Arguments): Words {
  const fields = new Map(Object.entries(mergeFields(given.fields, fieldsOf(tool)) ?? {}))
  const call = { ...given, fields: Object.fromEntries(fields) }
  const copy = (): Record<string, unknown> =>
    parseUnrounded(maskArguments(call).argsText) as Record<string, unknown>
  for (const [name, hooks] of Object.entries(tool?.fields ?? {})) {
    if (!hooks?.format || hooks.sensitive) continue
    const isGiven = isRecord(call.args) && Object.hasOwn(call.args, name)
    const text = isGiven && said(() => hooks.format!(copy()[name], copy()))
    fields.set(name, compact({ ...fields.get(name), text: asText(text) }))
  }
  return {
    title: asText(tool?.title),
    summary: asText(said(() => tool?.describe?.(copy()))),
    fields: fields.size ? Object.fromEntries(fields) : undefined,
    label: labelOf(tool, call),
  }
}
