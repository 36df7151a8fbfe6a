'use client'
import type { Receipt } from '@callgate/core'
import type { ReactNode } from 'react'
import { Notice } from '../primitives/notice.js'
import { useStrings } from '../provider/context.js'
import { settingsStrings } from '../strings/settings.js'

/** Says that the gate refused a change, and why. Shows nothing for one that it took. */
export function Refusal({ receipt }: { receipt?: Receipt }): ReactNode {
  const strings = useStrings(settingsStrings)
  if (!receipt || receipt.accepted) return null
  return (
    <Notice tone="danger" role="alert" detail={receipt.reason}>
      {strings.changeRefused(receipt.code)}
    </Notice>
  )
}
