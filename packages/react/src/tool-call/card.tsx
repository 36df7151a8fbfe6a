'use client'
import type { Call } from '@callgate/core'
import { createContext, useContext, useId, useRef, type ReactElement, type ReactNode } from 'react'
import { useFocusLoss } from '../primitives/focus.js'
import { Icon } from '../primitives/icon.js'
import { revealHidden } from '../primitives/visible-text.js'
import { useStrings } from '../provider/context.js'
import { useGate } from '../provider/hooks.js'
import { useTopic } from '../provider/use-feed.js'
import { AnswerButton } from '../question/answer-button.js'
import { needsPerson } from '../question/use-question-call.js'
import { callStrings } from '../strings/call.js'
import { ToolCallSummary } from '../tool-call-summary/tool-call-summary.js'
import { Elapsed, Progress, Received } from './activity.js'
import { DecidedBy } from '../question/decided-by.js'
import { CardDetails, CardOutput, CardQuestion } from './lazy-body.js'
import { Outcome } from './outcome.js'
import { madeStandingChoice } from './undo-choice.js'
import { isLongStream } from './use-paced-call.js'

/** What ToolCall tells its card. It goes by context, so that a renderer's `Default` needs no props. */
export interface CardState {
  call: Call
  ask: boolean
  open: boolean
  setOpen(open: boolean): void
  /** Keeps the keyboard's place when the control that had focus goes away. */
  keepFocus(): void
}

/** Carries a call from ToolCall to its card. */
export const CardContext = /* @__PURE__ */ createContext<CardState | undefined>(undefined)

/** Holds controls that may go away while one of them has focus. */
export function Transient({
  onFocusLost,
  children,
}: {
  onFocusLost(): void
  children: ReactNode
}): ReactElement {
  const element = useRef<HTMLDivElement>(null)
  useFocusLoss(element, onFocusLost)
  return (
    <div ref={element} data-cg-part="controls">
      {children}
    </div>
  )
}

/** The built-in look of a call: one line that opens, or the question while a person is needed. */
export function Card(): ReactElement {
  const { call, ask, open, setOpen, keepFocus } = useContext(CardContext) as CardState
  const gate = useGate()
  const strings = useStrings(callStrings)
  const detailsId = useId()
  const running = call.status === 'running'
  const mayStop = useTopic(
    running && call.stoppable ? 'settings' : undefined,
    (feed) => feed.getSettings().role !== 'viewer',
  )

  if (ask && call.status === 'pending')
    return (
      <div data-cg-part="card" data-cg-state="asking">
        <div data-cg-part="card-line">
          {/* The description is the question below. */}
          <ToolCallSummary call={{ ...call, summary: undefined }} />
        </div>
        <CardQuestion callKey={call.key} />
      </div>
    )

  const prompts = ask && running && !!call.prompt
  // A description that is the prompt itself would be read twice.
  const line =
    prompts && call.summary === call.prompt?.message ? { ...call, summary: call.title ?? call.name } : call
  return (
    <div data-cg-part="card" data-cg-state={prompts ? 'asking' : open ? 'open' : 'closed'}>
      <div data-cg-part="card-line">
        <Transient onFocusLost={keepFocus}>
          <button
            type="button"
            data-cg-part="toggle"
            aria-expanded={open}
            aria-controls={open ? detailsId : undefined}
            onClick={() => setOpen(!open)}
          >
            <ToolCallSummary call={line}>
              {!open &&
                call.status === 'succeeded' &&
                call.decision?.by !== 'mode' &&
                !madeStandingChoice(call) && <DecidedBy call={call} />}
            </ToolCallSummary>
            {running &&
              !needsPerson(call) &&
              call.delivery?.status !== 'failed' &&
              call.startedAt !== undefined && <Elapsed since={call.startedAt} />}
            {isLongStream(call) && <Received call={call} />}
            <Icon name="chevron" />
          </button>
        </Transient>
        {mayStop && (
          <Transient onFocusLost={keepFocus}>
            <AnswerButton
              part="stop"
              aria-label={strings.stopLabel(revealHidden(call.title ?? call.name))}
              onAnswer={() => void gate.cancel(call.key)}
            >
              {strings.stop}
            </AnswerButton>
          </Transient>
        )}
      </div>
      {running && <Progress call={call} />}
      {running && !!call.output && <CardOutput call={call} />}
      <Outcome call={call} open={open} />
      {open && <CardDetails call={call} id={detailsId} />}
      {prompts && <CardQuestion callKey={call.key} />}
    </div>
  )
}
