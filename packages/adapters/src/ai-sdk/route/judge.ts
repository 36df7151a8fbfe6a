import type { Tool } from '@callgate/core'
import {
  autoActionOf,
  decide,
  labelOf,
  suggest,
  type Policy,
  type Subject,
  type Verdict,
} from '@callgate/core/internal'
import type { CallNotes } from '../notes.js'
import { inputText } from '../tool-part.js'

/** One tool under one request's policy. */
export interface Judge {
  /** Puts a call to the policy now. */
  verdict(input: unknown): Verdict
  /** The first verdict on this input, so that the SDK and the page hear the same one. */
  firstVerdict(input: unknown): Verdict
  notes(input: unknown): CallNotes
}

/** Makes the judge for a tool. */
export function createJudge(tool: Tool, policy: Policy): Judge {
  const firstVerdicts = new WeakMap<object, Verdict>()
  const report = (cause: unknown): void => console.error(`A hook of the tool "${tool.name}" failed.`, cause)
  // Rules judge what the person sees, which is the input as JSON.
  const subjectOf = (argsText: string): Subject => ({
    toolId: tool.name,
    guarded: !!tool.confirmAlwaysAllow,
    args: JSON.parse(argsText),
  })

  function verdict(input: unknown): Verdict {
    const argsText = inputText(input)
    const subject = { ...subjectOf(argsText), auto: autoActionOf(tool, argsText, report) }
    // In a page, a choice overrides a `defaultMode` of `disabled`. Here choices come from outside, and may not.
    const own = decide(subject, { ...policy, choices: undefined })
    return own.action === 'deny' ? own : decide(subject, policy)
  }

  function firstVerdict(input: unknown): Verdict {
    if (typeof input !== 'object' || input === null) return verdict(input)
    if (!firstVerdicts.has(input)) firstVerdicts.set(input, verdict(input))
    return firstVerdicts.get(input)!
  }

  function notes(input: unknown): CallNotes {
    const argsText = inputText(input)
    const label = labelOf(tool, { argsText, args: JSON.parse(argsText) })
    const found = firstVerdict(input)
    if (found.action !== 'ask') return { label, decision: found }
    if (found.needsHuman) return { label, needsHuman: true }
    return { label, suggestions: suggestions(argsText), uncovered: found.uncovered }
  }

  function suggestions(argsText: string): CallNotes['suggestions'] {
    try {
      return tool.suggestRules?.(argsText) ?? suggest(subjectOf(argsText), policy)
    } catch (cause) {
      report(cause)
      return []
    }
  }

  return { verdict, firstVerdict, notes }
}
