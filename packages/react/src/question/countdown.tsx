'use client'
import type { ReactElement } from 'react'
import { Icon } from '../primitives/icon.js'
import { useNow } from '../primitives/use-now.js'
import { useStrings } from '../provider/context.js'
import { questionStrings } from '../strings/question.js'

const URGENT_SECONDS = 10

function asClock(seconds: number): string {
  const pad = (value: number): string => String(value % 60).padStart(2, '0')
  const minutes = Math.floor(seconds / 60)
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`}:${pad(seconds)}`
}

/** The time left before silence denies. A timer's ticks are not announced. */
export function Countdown({ deadline }: { deadline: number }): ReactElement | null {
  const strings = useStrings(questionStrings)
  const now = useNow(deadline)
  if (now === undefined) return null
  const seconds = Math.max(0, Math.ceil((deadline - now) / 1000))
  return (
    <span role="timer" data-cg-part="countdown" data-cg-urgent={seconds <= URGENT_SECONDS || undefined}>
      <Icon name="timer" />
      {strings.countdown({ time: asClock(seconds), seconds })}
    </span>
  )
}
