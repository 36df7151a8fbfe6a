'use client'
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { useStrings } from '../provider/context.js'
import { argumentStrings } from '../strings/arguments.js'

/** Blocks kept on each side of the one in view. */
const REACH = 3
const ESTIMATED_BLOCK_HEIGHT = 600
/** Browsers cap an element's height, and lose precision well before the cap. */
const MAX_HEIGHT = 4_000_000

const firstAround = (middle: number): number => Math.max(0, middle - REACH)

// The first and last children are the spacers.
const blocksOf = (view: HTMLElement): HTMLElement[] => [...view.children].slice(1, -1) as HTMLElement[]

interface WindowedProps {
  count: number
  /** Shown below the area, in place of the hint to scroll. */
  note?: string
  renderBlock(index: number): ReactNode
}

/**
 * A scrolling area that renders only the blocks near its view. Blocks may have any height: scrolling
 * moves through them pixel for pixel, and dragging the scrollbar jumps in proportion. Its layout is
 * inline because it must work without the stylesheet.
 */
export function Windowed({ count, note, renderBlock }: WindowedProps): ReactNode {
  const strings = useStrings(argumentStrings)
  const viewRef = useRef<HTMLDivElement>(null)
  const [wanted, setMiddle] = useState(0)
  const [scrolls, setScrolls] = useState(false)
  const middle = Math.min(wanted, count - 1)
  const first = firstAround(middle)
  const end = Math.min(count, middle + REACH + 1)
  const unit = Math.min(ESTIMATED_BLOCK_HEIGHT, MAX_HEIGHT / count)

  useEffect(() => {
    const { scrollHeight, clientHeight } = viewRef.current!
    setScrolls(scrollHeight > clientHeight + 1)
  }, [count])

  function follow(view: HTMLElement): void {
    const { scrollTop, scrollHeight, clientHeight } = view
    const range = scrollHeight - clientHeight
    if (range <= 0) return
    const share = range - scrollTop < 2 ? 1 : scrollTop / range
    const line = scrollTop + clientHeight / 2
    const blocks = blocksOf(view)
    const index = blocks.findIndex((block) => block.offsetTop + block.offsetHeight > line)
    const seen = blocks[index] && blocks[index].offsetTop <= line ? blocks[index] : undefined
    const next = seen ? first + index : Math.min(count - 1, Math.floor(share * count))
    if (next === middle) return

    // The spacers are estimates, so moving the window shifts the blocks. Scrolling undoes the shift.
    const offset = seen && seen.offsetTop - scrollTop
    flushSync(() => setMiddle(next))
    const block = blocksOf(view)[next - firstAround(next)]!
    view.scrollTop = block.offsetTop - (offset ?? share * (clientHeight - block.offsetHeight))
  }

  // A browser animates these two keys, and moving the window would stop the animation half way.
  function jump(event: KeyboardEvent<HTMLElement>): void {
    if (event.key !== 'Home' && event.key !== 'End') return
    event.preventDefault()
    event.currentTarget.scrollTop = event.key === 'Home' ? 0 : event.currentTarget.scrollHeight
  }

  const area = (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- the keys scroll it
    <div
      data-cg-part="viewer"
      role="group"
      aria-label={strings.fullText}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a scrolling area needs the keyboard
      tabIndex={0}
      ref={viewRef}
      onScroll={(event) => follow(event.currentTarget)}
      onKeyDown={jump}
      style={{
        position: 'relative',
        overflowY: 'auto',
        overflowAnchor: 'none',
        scrollBehavior: 'auto',
        maxHeight: 'var(--cg-viewer-height, 20rem)',
      }}
    >
      <div style={{ height: Math.ceil(first * unit) }} />
      {Array.from({ length: end - first }, (_, index) => (
        <div key={first + index}>{renderBlock(first + index)}</div>
      ))}
      <div style={{ height: Math.ceil((count - end) * unit) }} />
    </div>
  )
  // A scrollbar may be invisible, and what it holds back must not be.
  return (
    <>
      {area}
      {scrolls && <div data-cg-part="hint">{note ?? strings.scrollForRest}</div>}
    </>
  )
}
