import type { ReactElement } from 'react'

/** The outline that round icons share. */
export const RING = 'M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5Z'

/** Draws a path on a 16-unit grid in the text's colour. Apart from Icon, so that a summary needs no icon table. */
export function Glyph({ name, path }: { name: string; path: string }): ReactElement {
  return (
    <svg
      data-cg-part="icon"
      data-cg-icon={name}
      aria-hidden="true"
      width="16"
      height="16"
      viewBox="0 0 16 16"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.5"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d={path} />
    </svg>
  )
}
