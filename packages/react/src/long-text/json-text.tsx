'use client'
import { useEffect, useMemo, useState, type ReactNode } from 'react'
import { useStrings } from '../provider/context.js'
import { argumentStrings } from '../strings/arguments.js'
import { Fold } from './fold.js'
import { LongText, TextHead, TextViewer } from './long-text.js'
import { PIECE_SIZE, printPieces } from './print-json.js'
import { withoutEscapes } from './terminal.js'

const SLICE_MS = 12

interface JsonTextProps {
  value: unknown
  exact?: boolean
  /** The value is still growing in place. */
  growing?: boolean
}

// What is being approved keeps its escape codes, spelled out. In a result they are noise.
const piecesOf = (value: unknown, exact?: boolean) => printPieces(value, exact ? undefined : withoutEscapes)
const headOf = (value: unknown, exact?: boolean): string => piecesOf(value, exact).next().value ?? ''

/** All of a value as indented JSON, in a scrolling area. Its start shows while the rest is printed. */
export function JsonViewer({ value, exact }: JsonTextProps): ReactNode {
  const strings = useStrings(argumentStrings)
  const head = useMemo(() => headOf(value, exact), [value, exact])
  const [whole, setWhole] = useState<{ head: string; text: string }>()

  useEffect(() => {
    const pieces = piecesOf(value, exact)
    const printed: string[] = []
    let timer: ReturnType<typeof setTimeout>
    function printSome(): void {
      const deadline = performance.now() + SLICE_MS
      for (let next = pieces.next(); !next.done; next = pieces.next()) {
        printed.push(next.value)
        if (performance.now() > deadline) return void (timer = setTimeout(printSome))
      }
      setWhole({ head, text: printed.join('') })
    }
    printSome()
    return () => clearTimeout(timer)
  }, [value, head, exact])

  // Matched by its start, since a copy of the same value must not send the reader back to the top.
  const text = whole?.head === head ? whole.text : undefined
  return <TextViewer text={text ?? head} note={text ? undefined : strings.stillArriving} exact={exact} code />
}

/** A value as indented JSON. Of a large one, only the start is printed until it is opened. */
export function JsonText({ value, exact, growing }: JsonTextProps): ReactNode {
  const strings = useStrings(argumentStrings)
  const text = headOf(value, exact)
  if (text.length <= PIECE_SIZE) return <LongText text={text} exact={exact} code />

  const head = <TextHead text={text} exact={exact} code />
  if (growing) {
    return (
      <>
        {head}
        <div data-cg-part="hint">{strings.stillArriving}</div>
      </>
    )
  }
  const items = Array.isArray(value) ? value.length : 0
  return (
    <Fold label={items > 1 ? strings.showAllItems(items) : strings.showAll} preview={head}>
      <JsonViewer value={value} exact={exact} />
    </Fold>
  )
}
