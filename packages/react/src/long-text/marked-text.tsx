import type { ReactNode } from 'react'
import { VisibleText } from '../primitives/visible-text.js'
import { tinted, type Tint } from './tints.js'

/** A range of a text that stands out, and the `data-cg-part` that says why. */
export interface Mark {
  start: number
  end: number
  part: 'uncovered' | 'host' | 'changed'
}

interface MarkedTextProps {
  text: string
  /** Where `text` starts in the whole that the marks refer to. */
  offset?: number
  marks?: Mark[]
  tints?: Tint[]
  /** Keeps right-to-left words in the order in which a program reads them. */
  code?: boolean
}

const RIGHT_TO_LEFT_WORD = /([\u05be-\u061b\u061d-\u088e\ufb1d-\ufdfc\ufe70-\ufefc]+)/

const visible = (text: string): ReactNode => <VisibleText text={text} />

// Left alone, `mv א ב` is drawn with its two arguments swapped.
function inCodeOrder(text: string): ReactNode {
  return text.split(RIGHT_TO_LEFT_WORD).map((piece, index) =>
    index % 2 ? (
      <bdi key={index}>
        <VisibleText text={piece} />
      </bdi>
    ) : (
      <VisibleText key={index} text={piece} />
    ),
  )
}

/** Text with its hidden characters made visible and some ranges marked. Marks may overlap. */
export function MarkedText({ text, offset = 0, marks = [], tints, code }: MarkedTextProps): ReactNode {
  const pieces: ReactNode[] = []
  let done = 0
  function addUpTo(end: number, part?: Mark['part']): void {
    if (end <= done) return
    // A mark has colours of its own, and must stand out.
    const shown = tinted(
      text.slice(done, end),
      offset + done,
      part ? [] : tints,
      code ? inCodeOrder : visible,
    )
    const Tag = part ? (part === 'host' ? 'strong' : 'mark') : 'span'
    pieces.push(
      <Tag key={done} data-cg-part={part}>
        {shown}
      </Tag>,
    )
    done = end
  }
  for (const mark of [...marks].sort((a, b) => a.start - b.start)) {
    addUpTo(Math.min(mark.start - offset, text.length))
    addUpTo(Math.min(mark.end - offset, text.length), mark.part)
  }
  addUpTo(text.length)
  return pieces
}
