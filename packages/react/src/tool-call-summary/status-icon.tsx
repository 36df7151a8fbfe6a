import type { Status } from '@callgate/core'
import type { ReactElement } from 'react'
import { Glyph, RING } from '../primitives/glyph.js'

// No two share a shape, so that none depends on its colour.
const PATHS: Record<Status, string> = {
  streaming: 'M3 8h.5m4.25 0h.5m4.25 0h.5',
  deciding: 'M8 1.75 2.75 3.5V8c0 3 2.25 5.25 5.25 6.25C11 13.25 13.25 11 13.25 8V3.5Z',
  pending: `${RING}M6.25 6.5A1.75 1.75 0 1 1 8 8.25v.5M8 11.25v.01`,
  allowed: `${RING}m-2.5 6.5 1.75 1.75 3.25-3.75`,
  running: 'M8 1.75A6.25 6.25 0 1 1 1.75 8',
  succeeded: 'm3 8.5 3.25 3.25L13 4.75',
  failed: 'm4 4 8 8m0-8-8 8',
  denied: `${RING}M3.75 3.75l8.5 8.5`,
  cancelled: `${RING}M5.25 8h5.5`,
  interrupted: `${RING}M6.5 6.5h3v3h-3z`,
}

/** The shape of a status. A call that waits for the person's result looks like a question. */
export function StatusIcon({
  status,
  awaitsResult,
}: {
  status: Status
  awaitsResult: boolean
}): ReactElement {
  const shape = status === 'running' && awaitsResult ? 'pending' : status
  return <Glyph name={shape === 'running' ? 'spinner' : shape} path={PATHS[shape]} />
}
