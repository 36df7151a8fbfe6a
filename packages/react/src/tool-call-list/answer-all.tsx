'use client'
import type { Answer, Call } from '@callgate/core'
import { useId, useRef, useState, type ReactElement } from 'react'
import { useFocusLoss } from '../primitives/focus.js'
import { Notice } from '../primitives/notice.js'
import { useStrings } from '../provider/context.js'
import { useGate } from '../provider/hooks.js'
import { AnswerButton } from '../question/answer-button.js'
import { subjectOf } from '../question/use-question-call.js'
import { listStrings } from '../strings/list.js'

/** Answers several calls at once: those that were rendered when the press began, at the revisions shown. */
export function AnswerAll({ calls, onFocusLost }: { calls: Call[]; onFocusLost(): void }): ReactElement {
  const gate = useGate()
  const strings = useStrings(listStrings)
  const id = useId()
  const element = useRef<HTMLDivElement>(null)
  const [refused, setRefused] = useState<string[]>([])
  useFocusLoss(element, onFocusLost)

  async function answer(action: Answer['action']): Promise<void> {
    setRefused([])
    const receipts = await Promise.allSettled(
      calls.map(async ({ key, revision }) => gate.respond(key, { action, revision })),
    )
    const taken = receipts.map((receipt) => receipt.status === 'fulfilled' && receipt.value.accepted)
    setRefused(calls.filter((_, index) => !taken[index]).map((call) => call.key))
  }

  const busy = calls.every((call) => call.delivery?.status === 'sending')
  const shared = { 'aria-describedby': id, busy, covers: calls.map(subjectOf).join() }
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
