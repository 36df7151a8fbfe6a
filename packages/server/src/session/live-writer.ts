import type { Call } from '@callgate/core'
import { headOf } from '../protocol.js'
import type { Write } from '../store/write.js'
import { createDeltaMask, type DeltaMask } from './masked-deltas.js'

/** Gathers what bypasses the commit step: streamed text, labels, progress and output. */
export interface LiveWriter {
  delta(key: string, text: string, start: number): void
  progress(call: Call): void
  /** Drops what is gathered for a call, because a commit is about to carry all of it. */
  drop(call: Call): void
}

const FLUSH_MS = 50

/**
 * Writes at most twenty times a second, however fast a model streams. `write` must not reject.
 * Stored deltas serve only clients, so the arguments that `sensitiveOf` names are masked before they are stored.
 */
export function createLiveWriter(
  write: (write: Write) => void,
  sensitiveOf: (key: string) => string[],
): LiveWriter {
  const texts = new Map<string, { start: number; text: string }>()
  const calls = new Map<string, Call>()
  const masks = new Map<string, { mask: DeltaMask; names: Set<string>; read: number; written: number }>()
  let timer: NodeJS.Timeout | undefined

  function flush(): void {
    timer = undefined
    for (const [key, piece] of texts) write({ type: 'delta', key, ...piece })
    for (const call of calls.values()) write({ type: 'progress', call, data: JSON.stringify(headOf(call)) })
    texts.clear()
    calls.clear()
  }

  function gather(key: string, text: string, start: number): void {
    const piece = texts.get(key)
    if (piece) piece.text += text
    else texts.set(key, { start, text })
    timer ??= setTimeout(flush, FLUSH_MS)
  }

  return {
    delta(key, text, start) {
      const sensitive = sensitiveOf(key)
      if (start === 0 && sensitive.length > 0) {
        const names = new Set(sensitive)
        masks.set(key, { mask: createDeltaMask(names), names, read: 0, written: 0 })
      }
      const masking = masks.get(key)
      if (!masking && sensitive.length === 0) return gather(key, text, start)
      // A mask that has missed some text, or a name, cannot be trusted. The arguments come whole when they end.
      if (masking?.read !== start || !sensitive.every((name) => masking.names.has(name))) return
      const safe = masking.mask(text)
      if (safe) gather(key, safe, masking.written)
      masking.read += text.length
      masking.written += safe.length
    },
    progress(call) {
      calls.set(call.key, call)
      timer ??= setTimeout(flush, FLUSH_MS)
    },
    drop({ key, status }) {
      texts.delete(key)
      calls.delete(key)
      if (status !== 'streaming') masks.delete(key)
    },
  }
}
