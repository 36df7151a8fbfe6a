import type { Deadlines } from '../approval/deadlines.js'
import { stopped } from '../calls/reduce.js'
import type { Refs } from '../remote/refs.js'
import type { Calls } from '../store/calls.js'
import type { LedgerPort } from '../store/ledger.js'

interface Needs extends Pick<LedgerPort, 'hold' | 'forget'> {
  calls: Pick<Calls, 'adopt' | 'commit' | 'step'>
  addRef: Refs['add']
  deciding: Deadlines['deciding']
}

/** What a gate offers its ledger. */
export const createLedgerPort = ({ calls, addRef, deciding, hold, forget }: Needs): LedgerPort => ({
  hold,
  forget,
  adopt(call) {
    if (call.remote) addRef(call)
    calls.adopt(call)
  },
  async recover(key) {
    void calls.step(key, (call) => (call.status === 'deciding' ? deciding(call) : undefined))
    await calls.commit(key, (call) => {
      const ranHere = call.status === 'running' && !call.remote && !call.completable
      return ranHere || call.status === 'streaming' ? stopped(call) : undefined
    })
  },
})
