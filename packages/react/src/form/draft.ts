import { ExactNumber, parseExact } from '@callgate/core/internal/json'
import { isContainer, printJson } from '../long-text/print-json.js'
import type { Path } from './props.js'

/**
 * What was typed in a number or JSON field, while it is not yet a value. A draft spells it `?number"1e"`.
 * That is not JSON, so a draft that holds one can never be taken for arguments.
 */
export class Unfinished extends ExactNumber {
  readonly field: 'number' | 'json'
  readonly typed: string

  constructor(field: 'number' | 'json', typed: string) {
    super(`?${field}${JSON.stringify(typed)}`)
    this.field = field
    this.typed = typed
  }
}

/** Whether a value is an object with keys. */
export const isObject = (value: unknown): value is Record<string, unknown> =>
  isContainer(value) && !Array.isArray(value)

/** A copy of a value with `change` applied to all that is neither a list nor an object. */
export function mapLeaves(value: unknown, change: (leaf: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, change))
  if (!isContainer(value)) return change(value)
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapLeaves(item, change)]))
}

// A pattern for a whole string would overflow the stack on a long one, so quotes are followed by hand.
const TOKENS = /\\.|\?(?:number|json)"|"|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?/g

/** Reads a draft. Every number stays as it was written. Undefined if it can't be read. */
export function readDraft(text: string): unknown {
  // Numbers and unfinished values pass through the parser as strings that begin with this.
  const tag = `${Math.random()}?`
  let inString = false
  const tagged = text.replace(TOKENS, (token) => {
    const wasInString = inString
    if (token.endsWith('"') && token[0] !== '\\') inString = !inString
    if (wasInString || token === '"' || token[0] === '\\') return token
    return inString ? `"${tag}${token.slice(1, -1)}?` : `"${tag}exact?${token}"`
  })
  try {
    const value = mapLeaves(parseExact(tagged), (leaf) => {
      if (typeof leaf !== 'string' || !leaf.startsWith(tag)) return leaf
      const field = leaf.slice(tag.length, leaf.indexOf('?', tag.length))
      const typed = leaf.slice(tag.length + field.length + 1)
      return field === 'exact' ? new ExactNumber(typed) : new Unfinished(field as 'number' | 'json', typed)
    })
    // A tag that is left was a number in the place of a key.
    return printJson(value).includes(tag) ? undefined : value
  } catch {
    return undefined
  }
}

/** A value as a person edits it in JSON: what is unfinished stands there as it was typed. */
export const printAsTyped = (value: unknown): string =>
  printJson(mapLeaves(value, (leaf) => (leaf instanceof Unfinished ? new ExactNumber(leaf.typed) : leaf)))

/** Whether two values are written the same. */
export const isWrittenAlike = (a: unknown, b: unknown): boolean =>
  a === undefined || b === undefined ? a === b : printJson(a) === printJson(b)

/** The part of a value that a path leads to. */
export const valueAt = (value: unknown, path: Path): unknown =>
  path.reduce((at, key) => (isContainer(at) && Object.hasOwn(at, key) ? at[key] : undefined), value)

/** A copy of `root` with another value at a path. Undefined removes the key or the item. */
export function withValue(root: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value
  const inner = withValue(valueAt(root, [key]), rest, value)
  if (typeof key === 'number') {
    const list = Array.isArray(root) ? [...root] : []
    list.splice(key, 1, ...(inner === undefined ? [] : [inner]))
    return list
  }
  const copy = { ...(isObject(root) && root), [key]: inner }
  if (inner === undefined) delete copy[key]
  return copy
}

const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[-+]?\d+)?$/i

/** The value of a number field. */
export const typedNumber = (typed: string): ExactNumber =>
  JSON_NUMBER.test(typed) ? new ExactNumber(typed) : new Unfinished('number', typed)

/** Respells what is a number to a person but not to JSON: `+5`, `.5`, `007`, Arabic digits. A comma stays wrong. */
export function tidyNumber(typed: string): ExactNumber {
  const latin = typed
    .normalize('NFKC')
    .replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`)
    .replace('٫', '.')
    .replace('−', '-')
  const [, sign, whole, fraction, exponent = ''] =
    /^([-+]?)(?=\.?\d)(\d*)(?:\.(\d*))?(e[-+]?\d+)?$/i.exec(latin.trim()) ?? []
  if (sign === undefined) return new Unfinished('number', typed)
  const digits = (whole!.replace(/^0+/, '') || '0') + (fraction ? `.${fraction}` : '')
  return new ExactNumber(sign.replace('+', '') + digits + exponent)
}
