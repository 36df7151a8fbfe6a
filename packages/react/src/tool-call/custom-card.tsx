'use client'
import type { Answer, Receipt } from '@callgate/core'
import { Suspense, useContext, useMemo, useState, type ReactElement } from 'react'
import { ErrorBoundary } from '../primitives/error-boundary.js'
import { useLayoutEffect } from '../primitives/use-layout-effect.js'
import { GateContext } from '../provider/context.js'
import { hasChanges } from '../provider/drafts.js'
import type { Renderers } from '../provider/renderer.js'
import { requireFeed } from '../provider/use-feed.js'
import { CardSlotContext } from '../question/context.js'
import { PressGuard } from '../question/press-guard.js'
import { needsPerson, subjectOf } from '../question/use-question-call.js'
import { useWarning } from '../question/use-warning.js'
import { Card, type CardState } from './card.js'
import { CardQuestion } from './lazy-body.js'

const HELD_BACK: Receipt = {
  accepted: false,
  code: 'needs-acknowledgement',
  reason: 'The tool’s warning is being shown. The answer is sent if the person accepts it.',
}

/** A host's renderer. One that throws gives way to the built-in card until the call's status changes. */
export function CustomCard({
  card: { call, ask, keepFocus },
  Renderer,
}: {
  card: CardState
  Renderer: Renderers[string]
}): ReactElement {
  const { gate, drafts } = requireFeed(useContext(GateContext).feed)

  async function send(answer: Answer): Promise<Receipt> {
    const runsOriginal =
      answer.action === 'allow' && answer.args === undefined && !hasChanges(call, call.draft)
    const respond = (): Promise<Receipt> => gate.respond(call.key, { revision: call.revision, ...answer })
    return drafts.answer(call, respond, runsOriginal) as Promise<Receipt>
  }
  const [intercept, warning] = useWarning(call, send)

  // A renderer may know nothing of prompts. If it shows no question, the built-in one follows it.
  const [questions, setQuestions] = useState(0)
  const [askedPrompt, setAskedPrompt] = useState<string>()
  const promptId = call.prompt?.id
  useLayoutEffect(() => setAskedPrompt(promptId), [promptId])
  const slot = useMemo(
    () => ({
      keepFocus,
      fill() {
        setQuestions((count) => count + 1)
        return () => setQuestions((count) => count - 1)
      },
    }),
    [keepFocus],
  )

  return (
    <>
      <CardSlotContext.Provider value={slot}>
        <ErrorBoundary fallback={<Card />} resetKey={call.status}>
          {/* On a server, only Suspense catches a throw. */}
          <Suspense fallback={<Card />}>
            <PressGuard
              subject={needsPerson(call) ? subjectOf(call) : undefined}
              // A field in a question may be an editor that keeps its own state: nothing else may allow the call.
              onInput={call.status === 'pending' ? () => drafts.hold(call) : undefined}
            >
              <Renderer
                call={call}
                respond={async (answer) => (intercept(answer) ? HELD_BACK : send(answer))}
                complete={(result) => gate.complete(call.key, result)}
                Default={Card}
              />
            </PressGuard>
          </Suspense>
        </ErrorBoundary>
      </CardSlotContext.Provider>
      {ask && promptId !== undefined && askedPrompt === promptId && !questions && (
        <CardQuestion callKey={call.key} />
      )}
      {warning}
    </>
  )
}
