import { isSameJsonText } from '@callgate/core/adapter'
import { canonical } from '@callgate/core/internal'

interface Call {
  text: string
  state: string
}

/** Some servers give every call one id. Only this many of the calls before are watched while one streams. */
const WATCHED = 16

/** The calls of a turn that came with one id and one name. Those that have the same arguments too are one call. */
export class Twins<Twin extends Call> {
  readonly #all: Twin[] = []
  readonly #unindexed: Twin[] = []
  readonly #ended = new Map<string, Twin[]>()

  /** Adds a call, and gives the earlier ones that it may turn out to repeat. */
  add(call: Twin): Twin[] {
    const earlier = this.#all.slice(-WATCHED)
    this.#all.push(call)
    return earlier
  }

  /** Takes a call whose arguments are whole, and says whether they are those of another. */
  isRepeat(call: Twin): boolean {
    // A call with no twin, which is nearly every call, is never parsed here.
    if (this.#all.length === 1) return !this.#unindexed.push(call)
    for (const twin of this.#unindexed.splice(0)) this.#alike(twin).push(twin)
    const alike = this.#alike(call)
    if (alike.some((twin) => twin.state === 'ended' && isSameJsonText(twin.text, call.text))) return true
    alike.push(call)
    return false
  }

  #alike({ text }: Twin): Twin[] {
    const key = keyOf(text)
    if (!this.#ended.has(key)) this.#ended.set(key, [])
    return this.#ended.get(key)!
  }
}

function keyOf(text: string): string {
  try {
    return canonical(JSON.parse(text.trim() || '{}'))
  } catch {
    return text
  }
}
