'use client'
import type { Call } from '@callgate/core'
import { parseExact } from '@callgate/core/internal/json'
import { forwardRef, memo, useMemo, useState, type ReactNode } from 'react'
import { CopyButton } from '../long-text/copy-button.js'
import { LongText } from '../long-text/long-text.js'
import { isContainer } from '../long-text/print-json.js'
import { Button } from '../primitives/button.js'
import { Icon } from '../primitives/icon.js'
import { Part, type PartProps } from '../primitives/part.js'
import { useRoot, useStrings } from '../provider/context.js'
import { argumentStrings } from '../strings/arguments.js'
import { Fields, NoFields, Value } from './fields.js'

/** What ArgumentsView takes. */
export interface ArgumentsViewProps extends PartProps<'div'> {
  call: Call
  /** Shown in place of the fields. */
  view?: ReactNode
}

const REDRAWN_EACH_FRAME = 65_536

/**
 * Changes when arguments are worth drawing again. Reading a value that has grown costs in proportion to
 * its size, so a large one is read once for each 3% of growth, which keeps the total linear.
 */
function stageOf({ argsText, argsVersion }: Call): string {
  const isLarge = argsText.length > REDRAWN_EACH_FRAME
  return isLarge ? `~${Math.floor(Math.log(argsText.length) / 0.03)}` : `${argsVersion}`
}

/**
 * Any number that a double could round has many digits or an exponent. With the digits spelled out
 * and not counted, the engine can skip ahead.
 */
const mayRound = (text: string): boolean =>
  RegExp('[\\d.]'.repeat(15)).test(text) || /\d[eE][-+\d]/.test(text)

/** Parsing a large text again is a long task, and is skipped where `args` already says the same. */
const needsReading = (text: string, isIntact: boolean): boolean =>
  text !== '' && (text.length <= REDRAWN_EACH_FRAME || !isIntact || mayRound(text))

/** What will run, read from the text itself. Undefined if the text is not JSON. */
function readArguments(text: string): unknown {
  try {
    return parseExact(text)
  } catch {
    return undefined
  }
}

function Content({ call, raw }: { call: Call; raw: boolean }): ReactNode {
  const growing = call.status === 'streaming'
  const text = call.argsText
  const isIntact = !call.error && call.args !== undefined
  const fromText = useMemo(() => !growing && needsReading(text, isIntact), [growing, text, isIntact])
  const ended = useMemo(() => (fromText ? readArguments(text) : undefined), [fromText, text])
  const value = fromText ? ended : call.args

  if (raw || (fromText && value === undefined)) {
    return (
      <div data-cg-part="raw-text">
        <LongText text={text} exact code />
      </div>
    )
  }
  if (value === undefined) return <NoFields growing={growing} />
  return isContainer(value) && !Array.isArray(value) ? (
    <Fields fields={value} call={call} depth={0} />
  ) : (
    <Value name="" value={value} call={call} depth={0} />
  )
}

/** The arguments alone, with no toolbar. */
export const PacedContent = /* @__PURE__ */ memo(
  Content,
  (before, after) =>
    before.raw === after.raw &&
    (before.call === after.call ||
      (before.call.status === 'streaming' &&
        after.call.status === 'streaming' &&
        stageOf(before.call) === stageOf(after.call))),
)

/** A call's arguments as labelled fields, with the raw text one click away. */
export const ArgumentsView = /* @__PURE__ */ forwardRef<HTMLDivElement, ArgumentsViewProps>(
  function ArgumentsView({ call, view, ...props }, ref) {
    const strings = useStrings(argumentStrings)
    const [raw, setRaw] = useState(false)
    const content = (
      <>
        {call.argsText && call.argsText !== '{}' && (
          <div data-cg-part="toolbar">
            {raw && <CopyButton getText={() => call.argsText} />}
            <Button variant="quiet" aria-pressed={raw} onClick={() => setRaw(!raw)}>
              <Icon name="braces" />
              <span data-cg-part="button-label">{strings.showRawText}</span>
            </Button>
          </div>
        )}
        {(!raw && view) || <PacedContent key={call.key} call={call} raw={raw} />}
      </>
    )
    return (
      <Part
        as="div"
        {...useRoot()}
        {...props}
        ref={ref}
        data-cg-part="arguments"
        data-cg-view={raw ? 'raw' : 'fields'}
        after={content}
      />
    )
  },
)
