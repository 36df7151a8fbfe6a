'use client'
import type { Call } from '@callgate/core'
import { useContext, useEffect, useRef, useState } from 'react'
import type { Secrets } from '../form/props.js'
import { useLayoutEffect } from '../primitives/use-layout-effect.js'
import { GateContext } from '../provider/context.js'
import { hasChanges, originalOf } from '../provider/drafts.js'
import { useTopic } from '../provider/use-feed.js'
import type { Sent } from './use-question-call.js'

/** One question's view of a call's draft. */
export interface Draft {
  text: string
  secrets: Secrets
  setSecrets(secrets: Secrets): void
  isChanged: boolean
  set(text: string | null): void
  /** Marks the call as being edited, and changes no text. */
  hold(): void
  /** Drops this question's copy once the gate has taken it. */
  reset(): void
  /** Sends an answer after the draft. With `clear`, the answer is for the original. */
  answer(send: () => Sent, clear?: boolean): Sent
}

/**
 * Text typed here wins over the shared draft, so that nobody else's typing replaces what the person is
 * reading. It also keeps a newly typed secret, which the shared draft shows only as a mask.
 */
export function useDraft(call: Call): Draft {
  const { feed } = useContext(GateContext)
  const [own, setOwn] = useState<string | null>()
  const [secrets, setSecrets] = useState<Secrets>(new Map())
  const drafts = feed?.getCall(call.key) && feed.drafts
  // With no gate to tell, a discarded draft stays on the call that was given as a prop.
  if (own === null && call.draft === undefined) setOwn(undefined)
  const text = own === undefined ? call.draft : (own ?? undefined)
  const hasNewText = hasChanges(call, text)

  // A form that goes away untouched must not leave its call held.
  const release = useRef<() => void>(undefined)
  useLayoutEffect(() => {
    release.current = () => {
      const current = feed?.getCall(call.key)
      if (own && !hasNewText && current?.status === 'pending') drafts?.set(current, null)
    }
  })
  useEffect(() => () => release.current?.(), [])

  return {
    text: text ?? originalOf(call),
    secrets,
    setSecrets,
    isChanged: hasNewText || [...secrets.values()].some(Boolean),
    set(next) {
      setOwn(next)
      if (next === null) setSecrets(new Map())
      drafts?.set(call, next)
    },
    hold: () => drafts?.hold(call),
    reset() {
      setOwn(undefined)
      setSecrets(new Map())
    },
    answer: (send, clear) => (drafts ? drafts.answer(call, send, clear) : send()),
  }
}

/** Whether another call is being edited here unknown to the gate, so that a grant would run its original. */
export function useUnsharedEdit({ key }: Call): boolean {
  const { feed } = useContext(GateContext)
  return !!useTopic(feed && !feed.gate.setDraft ? 'pending' : undefined, ({ getPending, drafts }) =>
    getPending().some((other) => other.key !== key && !other.prompt && drafts.isUnshared(other.key)),
  )
}
