import { isSameJsonText } from '@callgate/core/adapter'
import { createParser } from '@callgate/core/internal'
import { isBlank, parseObject } from './argument-text.js'
import { watchJsonEnd } from './json-end.js'

// Bounds how many pieces can be in doubt, since each of them opens another object.
const DOUBT_DEPTH = 100

/**
 * Joins the pieces of one call's arguments. Most servers send only what is new. Some send all the text so far
 * in every piece, and some send the whole text again at the end.
 */
export class ArgumentPieces {
  /** The JSON has closed. */
  whole = false
  #text = ''
  #watch = watchJsonEnd()
  /** How much of the whole text has come a second time. */
  #repeated = 0
  /** Pieces that each begin with all the text before them, and could also be nested objects. */
  #doubtful: string[] = []
  #joined: ReturnType<typeof createParser> | undefined
  #cumulative = false
  #forgotten = false

  /** Whether it holds pieces that only the rest of the stream can explain. */
  get inDoubt(): boolean {
    return this.#doubtful.length > 0
  }

  /** The text that a piece adds. */
  add(piece: string): string {
    if (this.#forgotten) {
      this.whole = this.#watch(piece)
      return ''
    }
    if (this.whole) return this.#addAfterEnd(piece)
    const before = this.#doubtful.at(-1) ?? this.#text
    const restates = piece.length >= before.length && piece.startsWith(before) && /^\s*\{/.test(before)
    if (!restates) return this.#accept(this.inDoubt ? this.#doubtful.join('') + piece : piece)
    if (!this.#cumulative && this.#couldFollow(piece)) {
      this.#doubtful.push(piece)
      const joined = this.#text + this.#doubtful.join('')
      return parseObject(joined) ? this.#accept(this.#doubtful.join('')) : ''
    }
    this.#cumulative = true
    return this.#accept(piece.slice(this.#text.length))
  }

  /** The turn has finished cleanly with the joined pieces unclosed, so the last piece was all of the text. */
  settle(): string {
    return this.#accept(this.#doubtful.at(-1)?.slice(this.#text.length) ?? '')
  }

  /** Keeps no text from now on, and only watches for the end. */
  forget(): void {
    this.#accept('')
    this.#text = ''
    this.#forgotten = true
  }

  #couldFollow(piece: string): boolean {
    try {
      if (!this.#joined) (this.#joined = createParser(DOUBT_DEPTH)).push(this.#text)
      this.#joined.push(piece)
      return true
    } catch {
      return false
    }
  }

  #addAfterEnd(piece: string): string {
    const at = this.#repeated
    if (at === 0 && isBlank(piece)) return piece
    if (this.#text.startsWith(piece, at)) this.#repeated = (at + piece.length) % this.#text.length
    else if (at > 0 || !isSameJsonText(piece, this.#text)) return this.#text.slice(0, at) + piece
    return ''
  }

  #accept(text: string): string {
    if (this.#joined) [this.#doubtful, this.#joined] = [[], undefined]
    this.#text += text
    this.whole = this.#watch(text)
    return text
  }
}
