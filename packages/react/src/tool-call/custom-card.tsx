'use client'
import type { Answer, Call, Receipt } from '@callgate/core'
import { Suspense, type ComponentType, type ReactElement } from 'react'
import { ErrorBoundary } from '../primitives/error-boundary.js'
import { useGate } from '../provider/hooks.js'
import type { RendererProps } from '../provider/renderer.js'
import { isWaiting } from '../question/use-question-call.js'
import { useWarning } from '../question/use-warning.js'
import { Card } from './card.js'
import { PressGuard } from './press-guard.js'

const HELD_BACK: Receipt = {
  accepted: false,
  code: 'needs-acknowledgement',
  reason: 'The tool’s warning is being shown. The answer is sent if the person accepts it.',
}

/** A host's renderer. One that throws gives way to the built-in card until the call's status changes. */
export function CustomCard({
  call,
  Renderer,
}: {
  call: Call
  Renderer: ComponentType<RendererProps>
}): ReactElement {
  const gate = useGate()
  const send = (answer: Answer): Promise<Receipt> =>
    gate.respond(call.key, { revision: call.revision, ...answer })
  const [intercept, warning] = useWarning(call, send)
  return (
    <>
      <ErrorBoundary fallback={<Card />} resetKey={call.status}>
        {/* On a server, only Suspense catches a throw. */}
        <Suspense fallback={<Card />}>
          <PressGuard subject={isWaiting(call) ? call.revision : undefined}>
            <Renderer
              call={call}
              respond={async (answer) => (intercept(answer) ? HELD_BACK : send(answer))}
              complete={(result) => gate.complete(call.key, result)}
              Default={Card}
            />
          </PressGuard>
        </Suspense>
      </ErrorBoundary>
      {warning}
    </>
  )
}
