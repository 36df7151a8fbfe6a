import type { Call, Gate } from '@callgate/core'

/** The calls whose answers or results wait for the next run, which carries them all at once. */
export class Outbox {
  readonly #waiting = new Map<string, { resolve(): void; reject(error: Error): void }>()
  readonly #gate: Gate

  constructor(gate: Gate) {
    this.#gate = gate
  }

  /** Settles when the backend has the call's news, or when that has failed. */
  add({ key }: Call): Promise<void> {
    return new Promise((resolve, reject) => this.#waiting.set(key, { resolve, reject }))
  }

  get calls(): Call[] {
    const { calls } = this.#gate.store.getState()
    return [...this.#waiting.keys()].flatMap((key) => calls[key] ?? [])
  }

  /** Ends every delivery under way: as sent, or with an error that the cards show beside Retry. */
  settle(error?: Error): void {
    for (const { resolve, reject } of this.#waiting.values()) {
      if (error) reject(error)
      else resolve()
    }
    this.#waiting.clear()
  }
}
