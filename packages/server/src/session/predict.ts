import { headOf } from '../protocol.js'
import type { CallRow, Changes, Written } from '../store/conversation.js'
import { needsWorker, type Write } from '../store/write.js'
import type { StoredCalls } from './stored-calls.js'

/** Whether the copy holds enough to work out a write's effect. */
export const isPredictable = ({ type }: Write): boolean => type !== 'stop' && type !== 'withdraw'

/** What a read would return after these writes, given that nobody else wrote since the copy's last change. */
export function predictChanges(
  storedCalls: StoredCalls,
  writes: Write[],
  written: Written,
  instance: string,
): Changes {
  const { base, won, grantsStamp } = written
  const calls = new Map<string, CallRow>()
  const deltas: Changes['deltas'] = []
  const held = new Map(storedCalls.held)

  writes.forEach((write, index) => {
    if (!won[index]) return
    const seq = base + index + 1
    if (write.type === 'call' || write.type === 'progress') {
      const { call } = write
      const { key } = call
      const earlier = calls.get(key)
      const old = earlier ?? storedCalls.entries.get(key)
      const args = write.type === 'call' ? write.args : undefined
      calls.set(key, {
        key,
        seq,
        position: old?.position ?? seq,
        head: headOf(call),
        size: write.data.length,
        args: args ?? earlier?.args,
        argsSeq: args ? seq : old!.argsSeq,
        worker:
          write.type === 'progress' || write.keepsWorker
            ? old?.worker
            : needsWorker(call)
              ? instance
              : undefined,
        // A streaming call's arguments are ahead of the stored ones.
        call: call.status === 'streaming' ? undefined : call,
      })
    } else if (write.type === 'remove')
      calls.set(write.key, { key: write.key, seq, position: 0, size: 0, argsSeq: 0 })
    else if (write.type === 'delta') deltas.push({ ...write, seq })
    else if (write.type === 'hold') held.set(write.turn, instance)
    else if (write.type === 'release') held.delete(write.turn)
  })
  return { seq: base + writes.length, calls: [...calls.values()], deltas, held, grantsStamp }
}
