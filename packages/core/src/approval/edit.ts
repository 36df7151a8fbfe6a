import { parseArguments } from '../calls/arguments.js'
import type { Call, CallError } from '../calls/call.js'
import type { Limits } from '../calls/limits.js'
import { isSameJson } from '../json/same-json.js'
import { inspect, type Inspected } from '../tools/inspect.js'
import type { Tool } from '../tools/tool.js'
import { isRecord } from '../values/records.js'

/** A field that the edit left as it was shown, but that validation would transform a second time. */
function transformedTwice(shown: unknown, edit: unknown, validated: unknown): string | undefined {
  if (!isRecord(shown) || !isRecord(edit) || !isRecord(validated)) return undefined
  return Object.keys(edit).find(
    (name) => isSameJson(edit[name], shown[name]) && !isSameJson(validated[name], shown[name]),
  )
}

/** Validates a person's edit. Undefined means that it changes nothing. */
export async function checkEdit(
  tool: Tool<never> | undefined,
  call: Call,
  args: unknown,
  limits: Limits,
): Promise<Inspected | { error: CallError } | undefined> {
  if (
    args === call.argsText ||
    args === call.sourceText ||
    (typeof args !== 'string' && isSameJson(args, call.args))
  )
    return undefined
  const parsed = parseArguments(args, limits)
  if (parsed.error) return parsed
  const inspected = await inspect(tool, parsed, call.remote)
  if (inspected.error) return inspected
  const field = transformedTwice(call.args, parsed.args, inspected.shown.args)
  if (field !== undefined) {
    const message = `Validation would change "${field}" a second time. Start the edit from the call's sourceText.`
    return { error: { code: 'invalid-arguments', message } }
  }
  return inspected.shown.argsText === call.argsText ? undefined : inspected
}
