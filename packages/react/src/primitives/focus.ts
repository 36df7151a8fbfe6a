'use client'
import { useRef, type KeyboardEvent, type RefObject } from 'react'
import { useLayoutEffect } from './use-layout-effect.js'

const TAB_STOPS = ':is(a[href], button, input, select, textarea, [tabindex]):not(:disabled, [tabindex="-1"])'
const NOT_TYPED_IN = /^(button|checkbox|color|file|image|radio|range|reset|submit)$/

/** The element that has focus, looking inside shadow roots. */
export function focusedElement(page: Document): HTMLElement | null {
  let element = page.activeElement
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement
  return element as HTMLElement | null
}

/** Whether focus is on the element or inside it. */
export const holdsFocus = (element: Element | null): boolean =>
  !!element?.contains((element.getRootNode() as Document | ShadowRoot).activeElement)

/** Whether a key writes a character. Space does not count, since it also presses a button. */
export const isCharacter = ({
  key,
  ctrlKey,
  metaKey,
}: Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey'>): boolean => /^\S$/u.test(key) && !ctrlKey && !metaKey

/** Whether an element takes typing. */
export const isTextField = (element: HTMLElement | null): boolean =>
  !!element?.isContentEditable ||
  (!!element?.matches('input, textarea') && !NOT_TYPED_IN.test((element as HTMLInputElement).type))

/** Whether focus is in a field that holds a draft. */
export function isTyping(page: Document): boolean {
  const element = focusedElement(page)
  // Another document cannot be looked into, and editors keep their text outside the focused element.
  if (element?.matches('iframe, [role=textbox]:not([contenteditable], input, textarea)')) return true
  if (element?.matches('input, textarea')) {
    const { type, value } = element as HTMLInputElement
    return !NOT_TYPED_IN.test(type) && value !== ''
  }
  return !!element?.closest('[contenteditable]:not([contenteditable=false])')?.textContent
}

/** The controls inside an element, whoever rendered them. */
export const tabStops = (element: Element): HTMLElement[] => [
  ...element.querySelectorAll<HTMLElement>(TAB_STOPS),
]

/** Keeps Tab inside an element. Radix cannot tell where focus is within a shadow root. */
export function loopTab(event: KeyboardEvent<HTMLElement>): void {
  const { key, shiftKey, target, currentTarget } = event
  if (key !== 'Tab') return
  const stops = tabStops(currentTarget).filter((stop) => stop.offsetParent)
  if (shiftKey) stops.reverse()
  if (target !== stops.at(-1) && target !== currentTarget) return
  event.preventDefault()
  stops[0]?.focus()
}

/** Calls `onLost` when the element is about to leave the page with focus inside it. */
export function useFocusLoss(ref: RefObject<Element | null>, onLost: (() => void) | undefined): void {
  const latest = useRef(onLost)
  useLayoutEffect(() => {
    latest.current = onLost
  })
  useLayoutEffect(() => {
    const element = ref.current
    return () => {
      if (holdsFocus(element)) latest.current?.()
    }
  }, [ref])
}
