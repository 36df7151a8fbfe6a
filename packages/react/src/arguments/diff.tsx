'use client'
import type { ReactElement } from 'react'
import { LongText } from '../long-text/long-text.js'
import { languageOf } from '../long-text/use-paint.js'
import { Code } from '../primitives/code.js'
import { chunk, useChunk } from '../primitives/on-demand.js'
import { useStrings } from '../provider/context.js'
import { viewStrings } from '../strings/views.js'

/** The diff views. Until they have loaded, or if they can't, plain text says the same. */
export const diffViews = /* @__PURE__ */ chunk(() => import('./diff-view.js'))

interface DiffProps {
  path: string
  /** Null for a file that does not exist yet. */
  before: string | null
  /** Null for a file that is deleted. */
  after: string | null
  /** The whole file is written, not a part of it. */
  replaces?: boolean
}

function changeOf({ before, after, replaces }: DiffProps) {
  if (before === after) return 'none'
  if (before === null) return 'create'
  if (after === null) return 'delete'
  return replaces ? 'replace' : 'edit'
}

/** What would become of one file. */
export function Diff(props: DiffProps): ReactElement {
  const { path, before, after } = props
  const strings = useStrings(viewStrings)
  const views = useChunk(diffViews)
  const change = changeOf(props)
  const side = (label: string, text: string | null): ReactElement | false =>
    !!text && (
      <div>
        <div data-cg-part="hint">{label}</div>
        <div data-cg-part="value" data-cg-type="block">
          <LongText text={text} exact code />
        </div>
      </div>
    )
  return (
    <div data-cg-part="file-change" data-cg-type={change}>
      <div data-cg-part="file-change-title">
        <Code text={path} /> <span data-cg-part="file-change-kind">{strings.fileChange(change)}</span>
      </div>
      {change !== 'none' &&
        (before || after) &&
        (views ? (
          <views.EditDiff before={before ?? ''} after={after ?? ''} language={languageOf(path)} />
        ) : (
          <>
            {side(strings.textBefore, before)}
            {side(strings.textAfter, after)}
          </>
        ))}
    </div>
  )
}
