'use client'
import { forwardRef, useContext, useEffect, useState, type ReactElement } from 'react'
import { Icon } from '../primitives/icon.js'
import { Part, withHandlers, type PartProps } from '../primitives/part.js'
import { GateContext, useRoot, useStrings } from '../provider/context.js'
import type { Feed } from '../provider/feed.js'
import { requireFeed } from '../provider/use-feed.js'
import { waitingStrings } from '../strings/waiting.js'

/** What WaitingButton takes. Children replace the words. */
export type WaitingButtonProps = PartProps<'button'>

interface Unseen {
  element: HTMLElement
  isAbove: boolean
}

/** Reports one element for each waiting call that is on the page but out of view, first on the page first. */
function watchPlaces(feed: Feed, report: (unseen: Unseen[]) => void): () => void {
  const entries = new Map<Element, IntersectionObserverEntry>()

  function count(): void {
    const unseen = new Map<string, Unseen>()
    const seen = new Set<string>()
    for (const [element, key] of feed.places) {
      const entry = entries.get(element)
      if (!entry || entry.isIntersecting) seen.add(key)
      // An element with no height is in a closed tab or panel, where a scroll cannot reach it.
      else if (entry.boundingClientRect.height)
        unseen.set(key, { element, isAbove: entry.boundingClientRect.top < innerHeight / 2 })
    }
    const places = [...unseen].flatMap(([key, place]) => (seen.has(key) ? [] : [place]))
    const follows = (a: Unseen, b: Unseen): number =>
      a.element.compareDocumentPosition(b.element) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1
    report(places.sort(follows))
  }

  const observer = new IntersectionObserver((changes) => {
    for (const entry of changes)
      if (feed.places.has(entry.target as HTMLElement)) entries.set(entry.target, entry)
    count()
  })

  function follow(): void {
    for (const element of entries.keys()) {
      if (feed.places.has(element as HTMLElement)) continue
      observer.unobserve(element)
      entries.delete(element)
    }
    for (const element of feed.places.keys()) observer.observe(element)
    count()
  }

  follow()
  const stop = feed.subscribe('places', follow)
  return () => {
    stop()
    observer.disconnect()
  }
}

/**
 * "1 waiting": shows while a call that needs the person is scrolled out of view, and goes to the first of
 * them. As the last child of the scrolling transcript, it floats at the foot and moves nothing.
 */
export const WaitingButton = /* @__PURE__ */ forwardRef<HTMLButtonElement, WaitingButtonProps>(
  function WaitingButton(props, ref): ReactElement {
    const root = useRoot()
    const strings = useStrings(waitingStrings)
    const feed = requireFeed(useContext(GateContext).feed)
    const [unseen, setUnseen] = useState<Unseen[]>([])
    // A test environment such as jsdom has no layout, and no observer.
    useEffect(() => ('IntersectionObserver' in window ? watchPlaces(feed, setUnseen) : undefined), [feed])
    const [first] = unseen

    function onClick(): void {
      // The question and its buttons are at the foot of a card.
      first?.element.scrollIntoView({
        block: first.element.offsetHeight > innerHeight / 2 ? 'end' : 'center',
      })
      first?.element.focus({ preventScroll: true })
    }

    const words = (
      <>
        <Icon name={first?.isAbove ? 'up' : 'down'} />
        {strings.waitingOutOfView(unseen.length)}
      </>
    )
    return (
      <div {...root} data-cg-part="waiting-anchor">
        {first && (
          <Part
            as="button"
            type="button"
            data-cg-part="waiting"
            data-cg-button={props.asChild ? undefined : 'primary'}
            {...withHandlers(props, { onClick })}
            words={words}
            ref={ref}
          />
        )}
      </div>
    )
  },
)
