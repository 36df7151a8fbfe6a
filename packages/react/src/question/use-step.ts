'use client'
import { createContext, useContext, useRef, useState, type RefObject } from 'react'
import { useLayoutEffect } from '../primitives/use-layout-effect.js'

/** The form that a question has open, named as the part that opens it. */
export type Step = 'edit' | 'deny-with-reason' | undefined

/** Tells a list that a call has a form open, so that Allow all leaves it alone. Returns the undo. */
export const HoldContext = /* @__PURE__ */ createContext<((key: string) => () => void) | undefined>(undefined)

/** Which form is open. When it closes, focus goes back to the button that opened it. */
export function useStep(key: string, question: RefObject<HTMLElement | null>): [Step, (step: Step) => void] {
  const [step, setStep] = useState<Step>()
  const last = useRef(step)
  const hold = useContext(HoldContext)
  useLayoutEffect(() => (step ? hold?.(key) : undefined), [step, hold, key])
  useLayoutEffect(() => {
    if (last.current && !step)
      question.current?.querySelector<HTMLElement>(`[data-cg-part='${last.current}']`)?.focus()
    last.current = step
  }, [step, question])
  return [step, setStep]
}
