import type { ReactElement } from 'react'
import { VisibleText } from './visible-text.js'

/** Words from a model, a tool or a person, inside a sentence of ours. They keep their own direction. */
export function Quoted({ text }: { text: string }): ReactElement {
  return (
    <bdi>
      <VisibleText text={text} />
    </bdi>
  )
}
