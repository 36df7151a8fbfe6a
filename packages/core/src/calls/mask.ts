import { membersOf, objectText } from '../json/members.js'
import { isRecord, own } from '../values/records.js'
import type { Call, CallError, CallFields } from './call.js'

/** What stands for a sensitive value. */
export const MASK = '••••••••'

/** A shorter value is too likely to turn up in a result by chance. */
const MIN_ECHO_LENGTH = 6

/** The fields of a call that may repeat one of its arguments. */
const ECHOES =
  'title label summary fields choices touches note askReason preview draftPreview draft prompt progress output result error decision delivery'

/** The members that hold our own codes. */
const CODE_NAME = /^(code|action|by|scope|effect|type|id|status)$/

type Arguments = Pick<CallFields, 'fields' | 'args' | 'argsText'>
type Versions = Pick<CallFields, 'fields' | 'args' | 'sourceText' | 'formerSecrets'>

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

/** Each sensitive value that a call has or has had, and that is long enough to look for. */
export function secretsOf(call: Versions): string[] {
  const names = sensitiveNames(call)
  const versions = names.length ? [call.args, JSON.parse(call.sourceText ?? '{}')].filter(isRecord) : []
  const held = versions.flatMap((args) => names.flatMap((name) => leavesOf(own(args, name) ?? null)))
  return [...new Set([...held, ...(call.formerSecrets ?? [])])].filter(
    (secret) => secret.length >= MIN_ECHO_LENGTH,
  )
}

/**
 * Makes the function that masks a call's sensitive values wherever some JSON data repeats them. Our own names and
 * codes are spared, since a secret such as "denied" must not garble them. `isForeign` says that the data has none.
 */
export function echoMasker(call: Versions): <T>(data: T, isForeign?: boolean) => T {
  const known = secretsOf(call)
  const inPlainView = known.length ? leavesOf(maskValue(call.args, sensitiveNames(call))) : []
  // Otherwise a model could hide any part of a preview, by also sending it as the secret.
  const secrets = known
    .filter((secret) => !inPlainView.some((text) => text.includes(secret)))
    .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)])
    .sort((a, b) => b.length - a.length)

  function mask(value: unknown, isForeign?: boolean): unknown {
    if (typeof value === 'string')
      return secrets.reduce((text, secret) => text.replaceAll(secret, MASK), value)
    if (Array.isArray(value)) return value.map((item) => mask(item, isForeign))
    if (!isRecord(value)) return secrets.includes(String(value)) ? MASK : value
    const members = new Map<unknown, unknown>()
    for (const [name, item] of Object.entries(value)) {
      const shown = isForeign ? mask(name) : name
      const isCode = !isForeign && CODE_NAME.test(name) && /^[a-z-]*$/.test(String(item))
      // Two secrets have one mask, and neither member may be lost.
      members.set(
        members.has(shown) ? `${shown} ${members.size}` : shown,
        isCode ? item : mask(item, isForeign),
      )
    }
    return Object.fromEntries(members)
  }
  return <T>(data: T, isForeign?: boolean) => (secrets.length ? (mask(data, isForeign) as T) : data)
}

/** A call as people and logs may see it. One with no sensitive argument is returned as it is. */
export function maskCall<T extends Call>(call: T): T {
  const names = sensitiveNames(call)
  if (!names.length) return call
  // Reading all of a growing text at each frame would be quadratic.
  const shown =
    call.status === 'streaming' ? { args: maskValue(call.args, names), argsText: '' } : maskArguments(call)
  const masked: Record<string, unknown> = { ...call, ...shown }
  delete masked.formerSecrets
  if (call.sourceText) masked.sourceText = maskText(call.sourceText, names) ?? shown.argsText
  const maskEchoes = call.status === 'streaming' ? undefined : echoMasker(call)
  for (const name of ECHOES.split(' '))
    if (maskEchoes && name in masked) masked[name] = maskEchoes(masked[name], name === 'result')
  // The parser quotes the text before a fault, which may be any part of a secret.
  const error = masked.error as CallError | undefined
  if (error?.code === 'invalid-arguments')
    masked.error = { ...error, message: error.message.replace(/ near .*(?=\. Correct)/s, '') }
  return masked as T
}
