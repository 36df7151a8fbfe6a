'use client'
import type { ReactElement } from 'react'
import { headEnd } from '../long-text/blocks.js'
import { Fold } from '../long-text/fold.js'
import { VisibleText } from '../primitives/visible-text.js'
import { useStrings } from '../provider/context.js'
import { argumentStrings } from '../strings/arguments.js'

const WHOLE_UP_TO = 200
const PREVIEW_LENGTH = 120

const paragraph = (text: string): ReactElement => (
  <bdi>
    <VisibleText text={text} />
  </bdi>
)

/** What a tool says about itself. It is written for a model and may run to pages, so a long one folds. */
export function Description({ text }: { text: string }): ReactElement {
  const strings = useStrings(argumentStrings)
  const head = `${text.slice(0, headEnd(text, 3, PREVIEW_LENGTH)).replace(/\s+\S{0,20}$/, '')}…`
  return (
    <div data-cg-part="setting-hint">
      {text.length <= WHOLE_UP_TO ? (
        paragraph(text)
      ) : (
        <Fold label={strings.showAll} preview={paragraph(head)}>
          {paragraph(text)}
        </Fold>
      )}
    </div>
  )
}
