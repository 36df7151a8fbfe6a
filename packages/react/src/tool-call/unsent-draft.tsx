'use client'
import type { ReactElement } from 'react'
import { CopyButton } from '../long-text/copy-button.js'
import { Notice } from '../primitives/notice.js'
import { useStrings } from '../provider/context.js'
import { askingStrings } from '../strings/asking.js'

/** Offers what the person had typed, after a time-out or someone else's answer closed the question. */
export function UnsentDraft({ text }: { text: string }): ReactElement {
  const strings = useStrings(askingStrings)
  return (
    <Notice role="status" action={<CopyButton getText={() => text} />}>
      {strings.lostChanges}
    </Notice>
  )
}
