'use client'
import type { ReactElement } from 'react'
import { Icon } from '../primitives/icon.js'
import { useStrings } from '../provider/context.js'
import { questionStrings } from '../strings/question.js'

/** Marks a tool that has a warning. */
export function WarningTag(): ReactElement {
  return (
    <span data-cg-part="tag" data-cg-tone="warning">
      <Icon name="warning" />
      {useStrings(questionStrings).hasWarning}
    </span>
  )
}
