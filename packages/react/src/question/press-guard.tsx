'use client'
import {
  useRef,
  type DOMAttributes,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  type SyntheticEvent,
} from 'react'
import { useLayoutEffect } from '../primitives/use-layout-effect.js'
import { eventTime, hasJustSlid, isMidSentence, useAim } from './aim.js'

/** What has happened since the question appeared. A press is `false` if it was not aimed at it. */
interface Presses {
  shownAt: number
  pointer?: boolean
  key?: boolean
  clicked?: boolean
}

/**
 * Handlers that keep presses which were not aimed at a question from a host's own controls. Unlike
 * AnswerButton, they let through a double click or a held key that began inside, since those controls may
 * be fields or steppers. `subject` is what is being asked, or undefined while nothing is.
 */
export function usePressGuard(subject: unknown): DOMAttributes<HTMLElement> {
  const presses = useRef<Presses>({ shownAt: 0 })
  useAim()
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
    if (event.type === 'keydown') {
      const target = event.target as Element
      const isTyped = target.matches('button') && isMidSentence(event.nativeEvent, target)
      presses.current.key = event.repeat ? !!presses.current.key : isFresh(event) && !isTyped
    }
    if ((event.key === 'Enter' || event.key === ' ') && !(presses.current.key ?? !event.isTrusted))
      block(event)
    if (event.type === 'keyup') presses.current.key = undefined
  }

  return {
    onPointerDownCapture: (event) =>
      (presses.current.pointer = isFresh(event) && !hasJustSlid(event.nativeEvent, presses.current.shownAt)),
    onPointerUpCapture: () => (presses.current.pointer ??= false),
    onKeyDownCapture: checkKey,
    onKeyPressCapture: checkKey,
    onKeyUpCapture: checkKey,
    onClickCapture(event) {
      if (!event.detail) return
      const { pointer = !(event.nativeEvent as PointerEvent).pointerType, clicked } = presses.current
      if (pointer && (event.detail === 1 || clicked)) presses.current.clicked = true
      else block(event)
    },
  }
}

/** Guards whatever is inside it, and takes no part in the layout. */
export function PressGuard({
  subject,
  onInput,
  children,
}: {
  subject: unknown
  onInput?(): void
  children: ReactNode
}): ReactElement {
  return (
    <div style={{ display: 'contents' }} {...usePressGuard(subject)} onInput={onInput}>
      {children}
    </div>
  )
}
