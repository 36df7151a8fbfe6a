'use client'
import { forwardRef, type ReactElement, type ReactNode } from 'react'
import { Part, type PartProps } from '../primitives/part.js'
import { Quoted } from '../primitives/quoted.js'
import { useStrings } from '../provider/context.js'
import { askingStrings } from '../strings/asking.js'
import { questionStrings } from '../strings/question.js'
import { useQuestionInternals } from './context.js'
import { labelOf, Subject } from './subject.js'

/** The question, which names its subject: the tool's own description, or the tool with what it acts on. */
export const Title = /* @__PURE__ */ forwardRef<HTMLParagraphElement, PartProps<'p'>>(
  function Title(props, ref): ReactElement {
    const { questionTitle, watchOnly } = useStrings(questionStrings)
    const { describedTitle } = useStrings(askingStrings)
    const { call, canAllow, changes, titleId } = useQuestionInternals()

    function words(): ReactNode {
      if (call.prompt) return <Quoted text={call.prompt.message} />
      // The description and the label are of the original, which is not what Allow would now run.
      if (changes === 'shown') return questionTitle(<Subject call={call} label={undefined} />)
      const summary = call.summary && <Quoted text={call.summary.replace(/[.?。]$/, '')} />
      const subject = <Subject call={call} label={labelOf(call)} />
      if (!canAllow && !call.actions?.length) return watchOnly(summary ? <q>{summary}</q> : subject)
      return summary ? describedTitle(summary) : questionTitle(subject)
    }

    return <Part as="p" id={titleId} data-cg-part="title" {...props} words={words()} ref={ref} />
  },
)
