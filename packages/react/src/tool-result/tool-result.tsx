'use client'
import { forwardRef, useMemo, useState, type ComponentPropsWithoutRef, type ReactNode } from 'react'
import { findLanguage } from '../arguments/recognise.js'
import { CopyButton } from '../long-text/copy-button.js'
import { printJson } from '../long-text/print-json.js'
import { withoutEscapes } from '../long-text/terminal.js'
import { Button } from '../primitives/button.js'
import { useRoot, useStrings } from '../provider/context.js'
import { resultStrings } from '../strings/result.js'
import { useToolCall } from '../provider/hooks.js'
import type { CallSourceProps, PlainCall } from '../provider/plain-call.js'
import { ResultPartView } from './result-part.js'
import { resultParts, withTerminalParts, type ResultPart } from './result-parts.js'

/** What ToolResult takes. */
export interface ToolResultProps extends CallSourceProps, Omit<ComponentPropsWithoutRef<'div'>, 'children'> {}

const PARTS_PER_PAGE = 20
const READS_FILE = /^(read|view|cat$|get_?file_?content)/i

function copiedText(part: ResultPart): string {
  if ('text' in part) return withoutEscapes(part.text)
  if ('value' in part) return printJson(part.value)
  return 'uri' in part ? part.uri : 'url' in part ? part.url.href : ''
}

function Parts({ parts, language }: { parts: ResultPart[]; language?: string }): ReactNode {
  const strings = useStrings(resultStrings)
  const [shown, setShown] = useState(PARTS_PER_PAGE)
  const copyable = parts.filter((part) => !('source' in part) && !('text' in part && !part.text))
  if (parts.length === 0) return <div data-cg-part="hint">{strings.noResult}</div>
  return (
    <>
      {copyable.length > 0 && (
        <div data-cg-part="toolbar">
          <CopyButton getText={() => copyable.map(copiedText).join('\n')} />
        </div>
      )}
      {parts.slice(0, shown).map((part, index) => (
        <ResultPartView key={index} part={part} language={language} />
      ))}
      {parts.length > shown && (
        <Button variant="quiet" onClick={() => setShown(shown + Math.min(shown, 500))}>
          {strings.showMoreParts(parts.length - shown)}
        </Button>
      )}
    </>
  )
}

/**
 * How a call ended: its text, JSON, images and other content parts, or its error. Nothing in it runs
 * script or loads from the network unasked. Renders nothing until the call has ended.
 */
export const ToolResult = /* @__PURE__ */ forwardRef<HTMLDivElement, ToolResultProps>(function ToolResult(
  { call: given, callKey, ...props },
  ref,
) {
  const root = useRoot()
  const stored = useToolCall(given ? undefined : callKey)
  const call: Partial<PlainCall> = given ?? stored ?? { status: 'pending' }
  const { key, error, result, status = error ? 'failed' : 'succeeded' } = call
  // A denial or a stop is somebody's choice, not a fault.
  const parts = useMemo(
    (): ResultPart[] =>
      error
        ? [{ type: status === 'failed' ? 'error' : 'text', text: error.message }]
        : resultParts(result).flatMap(withTerminalParts),
    [status, error, result],
  )
  if (status !== 'succeeded' && !error) return null
  // Any other tool's result is about the file, not the file itself.
  const isFile = !error && (call.kind ? call.kind === 'read' : READS_FILE.test(call.name ?? ''))
  return (
    <div {...root} {...props} ref={ref} data-cg-part="result" data-cg-status={status}>
      <Parts key={key} parts={parts} language={isFile ? findLanguage(call.args) : undefined} />
    </div>
  )
})
