import type { Tool } from '@callgate/core'
import {
  autoActionOf,
  decide,
  fieldsOf,
  isRecord,
  own,
  previewOf,
  suggest,
  wordsOf,
  type Policy,
  type Subject,
  type Verdict,
} from '@callgate/core/internal'
import { asSchema, type Tool as SdkTool } from 'ai'
import type { CallNotes } from '../notes.js'
import { inputText } from '../tool-part.js'

/** One tool under one request's policy. */
export interface Judge {
  /** Puts a call to the policy now. */
  verdict(input: unknown): Verdict
  /** The first verdict on this input, so that the SDK and the page hear the same one. */
  firstVerdict(input: unknown): Verdict
  /** The tool's words for a call. */
  words(input: unknown): CallNotes
  /** Words for an input that failed validation, which the tool's hooks cannot be given. */
  wordsForInvalid(input: unknown): CallNotes | undefined
  /** The tool's words, with the verdict and the grants to offer. */
  notes(input: unknown): CallNotes
  /** What the call would do, if a person may be asked about it. */
  preview(input: unknown, toolCallId: string): Promise<CallNotes['preview']>
}

const LABEL_LENGTH = 200
const NEEDS_SEVERAL = 'It needs several people to allow it, and this app cannot tell people apart.'
const CANNOT_ASK = 'It needs a person, and the AI SDK cannot pause this tool to ask.'

/** Whether a tool accepts no standing allow. */
export const isOnceOnly = ({ scopes }: Pick<Tool, 'scopes'>): boolean =>
  !!scopes?.every((scope) => scope === 'once')

/** The person's choices without their allows. */
function withoutAllows(choices: Policy['choices'], name: string): Policy['choices'] {
  const kept = <Mode>(mode: Mode): Mode | undefined => (mode === 'always-allow' ? undefined : mode)
  const mode = kept(own(choices?.modes, name))
  const rules = choices?.rules?.filter((rule) => rule.action !== 'allow')
  return { defaultMode: kept(choices?.defaultMode), modes: mode ? { [name]: mode } : {}, rules }
}

/** A tool's JSON Schema. One that cannot be read at once declares no argument, so that no `cwd` is trusted. */
function parametersOf(tool: object): object {
  try {
    const schema = asSchema((tool as SdkTool).inputSchema).jsonSchema
    if (!('then' in schema)) return schema
    // The SDK reports a schema that fails.
    Promise.resolve(schema).catch(() => {})
  } catch {
    // As above.
  }
  return { properties: {} }
}

/** How the SDK treats a tool. */
export interface Handling {
  /** It cannot be paused, and only lists other tools. So it runs unless the settings single it out. */
  neverAsks?: boolean
  /** It has a `needsApproval` of its own. */
  mayAskItself?: boolean
}

/** Makes the judge for a tool. */
export function createJudge(tool: Tool, given: Policy, { neverAsks, mayAskItself }: Handling = {}): Judge {
  const policy = isOnceOnly(tool) ? { ...given, choices: withoutAllows(given.choices, tool.name) } : given
  const firstVerdicts = new WeakMap<object, Verdict>()
  const report = (cause: unknown): void => console.error(`A hook of the tool "${tool.name}" failed.`, cause)
  // Rules judge what the person sees, which is the input as JSON.
  const subjectOf = (argsText: string): Subject => ({
    toolId: tool.name,
    name: tool.name,
    kind: tool.kind,
    scopeLimit: tool.scopes,
    sensitive: Object.keys(tool.fields ?? {}).filter((name) => tool.fields![name]?.sensitive),
    guarded: !!tool.confirmAlwaysAllow,
    parameters: policy.workspace && parametersOf(tool),
    args: JSON.parse(argsText),
  })

  function verdict(input: unknown): Verdict {
    const argsText = inputText(input)
    const subject = { ...subjectOf(argsText), auto: autoActionOf(tool, argsText, report) }
    // In a page, a choice overrides a `defaultMode` of `disabled`. Here choices come from outside, and may not.
    const routes = decide(subject, { ...policy, choices: undefined })
    const found = routes.action === 'deny' ? routes : decide(subject, policy)
    if (found.action !== 'ask') return found
    if ((found.approvers ?? 1) > 1) return { action: 'deny', by: 'tool', reason: NEEDS_SEVERAL }
    if (!neverAsks) return found
    const isSingledOut =
      found.needsHuman || [policy, policy.choices].some((one) => own(one?.modes, tool.name))
    return isSingledOut ? { action: 'deny', by: 'tool', reason: CANNOT_ASK } : { action: 'allow', by: 'tool' }
  }

  function firstVerdict(input: unknown): Verdict {
    if (typeof input !== 'object' || input === null) return verdict(input)
    if (!firstVerdicts.has(input)) firstVerdicts.set(input, verdict(input))
    return firstVerdicts.get(input)!
  }

  const callOf = (input: unknown) => {
    const argsText = inputText(input)
    return { argsText, args: JSON.parse(argsText) as unknown, fields: fieldsOf(tool) }
  }

  function words(input: unknown): CallNotes {
    const { label, summary, fields } = wordsOf(tool, callOf(input))
    return { label, summary, fields }
  }

  function wordsForInvalid(input: unknown): CallNotes | undefined {
    if (!tool.describe || !isRecord(input)) return undefined
    const shown = Object.entries(input).flatMap(([name, value]) => {
      const field = own(tool.fields, name)
      return field?.sensitive || typeof value === 'object' ? [] : `${field?.label ?? name}: ${value}`
    })
    const label = shown.join(', ')
    const hasMore = shown.length < Object.keys(input).length || label.length > LABEL_LENGTH
    return { label: { label: label.slice(0, LABEL_LENGTH), hasMore } }
  }

  function notes(input: unknown): CallNotes {
    const found = firstVerdict(input)
    if (found.action !== 'ask') return { ...words(input), decision: found }
    if (found.needsHuman)
      return { ...words(input), needsHuman: true, askReason: found.reason, touches: found.touches }
    return {
      ...words(input),
      suggestions: suggestions(inputText(input)),
      uncovered: found.uncovered,
      touches: found.touches,
    }
  }

  function suggestions(argsText: string): CallNotes['suggestions'] {
    if (isOnceOnly(tool)) return []
    try {
      return tool.suggestRules?.(argsText) ?? suggest(subjectOf(argsText), policy)
    } catch (cause) {
      report(cause)
      return []
    }
  }

  async function preview(input: unknown, toolCallId: string): Promise<CallNotes['preview']> {
    const { action } = firstVerdict(input)
    if (action !== 'ask' && !(action === 'allow' && mayAskItself)) return undefined
    return previewOf(tool, callOf(input), {
      key: toolCallId,
      toolCallId,
      signal: new AbortController().signal,
    })
  }

  return { verdict, firstVerdict, words, wordsForInvalid, notes, preview }
}
