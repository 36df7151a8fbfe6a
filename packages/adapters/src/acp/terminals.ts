/** How much of a terminal's output is kept for a call's result. */
const MAX_TAIL = 65_536

/** Output that arrives by terminal id, and the calls that show it. A call may name its terminal late. */
export interface Terminals {
  write(id: string, text: string): void
  /** Sends a terminal's output so far, and all that follows, to `show`. Only the first for a terminal counts. */
  attach(id: string, show: (text: string) => void): void
  tail(id: string): string
  clear(): void
}

/** Makes the terminals of one session. */
export function createTerminals(): Terminals {
  const tails = new Map<string, string>()
  const viewers = new Map<string, (text: string) => void>()
  const tail = (id: string): string => (tails.get(id) ?? '').slice(-MAX_TAIL)
  return {
    tail,
    write(id, text) {
      const all = (tails.get(id) ?? '') + text
      tails.set(id, all.length > 2 * MAX_TAIL ? all.slice(-MAX_TAIL) : all)
      viewers.get(id)?.(text)
    },
    attach(id, show) {
      if (viewers.has(id)) return
      viewers.set(id, show)
      if (tails.has(id)) show(tail(id))
    },
    clear() {
      tails.clear()
      viewers.clear()
    },
  }
}
