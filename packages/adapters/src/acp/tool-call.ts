import type { Preview } from '@callgate/core'
import { resultOutput } from '@callgate/core/adapter'
import { isRecord } from '@callgate/core/internal'
import type { CallStart } from '@callgate/core/link'

/** An item of a tool call's content: a block, a diff or a terminal. */
export interface ToolContent {
  type: string
  content?: { type: string }
  path?: string
  oldText?: string | null
  newText?: string
  terminalId?: string
}

/** An ACP tool call, or an update to one. */
export interface ToolCall {
  toolCallId: string
  title?: string | null
  name?: string | null
  kind?: string | null
  status?: string | null
  content?: ToolContent[] | null
  locations?: { path: string }[] | null
  rawInput?: unknown
  rawOutput?: unknown
  _meta?: Record<string, unknown> | null
}

type Diffs = Extract<Preview, { diffs: unknown }>['diffs']

const KINDS = new Map([
  ['execute', 'shell'],
  ['read', 'read'],
  ['search', 'search'],
  ['edit', 'write'],
  ['delete', 'delete'],
  ['move', 'move'],
  ['fetch', 'url'],
])

/** A call after an update. A field that is null or absent keeps its value. */
export const updated = (call: ToolCall | undefined, update: ToolCall): ToolCall => ({
  ...call,
  ...Object.fromEntries(Object.entries(update).filter(([, value]) => value != null)),
  toolCallId: update.toolCallId,
})

/** The changes to files that the agent says a call makes. */
export const diffsOf = ({ content }: ToolCall): Diffs =>
  (content ?? []).flatMap(({ type, path = '', oldText = null, newText = '' }) =>
    type === 'diff' ? { path, before: oldText, after: newText } : [],
  )

/** The text and images in a call's content. */
export const blocksOf = ({ content }: ToolCall): { type: string }[] =>
  (content ?? []).flatMap((item) => (item.type === 'content' && item.content) || [])

/** Blocks as text. */
export const textOf = (content: object[]): string => (content.length ? resultOutput({ content }).text : '')

const pathsOf = (call: ToolCall): string[] => [
  ...new Set([...(call.locations ?? []), ...diffsOf(call)].map(({ path }) => path)),
]

/** The card's arguments. An agent need not send them, and then the card shows what it did send. */
export function argumentsOf(call: ToolCall): object {
  if (isRecord(call.rawInput)) return call.rawInput
  const [paths, [diff, ...more]] = [pathsOf(call), diffsOf(call)]
  if (call.rawInput !== undefined) return { input: call.rawInput }
  if (diff && !more.length) return { path: diff.path, oldText: diff.before ?? '', newText: diff.after }
  return paths.length ? { paths } : {}
}

/** What the gate knows a call by. */
export function startOf(call: ToolCall, agent: string): CallStart {
  const name = call.name || call.kind || 'other'
  const kind = KINDS.get(call.kind ?? '')
  return { id: call.toolCallId, name, kind, toolId: `${agent}:${name}`, providerName: agent, stoppable: true }
}

/** Whether the arguments say all that the call does, so that rules can judge it and a grant can cover it. */
export function isJudgeable(call: ToolCall): boolean {
  const { rawInput, name, kind } = call
  // Nameless calls of any other kind would all be one tool.
  if (!isRecord(rawInput) || !(name || KINDS.has(kind ?? ''))) return false
  if (kind === 'execute') return typeof rawInput.command === 'string'
  const named = Object.values(rawInput).flat()
  const isNamed = (path: string): boolean =>
    named.some((value) => typeof value === 'string' && (path === value || path.endsWith(`/${value}`)))
  return pathsOf(call).every(isNamed)
}
