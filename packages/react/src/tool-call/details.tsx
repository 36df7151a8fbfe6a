'use client'
import type { Call } from '@callgate/core'
import type { ReactElement } from 'react'
import { useStrings } from '../provider/context.js'
import { CallArguments } from '../question/call-arguments.js'
import { callStrings } from '../strings/call.js'
import { ToolResult } from '../tool-result/tool-result.js'
import { DecidedBy, isUnasked } from '../question/decided-by.js'
import { DeferredResult } from './deferred-result.js'

/** The inside of an open card: the arguments, the result, and who allowed it. */
export function Details({ call, id }: { call: Call; id: string }): ReactElement {
  const strings = useStrings(callStrings)
  const decided = call.decision ? call.decision.action !== 'deny' : isUnasked(call)
  return (
    <div id={id} data-cg-part="details">
      <div data-cg-part="section">
        <p data-cg-part="section-heading">{strings.argumentsHeading}</p>
        <CallArguments call={call} />
      </div>
      {call.status === 'succeeded' && (
        <div data-cg-part="section">
          <p data-cg-part="section-heading">{strings.resultHeading}</p>
          {call.deferredResult ? <DeferredResult callKey={call.key} /> : <ToolResult call={call} />}
        </div>
      )}
      {call.status === 'failed' && <ToolResult call={call} />}
      {decided && (
        <p data-cg-part="remark">
          <span>
            <DecidedBy call={call} />
            {call.edited && <> · {strings.edited}</>}
          </span>
        </p>
      )}
    </div>
  )
}
