import { useEffect, useLayoutEffect, useRef, type RefObject } from 'react'

/** How near the end still counts as reading the end, in pixels. */
const NEAR_END = 48
/** How long after a press a change of size is put down to it. */
const PRESS_MS = 400

/** Keeps a scrolling element at its end as it grows, unless the person has scrolled up or opened something. */
export function useFollowEnd(lastPrompt: string | undefined): RefObject<HTMLDivElement | null> {
  const scroller = useRef<HTMLDivElement>(null)
  const following = useRef(true)
  useLayoutEffect(() => void (following.current = !!lastPrompt), [lastPrompt])

  useEffect(() => {
    const element = scroller.current!
    const listening = new AbortController()
    const isNearEnd = (): boolean =>
      element.scrollHeight - element.scrollTop - element.clientHeight < NEAR_END
    let lastTop = 0
    let toggledAt = -Infinity

    function onScroll(): void {
      if (isNearEnd()) following.current = true
      else if (element.scrollTop < lastTop) following.current = false
      lastTop = element.scrollTop
    }
    function onClick({ target }: MouseEvent): void {
      if ((target as Element).closest('[aria-expanded], summary')) toggledAt = performance.now()
      // An answer or a suggestion brings more of the conversation.
      else if ((target as Element).closest('button') && toggledAt > 0)
        following.current ||= isAtLastReply(target as Element)
    }
    function onResize(): void {
      if (performance.now() - toggledAt < PRESS_MS) following.current = isNearEnd()
      else if (following.current) element.scrollTo(0, element.scrollHeight)
    }

    element.addEventListener('scroll', onScroll, listening)
    element.addEventListener('click', onClick, { capture: true, signal: listening.signal })
    // Cards grow without the transcript rendering, so it follows the content's size.
    const observer = new ResizeObserver(onResize)
    observer.observe(element.firstElementChild!)
    observer.observe(element)
    return () => {
      observer.disconnect()
      listening.abort()
    }
  }, [])

  return scroller
}

const isAtLastReply = (target: Element): boolean =>
  !!target.closest('.reply:last-of-type [data-cg-status=pending]')
