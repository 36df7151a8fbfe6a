'use client'
import { useEffect } from 'react'
import { isCharacter, isTextField } from '../primitives/focus.js'

// Where the person is aiming, across the whole page. A control cannot tell by itself that it has moved
// under a pointer at rest, or that the Space it gets is part of a sentence meant for somewhere else.

/** About how long a person needs to notice a change and hold back a press. */
const REACTION_MS = 500
/** A control this old has been seen where it was. */
const SEEN_MS = 1000
const TYPING_PAUSE_MS = 1500
/** How far, in pixels, a hand strays while it means the same spot. */
const SAME_SPOT = { mouse: 4, touch: 12 }

/** The last move or press. */
let aimed: PointerEvent | undefined
let aimedAt: EventTarget | undefined
/** The last time that something new came under a pointer which had not moved, and the aim before it. */
let slide: { event: PointerEvent; aimedTime: number } | undefined
let wheelTime = -Infinity
let typedTime = -Infinity
let typedIn: HTMLElement | undefined
let watchers = 0

const distance = (a: PointerEvent, b: PointerEvent): number =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY)

function onPointerOver(event: PointerEvent): void {
  const { timeStamp } = event
  if (!aimed) aimed = event
  else if (
    event.pointerType === 'touch'
      ? distance(event, aimed) <= SAME_SPOT.touch &&
        timeStamp - aimed.timeStamp < REACTION_MS &&
        event.composedPath()[0] !== aimedAt
      : distance(event, aimed) < 1 && timeStamp - wheelTime > REACTION_MS
  )
    slide = { event, aimedTime: aimed.timeStamp }
}

const followsTyping = (key: KeyboardEvent): boolean => key.timeStamp - typedTime < TYPING_PAUSE_MS

function onKeyDown(event: KeyboardEvent): void {
  const carriesOn = /^( |Enter|Shift|Backspace)$/.test(event.key) && followsTyping(event)
  typedTime = isCharacter(event) || carriesOn ? event.timeStamp : -Infinity
  if (isCharacter(event)) typedIn = event.composedPath()[0] as HTMLElement
}

function watch(event: Event): void {
  if (!event.isTrusted) return
  if (event.type === 'pointerover') onPointerOver(event as PointerEvent)
  else if (event.type === 'keydown') onKeyDown(event as KeyboardEvent)
  else if (event.type === 'wheel') wheelTime = event.timeStamp
  else {
    aimed = event as PointerEvent
    aimedAt = event.composedPath()[0]
    if (event.type === 'pointerdown') typedTime = -Infinity
  }
}

const EVENTS = ['pointerover', 'pointermove', 'pointerdown', 'wheel', 'keydown']

/** Follows the pointer and the keyboard for as long as any guarded control is mounted. */
export function useAim(): void {
  useEffect(() => {
    if (!watchers++)
      for (const type of EVENTS) addEventListener(type, watch, { capture: true, passive: true })
    return () => {
      if (--watchers) return
      for (const type of EVENTS) removeEventListener(type, watch, true)
      aimed = aimedAt = slide = typedIn = undefined
    }
  }, [])
}

/** Whether a press is on a control, shown at `shownAt`, that was somewhere else when the person aimed. */
export function hasJustSlid(press: PointerEvent, shownAt: number): boolean {
  if (!slide) return false
  const { event, aimedTime } = slide
  return (
    press.timeStamp - event.timeStamp < REACTION_MS &&
    distance(press, event) <= SAME_SPOT.mouse &&
    (shownAt < aimedTime || event.timeStamp - shownAt > SEEN_MS)
  )
}

/**
 * Whether a key on a button follows typing, with no Tab, click or pause since. Typing in a field of the button's
 * own question does not count: only the person moves on from there, as with a screen reader's keys.
 */
export function isMidSentence(key: KeyboardEvent, button: Element): boolean {
  const isOwnField = typedIn && button.closest('[data-cg-root]')?.contains(typedIn) && isTextField(typedIn)
  return followsTyping(key) && !isOwnField
}

/** Now, on the events' own clock: input that queued while the page was busy carries an earlier time. */
export const eventTime = (): number => new Event('now').timeStamp
