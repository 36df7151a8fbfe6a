'use client'
import { forwardRef, type ReactElement } from 'react'
import { Icon } from '../primitives/icon.js'
import { Part, type PartProps } from '../primitives/part.js'
import { useNow } from '../primitives/use-now.js'
import { useStrings } from '../provider/context.js'
import { askingStrings } from '../strings/asking.js'
import { questionStrings } from '../strings/question.js'
import { useQuestionInternals } from './context.js'

const URGENT_SECONDS = 10

function asClock(seconds: number): string {
  const pad = (value: number): string => String(value % 60).padStart(2, '0')
  const minutes = Math.floor(seconds / 60)
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`}:${pad(seconds)}`
}

const Timer = /* @__PURE__ */ forwardRef<HTMLSpanElement, PartProps<'span'> & { deadline: number }>(
  function Timer({ deadline, ...rest }, ref): ReactElement | null {
    const { countdown } = useStrings(questionStrings)
    const { promptCountdown } = useStrings(askingStrings)
    const words = useQuestionInternals().call.prompt ? promptCountdown : countdown
    const now = useNow(deadline)
    if (now === undefined) return null
    const seconds = Math.max(0, Math.ceil((deadline - now) / 1000))
    return (
      <Part
        as="span"
        role="timer"
        data-cg-part="countdown"
        data-cg-urgent={seconds <= URGENT_SECONDS || undefined}
        {...rest}
        ref={ref}
        words={
          <>
            <Icon name="timer" />
            {words({ time: asClock(seconds), seconds })}
          </>
        }
      />
    )
  },
)

/** The time left before silence denies the call or closes its prompt, if the call has a deadline. A timer's ticks are not announced. */
export const Countdown = /* @__PURE__ */ forwardRef<HTMLSpanElement, PartProps<'span'>>(
  function Countdown(props, ref): ReactElement | null {
    const { deadline } = useQuestionInternals().call
    return deadline === undefined ? null : <Timer {...props} deadline={deadline} ref={ref} />
  },
)
