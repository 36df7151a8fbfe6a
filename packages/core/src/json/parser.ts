import { ExactNumber, isRounded, MAY_ROUND } from './exact-number.js'
import { JsonError } from './json-error.js'
import { isSameJson } from './same-json.js'
import { countKeys, findMembers, findQuote, isEscaped } from './scan.js'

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

/** Where a value goes: a number in an array, a string in an object. */
type Slot = string | number
type Container = Record<Slot, unknown>

// What the parser expects next. The odd states may close a container; the last three are inside a token.
const VALUE = 0
const VALUE_OR_CLOSE = 1
const KEY = 2
const KEY_OR_CLOSE = 3
const COLON = 4
const COMMA_OR_CLOSE = 5
const IN_KEY = 6
const IN_STRING = 7
const IN_WORD = 8

function tryParse(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {}
}

/**
 * A parser for one value, nested at most `maxDepth` deep. It follows only the containers that are still
 * open, and hands all that is whole to `JSON.parse`. With `exact`, it reads numbers as `parseExact` does.
 */
export function createParser(maxDepth: number, exact?: boolean): Parser {
  const root: Container = {}
  const parents: [Container, Slot][] = []
  const repeats: [Container, Slot, unknown][] = []
  let container = root
  let slot: Slot = 0
  let state = VALUE
  let token = ''
  let source = ''
  let failure: JsonError | undefined
  // The piece in hand, the place in it, and how far `readMembers` has looked.
  let text = ''
  let at = 0
  let scanned = 0

  function fail(code: JsonError['code'], problem: string): never {
    throw (failure = new JsonError(code, `The arguments ${problem}. Correct them and call again.`))
  }

  function reject(problem: string): never {
    const near = source.slice(0, source.length - text.length + at).slice(-30)
    fail('invalid-arguments', `are not valid JSON: ${problem} near ${near}`)
  }

  function put(value: unknown): void {
    if (slot in container) {
      if (Object.hasOwn(container, slot)) repeats.push([container, slot, container[slot]])
      // Assigning to `__proto__` would set the prototype.
      else Object.defineProperty(container, slot, { writable: true, enumerable: true, configurable: true })
    }
    container[slot] = value
    state = COMMA_OR_CLOSE
  }

  /** Reads many members at once. Any that hold a fault or a repeated key are left to be read singly. */
  function readMembers(inArray: boolean): void {
    const [end, keys, lookedTo] = findMembers(text, at, maxDepth - parents.length)
    const run = text.slice(at, end)
    scanned = lookedTo
    if (!run || (exact && MAY_ROUND.test(run))) return
    const members = tryParse(inArray ? `[${run}]` : `{${run}}`) as Container | undefined
    if (!members || countKeys(members) < keys) return
    if (Array.isArray(members))
      for (const member of members) slot = (container as never as unknown[]).push(member) - 1
    else for (slot of Object.keys(members)) put(members[slot])
    state = COMMA_OR_CLOSE
    at = end
  }

  function endWord(): void {
    const value = tryParse(token)
    if (value === undefined) reject('a bad value')
    put(exact && typeof value === 'number' && isRounded(token, value) ? new ExactNumber(token) : value)
  }

  /** Reads a number, `true`, `false` or `null`, as far as the text goes. */
  function readWord(): void {
    const word = /^[\w.+-]*/.exec(text.slice(at))![0]
    token += word
    at += word.length
    if (at < text.length) endWord()
  }

  /** Reads a key or a string, as far as the text goes. Half an escape stays unread. */
  function readString(): void {
    const start = at
    at = findQuote(text, at)
    const isClosed = at < text.length
    if (!isClosed) {
      const cut = at - (/\\(u\w{0,3})?$/.exec(text.slice(start).slice(-5))?.[0].length ?? 0)
      if (!isEscaped(text, cut)) at = cut
    }
    token +=
      tryParse(`"${text.slice(start, at)}"`) ?? reject('a bad escape or a raw line break in the string')
    if (state === IN_STRING) container[slot] = token
    else slot = token
    if (!isClosed) return
    state = state === IN_KEY ? COLON : COMMA_OR_CLOSE
    at++
  }

  function readMark(inArray: boolean): void {
    const mark = text[at++]!
    token = ''
    if (mark === '"' && state < COLON) {
      const isKey = state >= KEY
      if (!isKey) put('')
      state = isKey ? IN_KEY : IN_STRING
    } else if (mark === ':' && state === COLON) {
      state = VALUE
    } else if (mark === ',' && state === COMMA_OR_CLOSE && parents.length) {
      if (inArray) (slot as number)++
      state = inArray ? VALUE : KEY
    } else if (mark === (inArray ? ']' : '}') && state % 2 && parents.length) {
      ;[container, slot] = parents.pop()!
      state = COMMA_OR_CLOSE
    } else if (state < KEY && (mark === '[' || mark === '{')) {
      if (parents.push([container, slot]) > maxDepth) fail('limit', `nest more than ${maxDepth} levels deep`)
      const child = (mark === '[' ? [] : {}) as Container
      put(child)
      container = child
      slot = mark === '[' ? 0 : ''
      state = mark === '[' ? VALUE_OR_CLOSE : KEY_OR_CLOSE
    } else if (state < KEY && /[-\dtfn]/.test(mark)) {
      token = mark
      state = IN_WORD
    } else {
      reject(`an unexpected ${mark}`)
    }
  }

  function push(piece: string): void {
    if (failure) throw failure
    source += piece
    text = text.slice(at) + piece
    at = scanned = 0
    while (at < text.length) {
      const inArray = typeof slot === 'number'
      if (state === IN_WORD) readWord()
      else if (state >= IN_KEY) {
        readString()
        if (state >= IN_KEY) break
      } else if (' \n\r\t'.includes(text[at]!)) at++
      else if (at >= scanned && state < COLON && inArray === state < KEY && parents.length)
        readMembers(inArray)
      else readMark(inArray)
    }
  }

  function finish(): unknown {
    if (failure) throw failure
    // Only the end of the text can end a word that stands alone.
    if (state === IN_WORD && !parents.length) endWord()
    if (parents.length || state !== COMMA_OR_CLOSE) fail('incomplete-arguments', 'were cut short')
    // Two numbers may differ only in digits that a double drops.
    if (repeats.length && !exact) parseExact(source)
    for (const [object, key, earlier] of repeats) {
      if (!isSameJson(earlier, object[key])) {
        fail('invalid-arguments', `give the key "${key}" twice, with different values`)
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
