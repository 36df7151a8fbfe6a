import type { CallStart, Link } from '@callgate/core/link'

/** A call as AG-UI gives it, with its arguments so far. */
export type Sighting = CallStart & { text: string }

/** Starts a card for a call whose arguments are whole. A front-end call is decided only when its run has ended. */
export function showCall(link: Link, { text, ...start }: Sighting): void {
  const linked = link.start(start)
  if (linked.local) linked.append(text)
  else linked.end(text)
}
