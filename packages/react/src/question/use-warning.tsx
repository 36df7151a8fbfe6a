'use client'
import type { Answer, Call } from '@callgate/core'
import { useState, type ReactNode } from 'react'
import { AlwaysAllowWarning } from '../always-allow-warning/always-allow-warning.js'
import { subjectOf } from './use-question-call.js'

/**
 * `intercept` holds back a standing allow that needs the tool's warning, and says whether it did. The
 * warning, which the caller renders, sends the answer on. It closes if the call changes meanwhile.
 */
export function useWarning(
  call: Call,
  send: (answer: Answer) => unknown,
): [intercept: (answer: Answer) => boolean, warning: ReactNode] {
  const [held, setHeld] = useState<{ answer: Answer; subject: string }>()

  function intercept(answer: Answer): boolean {
    const standing = answer.action === 'allow' && (answer.scope ?? 'once') !== 'once'
    if (!standing || !call.warning || answer.acknowledged || call.status !== 'pending') return false
    setHeld({ answer, subject: subjectOf(call) })
    return true
  }

  const warning = held?.subject === subjectOf(call) && call.status === 'pending' && (
    <AlwaysAllowWarning
      call={call}
      scope={held.answer.scope === 'session' ? 'session' : 'always'}
      rules={held.answer.rule && [held.answer.rule].flat()}
      onCancel={() => setHeld(undefined)}
      onConfirm={({ acknowledged }) => {
        setHeld(undefined)
        send({ ...held.answer, acknowledged })
      }}
    />
  )
  return [intercept, warning]
}
