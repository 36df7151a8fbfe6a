import { toJson } from './to-json.js'

/** The text of anything that was thrown. Never throws itself. */
export function messageOf(thrown: unknown): string {
  const value = toJson(thrown) as { message?: unknown } | string | undefined
  if (typeof value === 'string') return value
  return typeof value?.message === 'string' && value.message
    ? value.message
    : (JSON.stringify(value) ?? 'unknown error')
}
