'use client'
import type { Receipt } from '@callgate/core'
import { useState } from 'react'
import type { Sent } from './use-question-call.js'

/** An answer on its way, and what came of it. */
export interface Sending {
  busy: boolean
  refusal?: Receipt
  /** Resolves to whether the answer was taken. */
  submit(send: () => Sent): Promise<boolean>
  dismiss(): void
}

/** Sends answers and keeps the last refusal. A throw counts as an answer that did not arrive. */
export function useReceipt(): Sending {
  const [busy, setBusy] = useState(false)
  const [refusal, setRefusal] = useState<Receipt>()

  async function submit(send: () => Sent): Promise<boolean> {
    setRefusal(undefined)
    let receipt: Sent
    try {
      receipt = send()
      if (receipt && 'then' in Object(receipt)) {
        setBusy(true)
        receipt = await receipt
      }
    } catch (error) {
      const reason = error instanceof Error ? error.message : undefined
      receipt = { accepted: false, code: 'unavailable', reason }
    }
    const taken = (receipt as Receipt | undefined)?.accepted !== false
    if (!taken) setRefusal(receipt as Receipt)
    setBusy(false)
    return taken
  }

  return { busy, refusal, submit, dismiss: () => setRefusal(undefined) }
}
