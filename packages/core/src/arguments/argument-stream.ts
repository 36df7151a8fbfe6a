import { argumentError, parseArguments, tooLarge, type Parsed } from '../calls/arguments.js'
import type { Call, CallError } from '../calls/call.js'
import type { CallEvent } from '../calls/event.js'
import type { Limits } from '../calls/limits.js'
import type { ShortLabel } from '../calls/words.js'
import { createParser } from '../json/parser.js'
import type { Calls } from '../store/calls.js'

/** What a stream of arguments works with. */
export interface StreamNeeds {
  limits: Limits
  calls: Pick<Calls, 'get' | 'patch' | 'step' | 'requestFrame'>
  labelOf(call: Call): ShortLabel | undefined
  /** Hears of text as it is shown, at most once a frame. */
  onText(key: string, text: string, offset: number): void
}

// A label hook reads all of its text, so calling it every frame on long arguments would be quadratic.
const MAX_LABELLED_LENGTH = 4096
// By this length a card has folded the text, and draws few of its changes.
const FOLDED_LENGTH = 16_384

/** One call's arguments while they arrive. */
export class ArgumentStream {
  readonly key: string
  /** Tells the source to stop keeping the text. */
  discard?: () => void
  readonly #needs: StreamNeeds
  readonly #onFresh: (isLong: boolean) => void
  /** Text that has arrived since the last frame. */
  #fresh = ''
  #size = 0
  #closed = false
  #parser?: ReturnType<typeof createParser>
  /** Why the text does not parse. It counts only at the end, which may bring other text. */
  #error?: CallError
  #lastEvent?: CallEvent

  constructor(key: string, needs: StreamNeeds, onFresh: (isLong: boolean) => void) {
    this.key = key
    this.#needs = needs
    this.#onFresh = onFresh
  }

  /** It still takes text. */
  get isOpen(): boolean {
    return !this.#closed
  }

  /** The hot path: a delta is only collected here, and parsed at the next frame. */
  append(text: string): void {
    if (this.#closed || !text) return
    const { limits } = this.#needs
    if ((this.#size += text.length) > limits.argumentSize) return this.refuse(tooLarge(limits))
    if (!this.#fresh) this.#onFresh(this.#size > FOLDED_LENGTH)
    this.#fresh += text
  }

  /** Takes a delta that may repeat text which has already arrived. */
  appendAt(text: string, offset = this.#size): void {
    if (offset <= this.#size) this.append(text.slice(this.#size - offset))
    else this.refuse({ code: 'incomplete-arguments', message: 'Part of the arguments was lost.' })
  }

  /** Two deltas with the same text can both be real, unless they are one object, or the first was all of it. */
  isRepeat(event: CallEvent): boolean {
    const last = this.#lastEvent
    this.#lastEvent = event
    if (last === event) return true
    if (last?.type !== 'delta' || event.type !== 'delta') return false
    if (last.text !== event.text || this.#size !== event.text.length) return false
    const parsed = parseArguments(event.text, this.#needs.limits)
    return !parsed.error && typeof parsed.args === 'object'
  }

  /** Parses the text that has collected, and shows it. */
  drain(): void {
    const { calls, limits, labelOf, onText } = this.#needs
    const call = this.#fresh && calls.get(this.key)
    if (!call) return
    const offset = call.argsText.length
    const text = offset ? this.#fresh : this.#fresh.replace(/^\uFEFF/, '')
    const argsText = call.argsText + text
    this.#fresh = ''
    this.#parser ??= createParser(limits.depth)
    try {
      if (!this.#error) this.#parser.push(text)
    } catch (thrown) {
      this.#error = argumentError(thrown)
    }
    onText(call.key, text, offset)
    calls.patch(call.key, {
      argsText,
      args: this.#parser.value,
      argsVersion: call.argsVersion + 1,
      label:
        (argsText.length <= MAX_LABELLED_LENGTH &&
          labelOf({ ...call, argsText, args: this.#parser.value })) ||
        call.label,
    })
    if (this.#error?.code === 'limit') this.refuse(this.#error)
  }

  /** Takes no more text, and shows what has come. */
  close(): void {
    this.drain()
    this.#closed = true
  }

  /** Takes no more text, and drops what has not been shown. */
  abandon(): void {
    this.#closed = true
    this.#fresh = ''
  }

  /** Ends a call whose arguments cannot be used. */
  refuse(error: CallError): void {
    this.abandon()
    if (error.code === 'limit') this.discard?.()
    void this.#needs.calls.step(this.key, { status: 'failed', error })
  }

  /** Reads the whole arguments: what has streamed, or `whole` in its place. */
  finish(whole?: unknown): Parsed {
    this.close()
    const { calls, limits } = this.#needs
    const { argsText = '', args } = calls.get(this.key) ?? {}
    // With `partial` events and no text, the last value is all that there is.
    if (!this.#parser) return parseArguments(whole ?? args, limits)
    if ((whole ?? argsText) !== argsText || (args === undefined && !/\S/.test(argsText)))
      return parseArguments(whole, limits)
    try {
      return this.#error ? { error: this.#error } : { argsText, args: this.#parser.finish() }
    } catch (thrown) {
      return { error: argumentError(thrown) }
    }
  }
}
