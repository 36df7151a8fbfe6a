'use client'
import type { Call, Rule } from '@callgate/core'
import { useContext, type ReactElement } from 'react'
import { RulePhrase } from '../primitives/rule-phrase.js'
import { VisibleText } from '../primitives/visible-text.js'
import { GateContext, useStrings } from '../provider/context.js'
import { useTopic } from '../provider/use-feed.js'
import { callStrings } from '../strings/call.js'

/** Whether the backend ran a call, or is running it, with no decision here. */
export const isUnasked = ({ remote, decision, status }: Call): boolean =>
  !!remote && !decision && (status === 'running' || status === 'succeeded')

function isBare({ match = {} }: Rule): boolean {
  const [only, other] = Object.values(match)
  return !!only && !other && ('command' in only || 'host' in only)
}

/** Who or what allowed or denied a call. */
export function DecidedBy({ call }: { call: Call }): ReactElement | null {
  const strings = useStrings(callStrings)
  const { feed } = useContext(GateContext)
  const { decision } = call
  const rules = decision?.rules ?? []
  const yours = useTopic(
    feed && rules.length ? 'settings' : undefined,
    ({ getSettings }) => {
      const granted = new Set(getSettings().grants.map((grant) => JSON.stringify(grant.rule)))
      return rules.every((rule) => granted.has(JSON.stringify(rule)))
    },
    () => false,
  )
  if (!decision)
    return isUnasked(call) ? (
      <span data-cg-part="decision">{strings.unasked(call.status === 'running')}</span>
    ) : null

  const { action, by, scope } = decision
  const approvers = action === 'allow' ? (call.approvals ?? []).map((approval) => approval.who) : []
  const who = [...new Set([...approvers, decision.who])].filter(Boolean).join(', ')
  return (
    <span data-cg-part="decision" data-cg-by={by}>
      {strings.decision({
        action,
        by,
        scope,
        yours: !!yours,
        bare: rules.every(isBare),
        rule: rules.length ? (
          <RulePhrase rules={rules} toolName={call.title ?? call.name} kind={call.kind} />
        ) : undefined,
        who: who ? (
          <bdi>
            <VisibleText text={who} />
          </bdi>
        ) : undefined,
      })}
    </span>
  )
}
