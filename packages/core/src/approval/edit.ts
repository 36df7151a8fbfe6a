import { parseArguments } from '../calls/arguments.js'
import type { Call } from '../calls/call.js'
import type { Limits } from '../calls/limits.js'
import { MASK, sensitiveNames } from '../calls/mask.js'
import { withoutOldWords } from '../calls/words.js'
import { membersOf, objectText } from '../json/members.js'
import type { Issue } from '../json/issue.js'
import { isSameJson } from '../json/same-json.js'
import { isSameJsonText } from '../json/same-text.js'
import { inspect, type Inspected, type Rejected } from '../tools/inspect.js'
import type { Tool } from '../tools/tool.js'
import { isRecord, own } from '../values/records.js'

type Path = Issue['path']
type Schema = { properties?: Record<string, Schema>; items?: Schema } | undefined

const rejected = (issues: Issue[]): Rejected => ({
  error: { code: 'invalid-arguments', message: issues.map(({ message }) => message).join(' ') },
  issues,
})

/** An edit with the sensitive values that it masks or leaves out put back. */
function withSecrets(call: Call, text: string): string {
  const names = sensitiveNames(call)
  if (!names.length || !/^\s*\{/.test(text)) return text
  const members = new Map(membersOf(text))
  const before = new Map(membersOf(call.sourceText ?? call.argsText))
  for (const name of names) {
    if (members.has(name) && JSON.parse(members.get(name)!) !== MASK) continue
    if (before.has(name)) members.set(name, before.get(name)!)
    else members.delete(name)
  }
  return objectText([...members])
}

/** The arguments that may not be edited, and that the edit has neither as the model sent them nor as they were shown. */
function readonlyIssues({ fields = {}, argsText, sourceText = argsText }: Call, text: string): Issue[] {
  const [edit, ...before] = [text, argsText, sourceText].map((version) => new Map(membersOf(version)))
  const isSame = (a?: string, b?: string): boolean => (a && b ? isSameJsonText(a, b) : a === b)
  return Object.keys(fields)
    .filter(
      (name) =>
        fields[name]!.editable === false && !before.some((old) => isSame(old.get(name), edit!.get(name))),
    )
    .map((name) => ({ path: [name], code: 'readonly', message: `"${name}" cannot be edited.` }))
}

/** The keys that an edit adds, that the schema does not name, and that validation then leaves out. */
function droppedPaths(edit: unknown, source: unknown, kept: unknown, schema: Schema): Path[] {
  if (typeof edit !== 'object' || !edit || typeof kept !== 'object' || !kept) return []
  const at = (holder: unknown, key: string): unknown => own(Object(holder) as Record<string, unknown>, key)
  return Object.entries(edit).flatMap(([key, value]): Path[] => {
    const [step, inner] = Array.isArray(edit)
      ? [Number(key), schema?.items]
      : [key, own(schema?.properties, key)]
    if (at(kept, key) !== undefined)
      return droppedPaths(value, at(source, key), at(kept, key), inner).map((path) => [step, ...path])
    return Array.isArray(edit) || inner || at(source, key) !== undefined ? [] : [[step]]
  })
}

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
  edit: unknown,
  limits: Limits,
): Promise<Inspected | Rejected | undefined> {
  if (typeof edit !== 'string' && isSameJson(edit, call.args)) return undefined
  const given = parseArguments(edit, limits)
  if (given.error) return given
  const { sourceText = call.argsText } = call
  const argsText = withSecrets(call, given.argsText)
  if (isSameJsonText(argsText, call.argsText) || isSameJsonText(argsText, sourceText)) return undefined
  const readonly = readonlyIssues(call, argsText)
  if (readonly.length) return rejected(readonly)

  const args: unknown = JSON.parse(argsText)
  const { fields } = withoutOldWords(call)
  const inspected = await inspect(tool, { argsText, args, title: call.title, fields }, call.remote)
  if (inspected.error) return inspected
  const { shown } = inspected
  const dropped = droppedPaths(args, JSON.parse(sourceText), shown.args, tool?.parameters)
  if (dropped.length)
    return rejected(
      dropped.map((path) => ({
        path,
        code: 'dropped',
        message: `The tool has no use for "${path.join('.')}", and would drop it.`,
      })),
    )
  const twice = transformedTwice(call.args, args, shown.args)
  if (twice !== undefined)
    return rejected([
      {
        path: [twice],
        message: `Validation would change "${twice}" a second time. Start the edit from the call's sourceText.`,
      },
    ])
  return shown.argsText === call.argsText ? undefined : inspected
}
