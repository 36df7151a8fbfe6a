'use client'
import type { Answer, Call, Scope } from '@callgate/core'
import { useEffect, useState, type ReactNode } from 'react'
import { loaded } from './loaded-warning.js'
import { Refusal } from './refusal.js'
import { subjectOf } from './use-question-call.js'

const scopeOf = (call: Call, { scope, choice }: Answer): Scope =>
  scope ?? call.choices?.find(({ id }) => id === choice)?.scope ?? 'once'

/**
 * `intercept` holds back a standing allow that needs the tool's warning, and says whether it did. The
 * warning, which the caller renders, sends the answer on. It closes if the call changes meanwhile.
 */
export function useWarning(
  call: Call,
  send: (answer: Answer) => unknown,
): [intercept: (answer: Answer) => boolean, warning: ReactNode] {
  const [held, setHeld] = useState<{ answer: Answer; subject: string }>()
  const [Warning, setWarning] = useState(() => loaded.Warning)
  const [unshown, setUnshown] = useState<typeof held>()
  const mayWarn = !!call.warning && call.status === 'pending'

  // The dialog is a third of a card's weight, so it loads when such a question appears. A press retries.
  useEffect(() => {
    if (!mayWarn || Warning) return
    import('./warning-dialog.js').then(
      ({ WarningDialog }) => setWarning(() => WarningDialog),
      () => setUnshown(held),
    )
  }, [mayWarn, Warning, held])

  function intercept(answer: Answer): boolean {
    const standing = answer.action === 'allow' && scopeOf(call, answer) !== 'once'
    const holds = standing && mayWarn && !answer.acknowledged
    setHeld(holds ? { answer, subject: subjectOf(call) } : undefined)
    return holds
  }

  if (!mayWarn || held?.subject !== subjectOf(call)) return [intercept, null]
  const warning = Warning ? (
    <Warning
      call={call}
      scope={scopeOf(call, held.answer) === 'session' ? 'session' : 'always'}
      rules={held.answer.rule && [held.answer.rule].flat()}
      onCancel={() => setHeld(undefined)}
      onConfirm={({ acknowledged }) => {
        setHeld(undefined)
        send({ ...held.answer, acknowledged })
      }}
    />
  ) : (
    unshown === held && <Refusal receipt={{ accepted: false, code: 'unavailable' }} />
  )
  return [intercept, warning]
}
