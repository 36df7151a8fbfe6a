'use client'
import { useEffect, useRef, useState, type DOMAttributes, type PointerEvent, type RefObject } from 'react'
import { useLayoutEffect } from '../primitives/use-layout-effect.js'
import type { InboxQuestion } from './source.js'

/** A finger leaves the screen between taps, and is soon back. */
const TOUCH_LINGER_MS = 2000

/** Tells one row from the others. */
export const idOf = ({ conversation, key }: InboxQuestion): string => JSON.stringify([conversation, key])

/** The rows on show in their places, gone or not, and then any new ones. */
function inPlace(shown: readonly InboxQuestion[], questions: readonly InboxQuestion[]): InboxQuestion[] {
  return [...new Map([...shown, ...questions].map((question) => [idOf(question), question])).values()]
}

/** Rows above the pointer can neither grow nor shrink. The others can grow, which pushes only what is below. */
function fixHeights(list: HTMLElement, pointed: Element | undefined): void {
  const rows = [...list.children] as HTMLElement[]
  const heights = rows.map((row) => `${row.getBoundingClientRect().height}px`)
  const firstFree = pointed ? rows.indexOf(pointed as HTMLElement) : 0
  rows.forEach(({ style }, index) => {
    style.minBlockSize = heights[index]!
    style.maxBlockSize = index < firstFree ? heights[index]! : ''
    style.overflowY = index < firstFree ? 'auto' : ''
  })
}

/** Keeps every row where it is while a pointer is over the inbox. `handlers` go on the inbox's outermost element. */
export function useStillRows(
  questions: readonly InboxQuestion[],
  list: RefObject<HTMLElement | null>,
): { rows: readonly InboxQuestion[]; handlers: DOMAttributes<HTMLElement> } {
  const [held, setHeld] = useState<{ questions: readonly InboxQuestion[]; rows: readonly InboxQuestion[] }>()
  const pointed = useRef<Element | undefined>(undefined)
  const linger = useRef<ReturnType<typeof setTimeout> | undefined>(undefined)
  if (held && held.questions !== questions) setHeld({ questions, rows: inPlace(held.rows, questions) })

  useLayoutEffect(() => {
    if (held) fixHeights(list.current!, pointed.current)
    else for (const row of list.current!.children) row.removeAttribute('style')
  }, [held, list])
  useEffect(() => () => clearTimeout(linger.current), [])

  function onPointer({ clientY, target }: PointerEvent): void {
    clearTimeout(linger.current)
    const rows = [...list.current!.children]
    // A menu can reach past its row, and the pointer can be between two rows or below the last.
    pointed.current =
      rows.find((row) => row.contains(target as Node)) ??
      rows.find((row) => row.getBoundingClientRect().bottom >= clientY) ??
      rows.at(-1)
    if (held) fixHeights(list.current!, pointed.current)
    else setHeld({ questions, rows: questions })
  }

  return {
    rows: held?.rows ?? questions,
    handlers: {
      onPointerOverCapture: onPointer,
      onPointerDownCapture: onPointer,
      onPointerLeave({ pointerType }) {
        if (pointerType === 'touch') linger.current = setTimeout(() => setHeld(undefined), TOUCH_LINGER_MS)
        else setHeld(undefined)
      },
    },
  }
}
