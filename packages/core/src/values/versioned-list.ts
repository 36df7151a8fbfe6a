const CHUNK_SIZE = 128

/** A list that can be frozen cheaply, because each version shares its unchanged chunks with the next. */
export class VersionedList<T> {
  readonly #chunks: T[][] = []

  /** `index` is at most the list's length. */
  set(index: number, item: T): void {
    const at = Math.floor(index / CHUNK_SIZE)
    const chunk = (this.#chunks[at] = this.#chunks[at]?.slice() ?? [])
    chunk[index % CHUNK_SIZE] = item
  }

  /** Returns the way to read the list as it is now, whatever is set later. */
  freeze(): () => T[] {
    const chunks = this.#chunks.slice()
    return () => ([] as T[]).concat(...chunks)
  }
}
