import type { Call } from '@callgate/core'
import { headOf } from '../protocol.js'
import type { Write } from '../store/write.js'

/** Gathers what bypasses the commit step: streamed text, labels and progress. */
export interface LiveWriter {
  delta(key: string, text: string, start: number): void
  progress(call: Call): void
  /** Drops what is gathered for a call, because a commit is about to carry all of it. */
  drop(key: string): void
}

const FLUSH_MS = 50

/** Writes at most twenty times a second, however fast a model streams. `write` must not reject. */
export function createLiveWriter(write: (write: Write) => void): LiveWriter {
  const texts = new Map<string, { start: number; text: string }>()
  const calls = new Map<string, Call>()
  let timer: NodeJS.Timeout | undefined

  function flush(): void {
    timer = undefined
    for (const [key, piece] of texts) write({ type: 'delta', key, ...piece })
    for (const call of calls.values()) write({ type: 'progress', call, data: JSON.stringify(headOf(call)) })
    texts.clear()
    calls.clear()
  }

  return {
    delta(key, text, start) {
      const piece = texts.get(key)
      if (piece) piece.text += text
      else texts.set(key, { start, text })
      timer ??= setTimeout(flush, FLUSH_MS)
    },
    progress(call) {
      calls.set(call.key, call)
      timer ??= setTimeout(flush, FLUSH_MS)
    },
    drop(key) {
      texts.delete(key)
      calls.delete(key)
    },
  }
}
