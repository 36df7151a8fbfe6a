'use client'
import type { CSSProperties, ReactNode } from 'react'
import { useStrings } from '../provider/context.js'
import { argumentStrings } from '../strings/arguments.js'
import { blockStart, countBlocks, countLines, headEnd } from './blocks.js'
import { Fold } from './fold.js'
import { MarkedText, type Mark } from './marked-text.js'
import { tinted, type Paint, type Tint } from './tints.js'
import { Windowed } from './windowed.js'

/** Inline, so that no text runs out of sight and no space collapses when there is no stylesheet. */
export const WRAP: CSSProperties = { whiteSpace: 'break-spaces', overflowWrap: 'anywhere' }

/** Past this length, counting lines on each update would cost too much. */
const COUNTED_LENGTH = 500_000

/** What the text components take. */
export interface TextProps {
  text: string
  /** Makes hidden characters visible: for whatever is being approved. */
  exact?: boolean
  /** Reads left to right, whatever its letters are. */
  code?: boolean
  marks?: Mark[]
  paint?: Paint
  /** Gives what to draw for a range, where that is not the text itself. */
  read?(from: number, to: number): [text: string, tints: Tint[]]
}

/** A range of a text. */
export function Slice({ from = 0, to, ...props }: TextProps & { from?: number; to?: number }): ReactNode {
  const { text, exact, code, marks, paint, read } = props
  const end = to ?? text.length
  const [slice, tints] = read?.(from, end) ?? [text.slice(from, end), paint?.(from, end)]
  return (
    <div data-cg-part="text" dir={code ? 'ltr' : 'auto'} style={WRAP}>
      {exact ? (
        <MarkedText text={slice} offset={from} marks={marks} tints={tints} code={code} />
      ) : (
        tinted(slice, read ? 0 : from, tints)
      )}
    </div>
  )
}

/** The first lines of a text. */
export const TextHead = (props: TextProps): ReactNode => (
  <Slice {...props} to={headEnd(props.text, 10, 700)} />
)

/** All of a text, in a scrolling area that renders only what is in view. */
export function TextViewer({ note, ...props }: TextProps & { note?: string }): ReactNode {
  const { text } = props
  return (
    <Windowed
      count={countBlocks(text)}
      note={note}
      renderBlock={(block) => (
        <Slice {...props} from={blockStart(text, block)} to={blockStart(text, block + 1)} />
      )}
    />
  )
}

/** Whether a text is short enough to show without a fold. */
export const isShort = (text: string): boolean => headEnd(text, 16, 1200) === text.length

/** A text of any length. A long one folds, unless the fold would hide something marked. */
export function LongText(props: TextProps): ReactNode {
  const strings = useStrings(argumentStrings)
  const { text, marks } = props
  if (isShort(text)) return <Slice {...props} />

  const lines = text.length < COUNTED_LENGTH ? countLines(text) : 0
  const shown = headEnd(text, 10, 700)
  return (
    <Fold
      label={lines > 10 ? strings.showAllLines(lines) : strings.showAllCharacters(text.length)}
      preview={<Slice {...props} to={shown} />}
      startsOpen={marks?.some((mark) => mark.start >= shown)}
    >
      <TextViewer {...props} />
    </Fold>
  )
}
