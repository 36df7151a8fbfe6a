'use client'
import { forwardRef, useMemo, type ComponentPropsWithoutRef, type ReactElement } from 'react'
import { revealHidden, VisibleText } from '../primitives/visible-text.js'
import { useRoot, useStrings } from '../provider/context.js'
import type { CallSourceProps } from '../provider/plain-call.js'
import { useToolCall } from '../provider/use-feed.js'
import { summaryStrings } from '../strings/summary.js'
import { condense, LINE_LENGTH, TEXT_READ } from './condense.js'
import { StatusIcon } from './status-icon.js'

/** What ToolCallSummary takes. Children go before the status, where there is room for them. */
export interface ToolCallSummaryProps extends CallSourceProps, ComponentPropsWithoutRef<'span'> {}

// The cut must not leave half of a surrogate pair.
const toLine = (text: string): string =>
  (text.length > LINE_LENGTH
    ? `${text.slice(0, LINE_LENGTH).replace(/[\uD800-\uDBFF]$/, '')}…`
    : text
  ).replace(/\r?\n/g, ' ↵ ')

/** One line for a call: its status, its tool, and the tool's own label or condensed JSON. */
export const ToolCallSummary = /* @__PURE__ */ forwardRef<HTMLSpanElement, ToolCallSummaryProps>(
  function ToolCallSummary({ callKey, call: given, children, ...rest }, ref): ReactElement | null {
    const root = useRoot()
    const strings = useStrings(summaryStrings)
    const stored = useToolCall(given ? undefined : callKey)
    const call = given ?? stored
    // Reading a text that has grown copies all of it, and past its start the line no longer changes.
    const settled = call?.status === 'streaming' && (call.argsText?.length ?? 0) > TEXT_READ && call.key
    const unlabelled = call?.label ? undefined : call
    const source = unlabelled && (settled || unlabelled)
    // oxlint-disable-next-line react/exhaustive-deps -- see above
    const json = useMemo(() => (unlabelled ? condense(unlabelled) : ''), [source])
    if (!call) return null
    const { name, status, label, completable = false } = call
    const line = toLine(label ? String(label.label) : json)
    const unconfirmed = status === 'running' && call.delivery?.status === 'failed'
    return (
      <span {...root} data-cg-part="summary" data-cg-status={status} {...rest} ref={ref}>
        {status && <StatusIcon status={unconfirmed ? 'allowed' : status} awaitsResult={completable} />}
        <bdi data-cg-part="summary-name">
          <VisibleText text={toLine(name)} />
        </bdi>{' '}
        <span data-cg-part="summary-middle">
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
            {unconfirmed ? strings.unconfirmed : strings.status(status, completable)}
          </span>
        )}
      </span>
    )
  },
)
