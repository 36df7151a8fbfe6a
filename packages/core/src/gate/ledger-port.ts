import { stopped } from '../calls/reduce.js'
import { beginDeciding } from './deciding.js'
import type { LedgerPort } from '../store/ledger.js'
import { hold } from './run-order.js'
import type { Runtime } from './runtime.js'
import { forget } from './stopping.js'

/** What a gate offers its ledger. */
export const ledgerPort = (gate: Runtime): LedgerPort => ({
  adopt(call) {
    if (call.remote) gate.refs.set(call.ref, call.key)
    gate.adopt(call)
  },
  hold: (turn, held) => hold(gate, turn, held),
  async recover(key) {
    void beginDeciding(gate, key, (call) => (call.status === 'deciding' ? {} : undefined))
    await gate.commit(key, (call) => {
      const ranHere = call.status === 'running' && !call.remote && !call.completable
      return ranHere || call.status === 'streaming' ? stopped(call) : undefined
    })
  },
  forget: (keys) => forget(gate, keys),
})
