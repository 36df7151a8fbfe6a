import { Fragment, type ReactNode } from 'react'

/** A coloured range of a text. `look` lists its styles, such as `red bold`, for `data-cg-tint`. */
export interface Tint {
  start: number
  end: number
  look: string
}

/** Gives the tints that touch a range of a text, in order. It is asked only about what is drawn. */
export type Paint = (from: number, to: number) => Tint[]

/** A piece of a text, which starts at `offset`, with its tints. They colour it and never change it. */
export function tinted(
  text: string,
  offset: number,
  tints: Tint[] = [],
  draw: (piece: string) => ReactNode = (piece) => piece,
): ReactNode {
  const pieces: ReactNode[] = []
  let done = 0
  function addUpTo(limit: number, look?: string): void {
    const end = Math.min(limit - offset, text.length)
    if (end <= done) return
    const piece = draw(text.slice(done, end))
    pieces.push(
      look ? (
        <span key={done} data-cg-tint={look}>
          {piece}
        </span>
      ) : (
        <Fragment key={done}>{piece}</Fragment>
      ),
    )
    done = end
  }
  for (const { start, end, look } of tints) {
    addUpTo(start)
    addUpTo(end, look)
  }
  addUpTo(Infinity)
  return pieces
}
