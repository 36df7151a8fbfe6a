'use client'
import { useMemo, type ReactNode } from 'react'
import { useStrings } from '../provider/context.js'
import { argumentStrings } from '../strings/arguments.js'
import { Fold } from './fold.js'
import { LongText, TextHead, TextViewer } from './long-text.js'
import { printAllJson, printJson } from './print-json.js'

const PRINTED_AT_ONCE = 4000

interface JsonTextProps {
  value: unknown
  exact?: boolean
  /** The value is still growing in place. */
  growing?: boolean
}

/** All of a value as indented JSON, in a scrolling area. */
export function JsonViewer({ value, exact }: JsonTextProps): ReactNode {
  const text = useMemo(() => printAllJson(value), [value])
  return <TextViewer text={text} exact={exact} code />
}

/** A value as indented JSON. Of a large one, only the start is printed until it is opened. */
export function JsonText({ value, exact, growing }: JsonTextProps): ReactNode {
  const strings = useStrings(argumentStrings)
  const text = printJson(value, PRINTED_AT_ONCE)
  if (text.length <= PRINTED_AT_ONCE) return <LongText text={text} exact={exact} code />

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
