'use client'
import { useRef, type MouseEvent, type ReactElement, type SyntheticEvent } from 'react'
import { Button, type ButtonProps } from '../primitives/button.js'
import { useLayoutEffect } from '../primitives/use-layout-effect.js'

interface AnswerButtonProps extends Omit<ButtonProps, 'onClick'> {
  /** What is being answered. A press that began under another subject does nothing. */
  subject?: unknown
  /** What else the answer takes in. A press that queued from before it changed does nothing. */
  covers?: unknown
  /** Ignores presses, but keeps focus. */
  busy?: boolean
  /** The function from the render in which the press began is the one that is called. */
  onAnswer(): void
}

/** A press under way: what it will do, or `stale` if it began before the question appeared. */
type Press = (() => void) | 'stale'

/** Now, on the events' own clock: input that queued while the page was busy carries an earlier time. */
export const eventTime = (): number => new Event('now').timeStamp

/**
 * A button that only a press aimed at it can work. It goes by when the press began, its click count and
 * key repeat. There is no delay, so a quick person, a screen reader and a script are never ignored.
 */
export function AnswerButton({ subject, covers, busy, onAnswer, ...rest }: AnswerButtonProps): ReactElement {
  const shownAt = useRef(0)
  const pointer = useRef<Press>(undefined)
  const key = useRef<Press>(undefined)

  useLayoutEffect(() => {
    shownAt.current = eventTime()
  }, [subject, covers])

  useLayoutEffect(() => {
    pointer.current &&= 'stale'
    key.current = undefined
  }, [subject])

  const begin = (event: SyntheticEvent): Press => (event.timeStamp < shownAt.current ? 'stale' : onAnswer)

  // A browser clicks for Enter at keypress, and for Space at keyup, wherever the key first went down.
  const blockStaleKey = (event: SyntheticEvent & { key: string }): void => {
    if ((event.key === 'Enter' || event.key === ' ') && typeof key.current !== 'function')
      event.preventDefault()
  }

  function pressBehind({ detail, nativeEvent }: MouseEvent): Press {
    if (detail > 1) return 'stale'
    if (detail === 0) return typeof key.current === 'function' ? key.current : onAnswer
    // A finger that came down elsewhere still clicks whatever is under it when it lifts.
    return pointer.current ?? ((nativeEvent as PointerEvent).pointerType ? 'stale' : onAnswer)
  }

  return (
    <Button
      {...rest}
      aria-disabled={busy || undefined}
      onPointerDown={(event) => (pointer.current = begin(event))}
      onPointerUp={() => (pointer.current ??= 'stale')}
      onPointerCancel={() => (pointer.current = undefined)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' && event.key !== ' ') return
        if (event.repeat) event.preventDefault()
        else key.current = begin(event)
      }}
      onKeyPress={blockStaleKey}
      onKeyUp={blockStaleKey}
      onBlur={() => (key.current = undefined)}
      onClick={(event) => {
        const press = pressBehind(event)
        pointer.current = key.current = undefined
        if (press !== 'stale' && !busy) press()
      }}
    />
  )
}
