import type { CallError, CallFields } from '../calls/call.js'
import type { Words } from '../calls/words.js'
import type { Issue } from '../json/issue.js'
import { isSameJson } from '../json/same-json.js'
import { compact } from '../values/compact.js'
import { messageOf } from '../values/message-of.js'
import { isRecord } from '../values/records.js'
import { toJson } from '../values/to-json.js'
import type { Tool, Validation } from './tool.js'
import { wordsOf } from './words.js'

/** Arguments as a tool accepts them: what to show, and the value to hand it. */
export interface Inspected {
  shown: Pick<CallFields, 'argsText' | 'args' | 'sourceText'> & Words
  validated?: unknown
  error?: undefined
}

/** Why a tool does not accept some arguments. */
export interface Rejected {
  error: CallError
  issues?: Issue[]
}

/** What the model reads about a call to a tool that is not registered. */
export const unknownTool = (name: string): CallError => ({
  code: 'unknown-tool',
  message: `Unknown tool "${name}". Call one of the tools that you were given.`,
})

/**
 * Runs a tool's `validate`, and has it put the outcome into words. With `verbatim` the call runs elsewhere, so a
 * value that `validate` returns is ignored, and the backend's words stand where the tool has none.
 */
export async function inspect(
  tool: Tool<never> | undefined,
  { argsText, args, label, title, summary, fields }: Pick<CallFields, 'argsText' | 'args'> & Words,
  verbatim?: boolean,
): Promise<Inspected | Rejected> {
  let outcome: Validation | undefined
  let validated: unknown
  let sourceText: string | undefined
  try {
    const declared = (tool?.parameters as { type?: unknown } | undefined)?.type
    if (declared === 'object' && !isRecord(args)) throw new TypeError('they must be a JSON object.')
    // The tool gets its own copy, so nothing that it does can change what is shown.
    outcome = tool?.validate ? await tool.validate(JSON.parse(argsText), argsText) : {}
    if (outcome.error !== undefined) throw outcome.error
    if (!verbatim) validated = outcome.value
  } catch (thrown) {
    const error: CallError = { code: 'invalid-arguments', message: `Invalid arguments: ${messageOf(thrown)}` }
    return { error, issues: outcome?.error === undefined ? undefined : outcome.issues }
  }
  const json = toJson(validated)
  if (json !== undefined && !isSameJson(json, args)) {
    sourceText = argsText
    args = json
    argsText = JSON.stringify(json)
  }
  const words = wordsOf(tool, { argsText, args, fields: verbatim ? fields : undefined })
  return {
    shown: {
      argsText,
      args,
      sourceText,
      ...(verbatim ? { label, title, summary, fields, ...compact(words) } : words),
    },
    validated,
  }
}
