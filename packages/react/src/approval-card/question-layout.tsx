'use client'
import type { ReactElement, ReactNode, Ref } from 'react'
import { toLine } from '../primitives/to-line.js'
import { VisibleText } from '../primitives/visible-text.js'
import { condense, LINE_LENGTH } from '../provider/condense.js'
import * as Question from '../question/parts.js'
import { labelOf } from '../question/subject.js'
import { useQuestion } from '../question/use-question.js'

/** Arguments shorter than this are in view whenever the buttons below them are. */
const SHORT_ARGUMENTS = 80

interface QuestionLayoutProps {
  /** Default: `<Question.Title />`. */
  title?: ReactNode
  denyRef?: Ref<HTMLButtonElement>
}

/** The built-in arrangement of the parts: what would run, then the question beside its answers. */
export function QuestionLayout({ title = <Question.Title />, denyRef }: QuestionLayoutProps): ReactElement {
  const { call, form, canAllow, canDeny } = useQuestion()
  const isUnnamed = !call.prompt && !call.summary && !labelOf(call) && call.argsText.length > SHORT_ARGUMENTS
  const header = (
    <div data-cg-part="question-header">
      {title}
      <Question.Caution />
      <Question.Countdown />
      {isUnnamed && form !== 'edit' && (
        <code data-cg-part="subject-line" dir="ltr" aria-hidden>
          <VisibleText text={toLine(condense(call), LINE_LENGTH)} />
        </code>
      )}
    </div>
  )
  return (
    <div data-cg-part="question">
      <Question.Arguments />
      {form !== 'edit' && <Question.Preview />}
      <Question.Details />
      {header}
      <Question.Form />
      {/* Below the fields, where it can come and go without moving them. */}
      {form === 'edit' && <Question.Preview />}
      <Question.Notice />
      {(canAllow || canDeny) && (
        <div data-cg-part="actions">
          <div data-cg-part="main-actions">
            <Question.Allow />
            <Question.Deny ref={denyRef} />
            <Question.Back />
          </div>
          <Question.Cancel />
          {form === 'edit' && <Question.Discard />}
          <Question.StandingChoices>
            <Question.Edit />
            <Question.Reason />
          </Question.StandingChoices>
        </div>
      )}
    </div>
  )
}
