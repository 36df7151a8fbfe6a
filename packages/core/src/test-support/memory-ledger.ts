import type { Call } from '../index.js'
import type { Ledger } from '../store/ledger.js'

/** A ledger whose writes can be held back and made to fail. */
export function memoryLedger() {
  const stored = new Map<string, Call>()
  const held: (() => void)[] = []
  const control = { slow: false, failures: 0, stored, release: () => held.shift()?.() }
  async function write() {
    if (control.slow) await new Promise<void>((resolve) => held.push(resolve))
    if (control.failures > 0 && control.failures--) throw new Error('The ledger is down.')
  }
  const ledger: Ledger = {
    connect() {},
    hold: write,
    remove: write,
    async commit(call) {
      await write()
      const known = stored.get(call.key)
      if (known && known.revision !== call.revision - 1) return known
      stored.set(call.key, call)
      return undefined
    },
  }
  function heal() {
    Object.assign(control, { slow: false, failures: 0 })
    while (held.length) control.release()
  }
  return { ledger, control, heal }
}
