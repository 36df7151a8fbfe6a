'use client'
import {
  forwardRef,
  useRef,
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactElement,
  type ReactNode,
  type SyntheticEvent,
} from 'react'
import type { ButtonProps } from '../primitives/button.js'
import { Part, withHandlers, type PartProps } from '../primitives/part.js'
import { useLayoutEffect } from '../primitives/use-layout-effect.js'
import { eventTime, hasJustSlid, isMidSentence, useAim } from './aim.js'

/** What AnswerButton takes. */
export interface AnswerButtonProps extends PartProps<'button'>, Pick<ButtonProps, 'variant' | 'part'> {
  /** What is being answered. A press that began under another subject does nothing. */
  subject?: unknown
  /** What else the answer takes in. A press that queued from before it changed does nothing. */
  covers?: unknown
  /** Ignores presses, but keeps focus. */
  busy?: boolean
  /** The label, where the host gives none. */
  words?: ReactNode
  /** The function from the render in which the press began is the one that is called. */
  onAnswer(): void
}

/** A press under way: what it will do, or `stale` if it was not aimed at this button. */
type Press = (() => void) | 'stale'

/**
 * A button that only a press aimed at it can work. It goes by when the press began, its click count, key
 * repeat, and whether the button has just moved. A screen reader and a script are never ignored.
 * A host's `onClick` hears only of a press that counts, and can call it off with `preventDefault`.
 */
export const AnswerButton = /* @__PURE__ */ forwardRef<HTMLButtonElement, AnswerButtonProps>(
  function AnswerButton(
    { subject, covers, busy, onAnswer, onClick, variant = 'secondary', part, ...rest },
    ref,
  ): ReactElement {
    const shownAt = useRef(0)
    const pointer = useRef<Press>(undefined)
    const key = useRef<Press>(undefined)
    const clicked = useRef<Press>('stale')
    useAim()

    useLayoutEffect(() => {
      shownAt.current = eventTime()
    }, [subject, covers])

    useLayoutEffect(() => {
      pointer.current &&= 'stale'
      key.current = undefined
    }, [subject])

    const begin = (event: SyntheticEvent, isStray: boolean): Press =>
      isStray || event.timeStamp < shownAt.current ? 'stale' : onAnswer

    // A browser clicks for Enter at keypress, and for Space at keyup, wherever the key first went down.
    const blockStaleKey = (event: KeyboardEvent): void => {
      if ((event.key === 'Enter' || event.key === ' ') && typeof key.current !== 'function')
        event.preventDefault()
    }

    function pressBehind({ detail, nativeEvent }: MouseEvent): Press {
      if (detail > 1 || busy) return 'stale'
      if (detail === 0) return typeof key.current === 'function' ? key.current : onAnswer
      // A finger that came down elsewhere still clicks whatever is under it when it lifts.
      return pointer.current ?? ((nativeEvent as globalThis.PointerEvent).pointerType ? 'stale' : onAnswer)
    }

    // These capture, so that they come before the handlers of a host's element.
    const guards = {
      onPointerDownCapture: (event: PointerEvent) =>
        (pointer.current = begin(event, hasJustSlid(event.nativeEvent, shownAt.current))),
      onPointerUpCapture: () => (pointer.current ??= 'stale'),
      onPointerCancelCapture: () => (pointer.current = undefined),
      onKeyDownCapture(event: KeyboardEvent) {
        if (event.key !== 'Enter' && event.key !== ' ') return
        if (event.repeat) event.preventDefault()
        else key.current = begin(event, isMidSentence(event.nativeEvent, event.currentTarget))
      },
      onKeyPressCapture: blockStaleKey,
      onKeyUpCapture: blockStaleKey,
      onBlurCapture: () => (key.current = undefined),
      onClickCapture(event: MouseEvent) {
        clicked.current = pressBehind(event)
        pointer.current = key.current = undefined
        if (clicked.current !== 'stale') return
        event.preventDefault()
        event.stopPropagation()
      },
    }

    return (
      <Part
        as="button"
        type="button"
        data-cg-part={part}
        data-cg-button={rest.asChild ? undefined : variant}
        aria-disabled={busy || undefined}
        // oxlint-disable-next-line react/refs -- the handlers read them, not the render
        {...withHandlers(rest, guards)}
        ref={ref}
        onClick={(event: MouseEvent<HTMLButtonElement>) => {
          onClick?.(event)
          if (!event.defaultPrevented && clicked.current !== 'stale') clicked.current()
        }}
      />
    )
  },
)
