'use client'
import type { Call } from '@callgate/core'
import { isSameJsonText } from '@callgate/core/adapter'
import { forwardRef, useState, type ReactElement } from 'react'
import { Diff } from '../arguments/diff.js'
import { LongText } from '../long-text/long-text.js'
import { Notice } from '../primitives/notice.js'
import { Part, type PartProps } from '../primitives/part.js'
import { useStrings } from '../provider/context.js'
import { askingStrings } from '../strings/asking.js'
import { useQuestionInternals } from './context.js'

/** What the tool says would happen: text, or a diff for each file. While changes are in view, it is of those. */
export const Preview = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps<'div'>>(
  function Preview(props, ref): ReactElement | null {
    const strings = useStrings(askingStrings)
    const { call, changes, draft } = useQuestionInternals()
    // The gate previews the draft that it has, which may be behind what has been typed, or someone else's.
    const current =
      changes !== 'shown'
        ? call.preview
        : isSameJsonText(call.draft ?? '', draft)
          ? call.draftPreview
          : undefined
    // Between keystrokes the last one keeps its room, unseen, so that the buttons below it stay still.
    const [last, setLast] = useState(current)
    if (current !== last && (current || changes !== 'shown')) setLast(current)
    const preview = current ?? last
    if (!preview || call.prompt) return null
    const content =
      'error' in preview ? (
        <Notice detail={preview.error}>{strings.previewFailed}</Notice>
      ) : 'text' in preview ? (
        <div data-cg-part="preview-text">
          <LongText text={preview.text} />
        </div>
      ) : (
        preview.diffs.map((diff, index) => <Diff key={index} {...diff} replaces={isWhole(call, index)} />)
      )
    return (
      <Part
        as="div"
        role="group"
        aria-label={strings.previewLabel}
        data-cg-part="preview"
        {...props}
        style={current ? props.style : { ...props.style, visibility: 'hidden' }}
        after={content}
        ref={ref}
      />
    )
  },
)

/** Whether the call carries a file's whole new text, rather than a change to it. */
function isWhole({ args, preview }: Call, index: number): boolean {
  return !!preview && 'diffs' in preview && Object.values(Object(args)).includes(preview.diffs[index]?.after)
}
