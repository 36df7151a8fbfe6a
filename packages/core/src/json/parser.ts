import { ExactNumber, isRounded } from './exact-number.js'
import { JsonError } from './json-error.js'
import { isSameValue } from './same-value.js'

export { ExactNumber, JsonError }

/** Reads JSON text a piece at a time, in linear time. Once it has thrown, it keeps throwing. */
export interface Parser {
  /** Throws a `JsonError` when the text can no longer become JSON, or nests too deep. */
  push(text: string): void
  /** The value so far. It grows in place; a string shows as it arrives, a number once it is whole. */
  readonly value: unknown
  /** What `JSON.parse` gives. Throws if the text is cut short, or gives one key two different values. */
  finish(): unknown
}

type Container = Record<string | number, unknown>

// What the parser expects next. From IN_KEY on, it is inside a token, where spaces count.
const VALUE = 0
const VALUE_OR_CLOSE = 1
const KEY = 2
const KEY_OR_CLOSE = 3
const COLON = 4
const COMMA_OR_CLOSE = 5
const IN_KEY = 6
const IN_STRING = 7
const IN_WORD = 8

const QUOTE = 34
const COMMA = 44
const BACKSLASH = 92
const CLOSE_ARRAY = 93
const CLOSE_OBJECT = 125
const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?$/i

/** A parser for one value, nested at most `maxDepth` deep. With `exact`, it reads numbers as `parseExact` does. */
export function createParser(maxDepth: number, exact?: boolean): Parser {
  const root: unknown[] = []
  const parents: [Container, string | number][] = []
  const repeats: [Container, string, unknown][] = []
  let container = root as unknown as Container
  // Where the next value goes: a number in an array, a string in an object.
  let slot: string | number = 0
  let state = VALUE
  let token = ''
  let heldEscape = ''
  let source = ''
  let failure: JsonError | undefined

  function fail(code: JsonError['code'], problem: string): never {
    throw (failure = new JsonError(code, `The arguments ${problem}. Correct them and call again.`))
  }

  function reject(problem: string, unread: number): never {
    const end = source.length - unread + 1
    fail(
      'invalid-arguments',
      `are not valid JSON: ${problem} near ${source.slice(Math.max(0, end - 30), end)}`,
    )
  }

  function put(value: unknown): void {
    if (typeof slot === 'string' && slot in container) {
      if (Object.hasOwn(container, slot)) repeats.push([container, slot, container[slot]])
      // Assigning to `__proto__` would set the prototype.
      else Object.defineProperty(container, slot, { writable: true, enumerable: true, configurable: true })
    }
    container[slot] = value
  }

  function endWord(unread: number): void {
    if (NUMBER.test(token)) put(exact && isRounded(token, +token) ? new ExactNumber(token) : +token)
    else if (token === 'true' || token === 'false') put(token === 'true')
    else if (token === 'null') put(null)
    else reject('a bad value', unread)
    state = COMMA_OR_CLOSE
  }

  /** Reads a number, `true`, `false` or `null`, as far as the text goes. */
  function readWord(text: string, start: number): number {
    for (let at = start; at < text.length; at++) {
      const code = text.charCodeAt(at)
      if (code <= COMMA ? code !== 43 : code === CLOSE_ARRAY || code === CLOSE_OBJECT) {
        token += text.slice(start, at)
        endWord(text.length - at)
        return at
      }
    }
    token += text.slice(start)
    return text.length
  }

  /** Reads a key or a string, as far as the text goes. */
  function readString(text: string, start: number): number {
    let at = start
    let lastEscape = -1
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at)
      if (code === QUOTE) break
      if (code === BACKSLASH) lastEscape = at++
      else if (code < 32) reject('an unescaped control character', text.length - at)
    }
    const isClosed = at < text.length
    let end = at
    if (!isClosed && lastEscape >= 0 && lastEscape + (text[lastEscape + 1] === 'u' ? 6 : 2) > text.length) {
      heldEscape = text.slice((end = lastEscape))
    }
    const piece = text.slice(start, end)
    try {
      token += lastEscape < 0 ? piece : JSON.parse(`"${piece}"`)
    } catch {
      reject('a bad backslash escape in the string', text.length - end)
    }
    if (state === IN_STRING) container[slot] = token
    else slot = token
    if (isClosed) state = state === IN_KEY ? COLON : COMMA_OR_CLOSE
    return at + 1
  }

  function open(isArray: boolean): void {
    if (parents.length >= maxDepth) fail('limit', `nest more than ${maxDepth} levels deep`)
    const child = (isArray ? [] : {}) as Container
    put(child)
    parents.push([container, slot])
    container = child
    slot = isArray ? 0 : ''
    state = isArray ? VALUE_OR_CLOSE : KEY_OR_CLOSE
  }

  function push(piece: string): void {
    if (failure) throw failure
    source += piece
    const text = heldEscape + piece
    heldEscape = ''
    for (let at = 0; at < text.length;) {
      if (state >= IN_KEY) {
        at = state === IN_WORD ? readWord(text, at) : readString(text, at)
        continue
      }
      const code = text.charCodeAt(at++)
      if (code === 32 || code === 10 || code === 13 || code === 9) continue
      const inArray = typeof slot === 'number'
      if (code === QUOTE && state < COLON) {
        token = ''
        if (state < KEY) put('')
        state = state < KEY ? IN_STRING : IN_KEY
      } else if (code === 58 && state === COLON) {
        state = VALUE
      } else if (code === COMMA && state === COMMA_OR_CLOSE && parents.length) {
        if (inArray) (slot as number)++
        state = inArray ? VALUE : KEY
      } else if (code === (inArray ? CLOSE_ARRAY : CLOSE_OBJECT) && state % 2 && parents.length) {
        // The odd states are those that end in `OR_CLOSE`.
        ;[container, slot] = parents.pop()!
        state = COMMA_OR_CLOSE
      } else if (state < KEY && (code === 91 || code === 123)) {
        open(code === 91)
      } else if (state < KEY && '-0123456789tfn'.includes(text[at - 1]!)) {
        token = ''
        state = IN_WORD
        at--
      } else {
        reject(`an unexpected ${text[at - 1]}`, text.length - at + 1)
      }
    }
  }

  function finish(): unknown {
    // Only the end of the text can end a word that stands alone.
    push('')
    if (state === IN_WORD && !parents.length) endWord(0)
    if (parents.length || state !== COMMA_OR_CLOSE) fail('incomplete-arguments', 'were cut short')
    // Two numbers may differ only in digits that a double drops.
    if (repeats.length && !exact) parseExact(source)
    for (const [object, key, earlier] of repeats) {
      if (!isSameValue(earlier, object[key])) {
        fail('invalid-arguments', `give the key "${key.slice(0, 80)}" twice, with different values`)
      }
    }
    return root[0]
  }

  return {
    push,
    finish,
    get value() {
      return root[0]
    },
  }
}

/** Parses whole JSON text for display: a number that a double would round comes back as an `ExactNumber`. */
export function parseExact(text: string): unknown {
  const parser = createParser(Infinity, true)
  parser.push(text)
  return parser.finish()
}
