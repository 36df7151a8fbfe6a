import type { CallError, CallFields } from '../calls/call.js'
import { isSameJson } from '../json/same-json.js'
import { messageOf } from '../values/message-of.js'
import { isRecord } from '../values/records.js'
import { toJson } from '../values/to-json.js'
import { labelOf } from './hooks.js'
import type { Tool } from './tool.js'

/** Arguments as a tool accepts them: what to show, and the value to hand it. */
export interface Inspected {
  shown: Pick<CallFields, 'argsText' | 'args' | 'sourceText' | 'label'>
  validated?: unknown
  error?: undefined
}

/** Runs a tool's `validate`. With `verbatim`, a value that it returns is ignored, as the call runs elsewhere. */
export async function inspect(
  tool: Tool<never> | undefined,
  { argsText, args, label }: Pick<CallFields, 'argsText' | 'args' | 'label'>,
  verbatim?: boolean,
): Promise<Inspected | { error: CallError }> {
  let validated: unknown
  let sourceText: string | undefined
  try {
    const declared = (tool?.parameters as { type?: unknown } | undefined)?.type
    if (declared === 'object' && !isRecord(args)) throw new TypeError('they must be a JSON object.')
    // The tool gets its own copy, so nothing that it does can change what is shown.
    const outcome = tool?.validate ? await tool.validate(JSON.parse(argsText), argsText) : {}
    if (outcome.error !== undefined) throw outcome.error
    if (!verbatim) validated = outcome.value
  } catch (thrown) {
    return { error: { code: 'invalid-arguments', message: `Invalid arguments: ${messageOf(thrown)}` } }
  }
  const json = toJson(validated)
  if (json !== undefined && !isSameJson(json, args)) {
    sourceText = argsText
    args = json
    argsText = JSON.stringify(json)
  }
  return {
    shown: { argsText, args, sourceText, label: labelOf(tool, argsText) ?? (verbatim ? label : undefined) },
    validated,
  }
}
