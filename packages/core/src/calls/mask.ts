import { membersOf, objectText } from '../json/members.js'
import { isRecord } from '../values/records.js'
import type { Call, CallError, CallFields } from './call.js'

/** What stands for a sensitive value. */
export const MASK = '••••••••'

/** A shorter value is too likely to turn up in a result by chance. */
const MIN_ECHO_LENGTH = 6

/** The fields of a call that may repeat one of its arguments. */
const ECHOES =
  'title label summary fields choices touches note askReason preview draftPreview draft prompt progress output result error decision'

type Arguments = Pick<CallFields, 'fields' | 'args' | 'argsText'>

/** The names of a call's sensitive arguments. */
export const sensitiveNames = ({ fields }: Pick<CallFields, 'fields'>): string[] =>
  fields ? Object.keys(fields).filter((name) => fields[name]?.sensitive) : []

const leavesOf = (value: unknown): string[] =>
  typeof value === 'object' ? Object.values(value ?? {}).flatMap(leavesOf) : [String(value)]

const maskValue = (args: unknown, names: string[]): unknown =>
  isRecord(args)
    ? {
        ...args,
        ...Object.fromEntries(names.flatMap((name) => (Object.hasOwn(args, name) ? [[name, MASK]] : []))),
      }
    : args && MASK

/** Whole argument text with the named members masked. Undefined when it is not a JSON object. */
export function maskText(text: string, names: string[]): string | undefined {
  try {
    if (!isRecord(JSON.parse(text))) return undefined
    return objectText(
      membersOf(text).map(([name, value]) => [name, names.includes(name) ? `"${MASK}"` : value]),
    )
  } catch {
    return undefined
  }
}

/** A call's arguments with the sensitive ones masked. Text that is not whole is written anew from the value. */
export function maskArguments(call: Arguments): Pick<Arguments, 'args' | 'argsText'> {
  const names = sensitiveNames(call)
  if (!names.length) return { args: call.args, argsText: call.argsText }
  const args = maskValue(call.args, names)
  return { args, argsText: maskText(call.argsText, names) ?? JSON.stringify(args) ?? '' }
}

/** Makes the function that masks a call's sensitive values wherever some JSON data repeats them. */
export function echoMasker(call: Pick<CallFields, 'fields' | 'args' | 'sourceText'>): <T>(data: T) => T {
  const names = sensitiveNames(call)
  const versions = names.length ? [call.args, JSON.parse(call.sourceText ?? '{}')].filter(isRecord) : []
  const inPlainView = leavesOf(versions[0] && maskValue(versions[0], names))
  // Otherwise a model could hide any part of a preview, by also sending it as the secret.
  const secrets = versions
    .flatMap((args) => names.flatMap((name) => (Object.hasOwn(args, name) ? leavesOf(args[name]) : [])))
    .filter(
      (secret) => secret.length >= MIN_ECHO_LENGTH && !inPlainView.some((text) => text.includes(secret)),
    )
    .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)])
    .sort((a, b) => b.length - a.length)

  function mask(value: unknown, name?: string): unknown {
    // These hold our own codes, which a secret such as "denied" must not garble.
    if (/^(code|action|by|scope|effect|type|id)$/.test(name ?? '') && /^[a-z-]*$/.test(String(value)))
      return value
    if (typeof value === 'string')
      return secrets.reduce((text, secret) => text.replaceAll(secret, MASK), value)
    if (Array.isArray(value)) return value.map((item) => mask(item))
    if (!isRecord(value)) return secrets.includes(String(value)) ? MASK : value
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mask(item, key)]))
  }
  return <T>(data: T) => (secrets.length ? (mask(data) as T) : data)
}

/** A call as people and logs may see it. One with no sensitive argument is returned as it is. */
export function maskCall<T extends Call>(call: T): T {
  const names = sensitiveNames(call)
  if (!names.length) return call
  // Reading all of a growing text at each frame would be quadratic.
  const shown =
    call.status === 'streaming' ? { args: maskValue(call.args, names), argsText: '' } : maskArguments(call)
  const masked: Record<string, unknown> = { ...call, ...shown }
  if (call.sourceText) masked.sourceText = maskText(call.sourceText, names) ?? shown.argsText
  const maskEchoes = call.status === 'streaming' ? undefined : echoMasker(call)
  for (const name of ECHOES.split(' '))
    if (maskEchoes && name in masked) masked[name] = maskEchoes(masked[name])
  // The parser quotes the text before a fault, which may be any part of a secret.
  const error = masked.error as CallError | undefined
  if (error?.code === 'invalid-arguments')
    masked.error = { ...error, message: error.message.replace(/ near .*(?=\. Correct)/s, '') }
  return masked as T
}
