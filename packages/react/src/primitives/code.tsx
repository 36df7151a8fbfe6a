import type { ReactElement } from 'react'
import { VisibleText } from './visible-text.js'

/** A name, path or command inside a sentence. It keeps its own direction in right-to-left text. */
export function Code({ text }: { text: string }): ReactElement {
  return (
    <code data-cg-part="code" dir="ltr">
      <VisibleText text={text} />
    </code>
  )
}
