import type { Decision } from '@callgate/core'
import { denialError } from '@callgate/core/adapter'
import { isRecord } from '@callgate/core/internal'
import { ENDING_TEXTS } from '../endings.js'
import type { ToolNotes } from '../notes.js'

/** Why the route did not run a call: a sentence for the model, and a code that `describeCalls` gives the page. */
export class Refusal extends Error {
  readonly code: Pick<ToolNotes, 'decision' | 'ending'>

  constructor(why: Decision | keyof typeof ENDING_TEXTS) {
    super(typeof why === 'string' ? ENDING_TEXTS[why] : denialError(why).message)
    this.code = typeof why === 'string' ? { ending: why } : { decision: why }
  }
}

/** The refusal that an error is, or that the SDK has wrapped in it. */
export function refusalIn(error: unknown, depth = 4): Refusal | undefined {
  if (error instanceof Refusal) return error
  return error instanceof Error && depth > 0 ? refusalIn(error.cause, depth - 1) : undefined
}

/** A schema's complaints about an input, a line each. The SDK's own message holds them as JSON. */
export function problemIn(error: unknown, depth = 4): string | undefined {
  const issues: unknown = isRecord(error) && 'issues' in error ? error.issues : error
  if (!Array.isArray(issues))
    return error instanceof Error && depth > 0 ? problemIn(error.cause, depth - 1) : undefined
  const line = ({ path = [], message }: { path?: unknown[]; message?: string }): string =>
    [path.map((step) => String(isRecord(step) ? step.key : step)).join('.'), message]
      .filter(Boolean)
      .join(': ')
  return issues.filter(isRecord).map(line).join('\n') || undefined
}
