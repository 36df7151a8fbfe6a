import type { ContentPart } from '@callgate/core'
import { partText } from '@callgate/core/adapter'
import { isRecord } from '@callgate/core/internal'
import { parseObject } from '../wire/argument-text.js'
import type { Answer } from '../wire/wire-format.js'
import { toInput } from './responses-parts.js'

/** A blank picture, one pixel in size. A computer call takes nothing but a screenshot for its result. */
export const BLANK_SCREEN =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4//8/AAX+Av4N70a4AAAAAElFTkSuQmCC'

/** A call to one of OpenAI's own tools that the app runs, or its output. */
export interface BuiltInItem {
  type?: string
  id?: string
  call_id?: string
  action?: unknown
  actions?: unknown
  operation?: unknown
  arguments?: unknown
  environment?: { type?: string } | null
  execution?: string
  pending_safety_checks?: { id: string }[]
  acknowledged_safety_checks?: { id: string }[] | null
  status?: string
  output?: unknown
  tools?: unknown
}

const succeeded = ({ ended, isError }: Answer): boolean => !!ended && !isError

/** A result that is a list, or has one under `key`. */
function listOf(value: unknown, key: string): unknown[] | undefined {
  const list = isRecord(value) ? (value[key] ?? [value]) : value
  return Array.isArray(list) ? list : undefined
}

/** The list in what the model reads of a result. */
const listIn = ({ text }: Answer, key: string): unknown[] | undefined =>
  listOf(parseObject(`{"value":${text}}`)?.value, key)

interface CommandOutput {
  stdout: string
  stderr: string
  outcome: { type: 'exit' | 'timeout'; exit_code?: unknown }
}

function commandOutput(given: unknown): CommandOutput | undefined {
  if (!isRecord(given) || !('stdout' in given || 'stderr' in given)) return undefined
  const { stdout = '', stderr = '', exitCode, exit_code = exitCode ?? 0, outcome, ...more } = given
  if (typeof stdout !== 'string' || typeof stderr !== 'string' || Object.keys(more).length > 0)
    return undefined
  const { type = 'exit', exit_code: code = exit_code } = isRecord(outcome) ? outcome : {}
  if (type === 'timeout') return { stdout, stderr, outcome: { type } }
  return Number.isInteger(code) ? { stdout, stderr, outcome: { type: 'exit', exit_code: code } } : undefined
}

function commandOutputs(list: unknown[] | undefined): CommandOutput[] | undefined {
  const outputs = list?.map(commandOutput)
  return outputs?.length && outputs.every((output) => !!output) ? outputs : undefined
}

function shellOutput(answer: Answer): object {
  const output = commandOutputs(listIn(answer, 'output'))
  if (output) return { output }
  if (!succeeded(answer)) return { output: [commandOutput({ stderr: answer.text, exit_code: 1 })] }
  // Text that was cut, or that opens with a person's edit, no longer parses, but a failure is still one.
  const outcomes = commandOutputs(listOf(answer.ended?.result, 'output'))?.map(({ outcome }) => outcome)
  const outcome = outcomes?.find(({ exit_code }) => exit_code !== 0)
  return { output: [commandOutput({ stdout: answer.text, outcome })] }
}

function patchOutput(answer: Answer): object {
  const { status, output = '' } = parseObject(answer.text) ?? {}
  if ((status === 'completed' || status === 'failed') && typeof output === 'string') return { status, output }
  const { result } = answer.ended ?? {}
  const isApplied = succeeded(answer) && !(isRecord(result) && result.status === 'failed')
  return { status: isApplied ? 'completed' : 'failed', output: answer.text }
}

/** The last image of a result that OpenAI takes, with its URL. */
function screenshotIn({ parts }: Answer): [ContentPart, string] | undefined {
  for (const part of parts.toReversed()) {
    const input = toInput(part)
    if (input.type === 'input_image') return [part, input.image_url]
  }
  return undefined
}

function computerOutput(answer: Answer): object {
  const { pending_safety_checks } = answer.call.echo ?? {}
  const isAcknowledged = pending_safety_checks && answer.ended?.decision?.action === 'allow'
  return {
    output: { type: 'computer_screenshot', image_url: screenshotIn(answer)?.[1] ?? BLANK_SCREEN },
    ...(isAcknowledged ? { acknowledged_safety_checks: pending_safety_checks } : {}),
  }
}

function foundTools(answer: Answer): unknown[] | undefined {
  const tools = succeeded(answer) ? listIn(answer, 'tools') : undefined
  return tools?.every((tool) => isRecord(tool) && typeof tool.type === 'string') ? tools : undefined
}

/** By the type of their call, each with what its output holds. */
const OUTPUTS = new Map<string | undefined, (answer: Answer) => object>([
  ['apply_patch_call', patchOutput],
  ['local_shell_call', ({ text }) => ({ output: text })],
  ['shell_call', shellOutput],
  ['computer_call', computerOutput],
  ['tool_search_call', (answer) => ({ execution: 'client', tools: foundTools(answer) ?? [] })],
])

/** The type of the item that answers a call of this type. */
export const outputTypeOf = (type: string): string =>
  type === 'tool_search_call' ? 'tool_search_output' : `${type}_output`

const OUTPUT_TYPES = new Set<string | undefined>([...OUTPUTS.keys()].map((type) => outputTypeOf(type!)))

const isHostedSearch = ({ type, execution }: BuiltInItem): boolean =>
  !!type?.startsWith('tool_search') && execution !== 'client'

/** Whether an item is a call to one of those tools. */
export const isBuiltInCall = (item: BuiltInItem): boolean => OUTPUTS.has(item.type) && !isHostedSearch(item)

/** Whether an item is the output of one of those tools. */
export const isBuiltInOutput = (item: BuiltInItem): boolean =>
  OUTPUT_TYPES.has(item.type) && !isHostedSearch(item)

/** Whether a shell call runs in a container of OpenAI's, and so never here. */
export const isHostedShell = ({ type, environment }: BuiltInItem): boolean =>
  type === 'shell_call' && !!environment && environment.type !== 'local'

/** The gate's name for the tool of a call. */
export const builtInName = (type: string): string => type.replace(/_call$/, '')

/** A call's arguments. A computer's safety checks are among them, so that the person sees what they acknowledge. */
export function builtInArgs(item: BuiltInItem): unknown {
  const { action, actions, operation, pending_safety_checks } = item
  const args = actions ? { ...(action as object), actions } : (action ?? operation ?? item.arguments)
  return pending_safety_checks?.length ? { ...(args as object), pending_safety_checks } : args
}

/** What the output of a call holds, if the call is to one of those tools. */
export const builtInOutput = (answer: Answer): object | undefined => OUTPUTS.get(answer.call.type)?.(answer)

/** The words of a result whose output has no place for them. */
export function leftOverText(answer: Answer): string | undefined {
  if (answer.call.type === 'tool_search_call') return foundTools(answer) ? undefined : answer.text
  if (answer.call.type !== 'computer_call') return undefined
  const [screenshot] = screenshotIn(answer) ?? []
  if (!screenshot) return `No screenshot was taken: ${answer.text}`
  return answer.parts.flatMap((part) => (part === screenshot ? [] : partText(part))).join('\n')
}
