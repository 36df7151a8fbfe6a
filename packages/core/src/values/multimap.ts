/** Sets of keys by name. A name with no keys takes no memory. */
export class Multimap {
  readonly #sets = new Map<string | undefined, Set<string>>()

  /** In the order that they were added. */
  get(name: string): string[] {
    return [...(this.#sets.get(name) ?? [])]
  }

  /** Does nothing without a name. */
  add(name: string | undefined, key: string): void {
    if (name !== undefined) this.#sets.set(name, (this.#sets.get(name) ?? new Set<string>()).add(key))
  }

  delete(name: string | undefined, key: string): void {
    const keys = this.#sets.get(name)
    if (keys?.delete(key) && !keys.size) this.#sets.delete(name)
  }
}
