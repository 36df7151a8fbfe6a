'use client'
import { forwardRef, useMemo, type ComponentPropsWithoutRef, type ReactElement } from 'react'
import { toLine } from '../primitives/to-line.js'
import { revealHidden, VisibleText } from '../primitives/visible-text.js'
import { condense, LINE_LENGTH, TEXT_READ } from '../provider/condense.js'
import { useRoot, useStrings } from '../provider/context.js'
import type { CallSourceProps } from '../provider/plain-call.js'
import { useToolCall } from '../provider/use-feed.js'
import { summaryStrings } from '../strings/summary.js'
import { waitingStrings } from '../strings/waiting.js'
import { StatusIcon } from './status-icon.js'

/** What ToolCallSummary takes. Children go before the status, where there is room for them. */
export interface ToolCallSummaryProps extends CallSourceProps, ComponentPropsWithoutRef<'span'> {}

/** One line for a call: its status, and the tool's description of it, or else the tool with its label or condensed JSON. */
export const ToolCallSummary = /* @__PURE__ */ forwardRef<HTMLSpanElement, ToolCallSummaryProps>(
  function ToolCallSummary({ callKey, call: given, children, ...rest }, ref): ReactElement | null {
    const root = useRoot()
    const strings = useStrings(summaryStrings)
    const { needsAnswer, queued } = useStrings(waitingStrings)
    const stored = useToolCall(given ? undefined : callKey)
    const call = given ?? stored
    // Reading a text that has grown copies all of it, and past its start the line no longer changes.
    const settled = call?.status === 'streaming' && (call.argsText?.length ?? 0) > TEXT_READ && call.key
    // A call given as a prop may not have been masked.
    const hasSecret = Object.values(given?.fields ?? {}).some((field) => field.sensitive)
    const unlabelled = call?.label || call?.summary || hasSecret ? undefined : call
    const source = unlabelled && (settled || unlabelled)
    // oxlint-disable-next-line react/exhaustive-deps -- see above
    const json = useMemo(() => (unlabelled ? condense(unlabelled) : ''), [source])
    if (!call) return null
    const { status, summary, prompt, completable = false } = call
    const label = summary ? undefined : call.label
    const name = toLine(summary || call.title || call.name, LINE_LENGTH)
    const line = toLine(label ? String(label.label) : json, LINE_LENGTH)
    const isQueued = status === 'allowed' && !call.permissionOnly && !call.remote
    const unconfirmed = status === 'running' && call.delivery?.status === 'failed'
    return (
      <span {...root} data-cg-part="summary" data-cg-status={status} {...rest} ref={ref}>
        {status && (
          <StatusIcon status={unconfirmed ? 'allowed' : status} awaitsResult={completable || !!prompt} />
        )}
        <bdi data-cg-part="summary-name" title={summary && revealHidden(name)}>
          <VisibleText text={name} />
        </bdi>{' '}
        <span data-cg-part="summary-middle" data-cg-shared={!!children || undefined}>
          <span
            data-cg-part="summary-label"
            data-cg-json={!label || undefined}
            dir={label ? 'auto' : 'ltr'}
            title={revealHidden(line) || undefined}
          >
            <VisibleText text={line} />
            {label?.hasMore && <span data-cg-part="summary-more">...</span>}
          </span>{' '}
          {children}
        </span>{' '}
        {status && (
          <span data-cg-part="summary-status">
            {prompt
              ? needsAnswer
              : unconfirmed
                ? strings.unconfirmed
                : isQueued
                  ? queued
                  : strings.status(status, completable)}
          </span>
        )}
      </span>
    )
  },
)
