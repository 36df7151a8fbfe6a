import type { Call } from '@callgate/core'
import { languageOf } from '../long-text/use-paint.js'

/** The part of a call that says what its arguments mean. */
export type ToolHints = Pick<Call, 'name' | 'kind' | 'uncovered'>

const COMMAND_KEY = /^(shell_?)?(cmd|command(_?line)?|script)$/i
const SHELL_NAME = /shell|bash|terminal|exec|command|cmd|^run$/i

/** Whether a top-level string argument is a command line. */
export const isCommand = (key: string, { name, kind, uncovered }: ToolHints): boolean =>
  !!uncovered?.some((span) => span.argument === key) ||
  (COMMAND_KEY.test(key) && (kind ? kind === 'shell' : SHELL_NAME.test(name)))

const OLD_KEY = /^(?:old|original)([_-]?(?:str|string|text|content|contents|code|source))?$/i
/** These words mean other things too (`before` is often a date), so they count only in a file's edit. */
const LOOSE_PAIRS = [
  ['search', 'replace'],
  ['find', 'replace'],
  ['before', 'after'],
] as const
const EDIT_NAME = /edit|replace|patch|write/i

/** Which two of `names` hold an edit's text before and after, if any do. */
export function findEdit(
  names: string[],
  fields: Record<string, unknown>,
  tool: ToolHints,
): readonly [string, string] | undefined {
  const pairs: (readonly [string, string])[] = []
  for (const key of names) {
    const match = OLD_KEY.exec(key)
    if (!match) continue
    for (const word of ['new', 'New', 'modified', 'updated']) pairs.push([key, word + (match[1] ?? '')])
  }
  if (tool.kind === 'write' || EDIT_NAME.test(tool.name)) pairs.push(...LOOSE_PAIRS)
  return pairs.find((pair) => pair.every((key) => names.includes(key) && typeof fields[key] === 'string'))
}

/** Whether an argument is a unified diff, or a patch in the form that OpenAI's models write. */
export const isPatch = (key: string, text: string): boolean =>
  /patch|diff|^input$/i.test(key) && /^(@@|\*\*\* Begin Patch)/m.test(text.slice(0, 2000))

const PATH_KEY = /^(target_?|absolute_?)?(file|file_?name|(file_?)?path|uri)$/i

/** The language of the code in some arguments, going by a `language` or a file's path among them. */
export function findLanguage(args: unknown): string | undefined {
  const entries = Object.entries(args ?? {})
  const named = entries.find(([key, value]) => /^lang(uage)?$/i.test(key) && typeof value === 'string')
  return named?.[1] ?? languageOf(entries.find(([key]) => PATH_KEY.test(key))?.[1])
}

/** Whether an argument is an SQL statement. */
export const isSql = (key: string, text: string): boolean =>
  /sql|query|statement/i.test(key) &&
  /^\s*(select\s[^]*\sfrom|with\s+\w+\s+as|insert\s+into|update\s+\S+\s+set|delete\s+from|(create|alter|drop)\s+table)\s/i.test(
    text.slice(0, 500),
  )

/** A URL's host: where the text spells it, and what a browser would connect to. */
export interface HostSpan {
  start: number
  end: number
  host: string
  /** The text could be read as naming another host. */
  misleading: boolean
}

const AUTHORITY = /^(\s*(?:https?|wss?|ftp):[/\\]*([^/\\?#]*@)?)([^/\\?#]*)/i

/** Finds the host of a text that is one URL. */
export function findHost(text: string): HostSpan | undefined {
  const [, before = '', user, written = ''] = AUTHORITY.exec(text) ?? []
  if (!written) return
  try {
    const { host, hostname } = new URL(before + written)
    const plain = [host, hostname].includes(written.toLowerCase().replace(/:(80|443)$/, ''))
    return { start: before.length, end: before.length + written.length, host, misleading: !!user || !plain }
  } catch {
    return undefined
  }
}
