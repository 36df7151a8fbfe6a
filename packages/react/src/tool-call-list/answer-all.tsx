'use client'
import type { Answer, Call } from '@callgate/core'
import { useContext, useId, useRef, useState, type ReactElement } from 'react'
import { useFocusLoss } from '../primitives/focus.js'
import { Notice } from '../primitives/notice.js'
import { Quoted } from '../primitives/quoted.js'
import { condense } from '../provider/condense.js'
import { GateContext, useStrings } from '../provider/context.js'
import { requireFeed } from '../provider/use-feed.js'
import { AnswerButton } from '../question/answer-button.js'
import { ownAnswer } from '../question/choices.js'
import { labelOf, Subject } from '../question/subject.js'
import { subjectOf } from '../question/use-question-call.js'
import { listStrings } from '../strings/list.js'

/** Lists several calls and answers them at once. It covers only those that were listed when the press began. */
export function AnswerAll({ calls, onFocusLost }: { calls: Call[]; onFocusLost(): void }): ReactElement {
  const feed = requireFeed(useContext(GateContext).feed)
  const strings = useStrings(listStrings)
  const id = useId()
  const element = useRef<HTMLDivElement>(null)
  const [refused, setRefused] = useState<string[]>([])
  useFocusLoss(element, onFocusLost)

  async function answer(action: Answer['action']): Promise<void> {
    setRefused([])
    const receipts = await Promise.allSettled(
      calls.map(async (call) => {
        const { key, revision } = call
        // Someone may have started to edit it since the press began.
        if (feed.getCall(key)?.draft !== undefined) return undefined
        return feed.drafts.answer(call, () =>
          feed.gate.respond(key, { ...ownAnswer(call, action), revision }),
        )
      }),
    )
    const taken = receipts.map((receipt) => receipt.status === 'fulfilled' && receipt.value?.accepted)
    setRefused(calls.filter((_, index) => !taken[index]).map((call) => call.key))
  }

  const busy = calls.every((call) => call.delivery?.status === 'sending')
  const shared = { 'aria-describedby': `${id} ${id}-calls`, busy, covers: calls.map(subjectOf).join() }
  const unanswered = calls.filter((call) => refused.includes(call.key)).length
  return (
    <div ref={element} data-cg-part="answer-all">
      {unanswered > 0 && (
        <Notice tone="danger" role="alert">
          {strings.answersRefused(unanswered)}
        </Notice>
      )}
      <p id={id} data-cg-part="title">
        {strings.parallelCalls(calls.length)}
      </p>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls */}
      <ul id={`${id}-calls`} data-cg-part="covered-calls" tabIndex={0}>
        {calls.map((call) => (
          <li key={call.key}>
            {call.summary ? (
              <Quoted text={call.summary} />
            ) : (
              <Subject call={call} label={labelOf(call) ?? condense(call).replace(/^{|}$/g, '')} />
            )}
          </li>
        ))}
      </ul>
      <div data-cg-part="actions">
        <AnswerButton part="allow-all" variant="primary" {...shared} onAnswer={() => answer('allow')}>
          {strings.allowAll}
        </AnswerButton>
        <AnswerButton part="deny-all" {...shared} onAnswer={() => answer('deny')}>
          {strings.denyAll}
        </AnswerButton>
      </div>
    </div>
  )
}
