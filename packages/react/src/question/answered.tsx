'use client'
import type { Answer, Call } from '@callgate/core'
import { forwardRef, type ReactElement } from 'react'
import { Part, type PartProps } from '../primitives/part.js'
import { Quoted } from '../primitives/quoted.js'
import { useRoot } from '../provider/context.js'
import type { CallSourceProps } from '../provider/plain-call.js'
import { useToolCall } from '../provider/use-feed.js'
import { DecidedBy } from './decided-by.js'
import { fillIn } from './use-question-call.js'

/** What Question.Allowed and Question.Denied take. Children replace the words. */
export interface QuestionAnsweredProps extends CallSourceProps, PartProps<'p'> {}

const Answered = /* @__PURE__ */ forwardRef<
  HTMLParagraphElement,
  QuestionAnsweredProps & Pick<Answer, 'action'>
>(function Answered({ action, callKey, call: given, ...rest }, ref): ReactElement | null {
  const root = useRoot()
  const stored = useToolCall(given ? undefined : callKey)
  const call: Call | undefined = given ? fillIn(given) : stored
  if (call?.decision?.action !== action) return null
  const { reason, by } = call.decision
  const words = (
    <>
      <DecidedBy call={call} />
      {action === 'deny' && reason && by !== 'timeout' && (
        <>
          {' · '}
          <Quoted text={reason} />
        </>
      )}
    </>
  )
  return <Part as="p" {...root} data-cg-part="answered" {...rest} words={words} ref={ref} />
})

/** Shows once a call has been allowed, and says by whom. It goes beside Root, which shows only until then. */
export const Allowed = /* @__PURE__ */ forwardRef<HTMLParagraphElement, QuestionAnsweredProps>(
  function Allowed(props, ref): ReactElement {
    return <Answered {...props} action="allow" ref={ref} />
  },
)

/** Shows once a call has been denied, and says by whom and why. It goes beside Root, which shows only until then. */
export const Denied = /* @__PURE__ */ forwardRef<HTMLParagraphElement, QuestionAnsweredProps>(
  function Denied(props, ref): ReactElement {
    return <Answered {...props} action="deny" ref={ref} />
  },
)
