'use client'
import { useRef, type KeyboardEvent, type ReactElement, type ReactNode, type SyntheticEvent } from 'react'
import { useLayoutEffect } from '../primitives/use-layout-effect.js'
import { eventTime } from '../question/answer-button.js'

/** What has happened since the question appeared. A press is `false` if it began before that. */
interface Presses {
  shownAt: number
  pointer?: boolean
  key?: boolean
  clicked?: boolean
}

/**
 * Keeps presses that were not aimed at a question from a host's own controls. Unlike AnswerButton, it lets
 * through a double click or a held key that began inside, since those controls may be fields or steppers.
 */
export function PressGuard({
  subject,
  children,
}: {
  /** What is being asked, or undefined while nothing is. */
  subject: unknown
  children: ReactNode
}): ReactElement {
  const presses = useRef<Presses>({ shownAt: 0 })
  useLayoutEffect(() => {
    presses.current = { shownAt: eventTime() }
  }, [subject])

  const isFresh = (event: SyntheticEvent): boolean => event.timeStamp >= presses.current.shownAt

  function block(event: SyntheticEvent): void {
    if (subject === undefined) return
    event.preventDefault()
    event.stopPropagation()
  }

  function checkKey(event: KeyboardEvent): void {
    if (event.type === 'keydown') presses.current.key = event.repeat ? !!presses.current.key : isFresh(event)
    if ((event.key === 'Enter' || event.key === ' ') && !(presses.current.key ?? !event.isTrusted))
      block(event)
    if (event.type === 'keyup') presses.current.key = undefined
  }

  return (
    <div
      style={{ display: 'contents' }}
      onPointerDownCapture={(event) => (presses.current.pointer = isFresh(event))}
      onPointerUpCapture={() => (presses.current.pointer ??= false)}
      onKeyDownCapture={checkKey}
      onKeyPressCapture={checkKey}
      onKeyUpCapture={checkKey}
      onClickCapture={(event) => {
        if (!event.detail) return
        const { pointer = !(event.nativeEvent as PointerEvent).pointerType, clicked } = presses.current
        if (pointer && (event.detail === 1 || clicked)) presses.current.clicked = true
        else block(event)
      }}
    >
      {children}
    </div>
  )
}
