'use client'
import { useContext, useEffect, useState, type ReactElement } from 'react'
import { Button } from '../primitives/button.js'
import { Notice } from '../primitives/notice.js'
import { GateContext, useStrings } from '../provider/context.js'
import { requireFeed } from '../provider/use-feed.js'
import { askingStrings } from '../strings/asking.js'
import { callStrings } from '../strings/call.js'

/** Fetches a large result that a server has held back. The call is replaced when it arrives. */
export function DeferredResult({ callKey }: { callKey: string }): ReactElement {
  const { gate } = requireFeed(useContext(GateContext).feed)
  const strings = { ...useStrings(callStrings), ...useStrings(askingStrings) }
  const [failed, setFailed] = useState(false)
  useEffect(() => {
    if (!failed)
      void Promise.resolve(gate.loadResult?.(callKey)).then((receipt) => setFailed(!receipt?.accepted))
  }, [gate, callKey, failed])

  if (!failed) return <p data-cg-part="remark">{strings.loadingResult}</p>
  const retry = (
    <Button part="retry" onClick={() => setFailed(false)}>
      {strings.retry}
    </Button>
  )
  return (
    <Notice tone="danger" role="alert" action={retry}>
      {strings.resultUnavailable}
    </Notice>
  )
}
