/** The space, in pixels, kept from the anchor and from the window's edge. */
const GAP = 6

/**
 * Floats an element beside its anchor, over the page, until the returned function is called. It goes below,
 * or above if there is more room there, and never covers the anchor. The styles are inline so that it
 * moves nothing with no stylesheet either.
 */
export function float(element: HTMLElement, anchor: HTMLElement): () => void {
  const { style, ownerDocument } = element
  const view = ownerDocument.defaultView as Window
  // The top layer is beyond any ancestor's clipping or transform.
  if ('showPopover' in element) {
    element.popover = 'manual'
    element.showPopover()
  }
  Object.assign(style, {
    position: 'fixed',
    inset: 'auto',
    margin: 0,
    overflowY: 'auto',
    boxSizing: 'border-box',
  })

  function place(): void {
    const { clientWidth, clientHeight } = ownerDocument.documentElement
    const { top, bottom, left, right } = anchor.getBoundingClientRect()
    const [above, below] = [top - 2 * GAP, clientHeight - bottom - 2 * GAP]
    const goesBelow = element.scrollHeight < below || below >= above
    style.maxWidth = `${clientWidth - 2 * GAP}px`
    style.maxHeight = `${goesBelow ? below : above}px`
    const { offsetWidth, offsetHeight } = element
    const start = view.getComputedStyle(anchor).direction === 'rtl' ? left : right - offsetWidth
    style.left = `${Math.max(GAP, Math.min(start, clientWidth - GAP - offsetWidth))}px`
    style.top = `${goesBelow ? bottom + GAP : top - GAP - offsetHeight}px`
  }

  // Text that streams in above moves the anchor with no event to say so.
  let frame: number
  let placedAt = ''
  function follow(): void {
    const { top, left } = anchor.getBoundingClientRect()
    const at = [top, left, view.innerWidth, view.innerHeight, element.scrollHeight].join()
    if (at !== placedAt) place()
    placedAt = at
    frame = view.requestAnimationFrame(follow)
  }
  follow()
  return () => view.cancelAnimationFrame(frame)
}
