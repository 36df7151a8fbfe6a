'use client'
import type { Call } from '@callgate/core'
import { useContext, type ReactElement } from 'react'
import { RulePhrase } from '../primitives/rule-phrase.js'
import { VisibleText } from '../primitives/visible-text.js'
import { GateContext, useStrings } from '../provider/context.js'
import { callStrings } from '../strings/call.js'

/** Whether the backend ran a call, or is running it, with no decision here. */
export const isUnasked = ({ remote, decision, status }: Call): boolean =>
  !!remote && !decision && (status === 'running' || status === 'succeeded')

/** Who or what allowed or denied a call. */
export function DecidedBy({ call }: { call: Call }): ReactElement | null {
  const strings = useStrings(callStrings)
  const { feed } = useContext(GateContext)
  const { decision } = call
  if (!decision)
    return isUnasked(call) ? (
      <span data-cg-part="decision">{strings.unasked(call.status === 'running')}</span>
    ) : null

  const { action, by, scope, who, rules = [] } = decision
  const hostRules = new Set(rules.length ? feed?.getSettings().rules.map((rule) => JSON.stringify(rule)) : [])
  return (
    <span data-cg-part="decision" data-cg-by={by}>
      {strings.decision({
        action,
        by,
        scope,
        yours: !rules.some((rule) => hostRules.has(JSON.stringify(rule))),
        rule: rules.length ? <RulePhrase rules={rules} toolName={call.name} kind={call.kind} /> : undefined,
        who: who ? (
          <bdi>
            <VisibleText text={who} />
          </bdi>
        ) : undefined,
      })}
    </span>
  )
}
