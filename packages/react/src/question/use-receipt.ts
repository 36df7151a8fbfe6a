'use client'
import type { Answer, Receipt } from '@callgate/core'
import { useState } from 'react'
import type { Send } from './use-question-call.js'

/** An answer on its way, and what came of it. */
export interface Sending {
  busy: boolean
  refusal?: Receipt
  submit(answer: Answer): Promise<void>
  dismiss(): void
}

/** Sends answers and keeps the last refusal. A throw counts as an answer that did not arrive. */
export function useReceipt(send: Send): Sending {
  const [busy, setBusy] = useState(false)
  const [refusal, setRefusal] = useState<Receipt>()

  async function submit(answer: Answer): Promise<void> {
    setRefusal(undefined)
    try {
      let receipt = send(answer)
      if (receipt && 'then' in Object(receipt)) {
        setBusy(true)
        receipt = await receipt
      }
      if ((receipt as Receipt | undefined)?.accepted === false) setRefusal(receipt as Receipt)
    } catch (error) {
      setRefusal({
        accepted: false,
        code: 'unavailable',
        reason: error instanceof Error ? error.message : undefined,
      })
    }
    setBusy(false)
  }

  return { busy, refusal, submit, dismiss: () => setRefusal(undefined) }
}
