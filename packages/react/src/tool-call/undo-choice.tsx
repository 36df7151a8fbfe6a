'use client'
import type { Call, Grant, Receipt, Rule } from '@callgate/core'
import { isSameJson } from '@callgate/core/adapter'
import {
  forwardRef,
  useMemo,
  useRef,
  useState,
  type ComponentPropsWithoutRef,
  type ReactElement,
} from 'react'
import { bothRefs } from '../primitives/part.js'
import { useRoot, useStrings } from '../provider/context.js'
import { useGate } from '../provider/hooks.js'
import { useToolCall, useTopic } from '../provider/use-feed.js'
import { AnswerButton } from '../question/answer-button.js'
import { Refusal } from '../question/refusal.js'
import { useReceipt } from '../question/use-receipt.js'
import { RulePhrase } from '../primitives/rule-phrase.js'
import { askingStrings } from '../strings/asking.js'
import { questionStrings } from '../strings/question.js'

/** What UndoChoice takes. */
export interface UndoChoiceProps extends Omit<ComponentPropsWithoutRef<'div'>, 'children'> {
  /** The call that was answered. */
  callKey: string | undefined
}

/** Whether the person's answer to a call was one that outlasts it. */
export const madeStandingChoice = ({ decision }: Call): boolean =>
  decision?.by === 'person' && !decision.choice && (decision.scope ?? 'once') !== 'once'

/** The rules of that answer which are still in force. One with no conditions stands for the tool's mode. */
function standingRules({ decision, toolId }: Call, grants: Grant[]): Rule[] {
  const action = decision?.action === 'allow' ? 'allow' : 'deny'
  const made = grants.filter((grant) => grant.scope === decision?.scope)
  if (decision?.rules)
    return decision.rules.filter((rule) => made.some((grant) => isSameJson(grant.rule, rule)))
  const mode = action === 'allow' ? 'always-allow' : 'disabled'
  return made.some((grant) => grant.mode === mode && grant.tool === toolId) ? [{ action, tool: toolId }] : []
}

/** Names the standing choice that was made on a call, with Undo, for as long as it holds. ToolCall includes it. */
export const UndoChoice = /* @__PURE__ */ forwardRef<HTMLDivElement, UndoChoiceProps>(function UndoChoice(
  { callKey, ...rest },
  forwarded,
): ReactElement | null {
  const root = useRoot()
  const gate = useGate()
  const strings = { ...useStrings(questionStrings), ...useStrings(askingStrings) }
  const call = useToolCall(callKey)
  const element = useRef<HTMLDivElement>(null)
  const ref = useMemo(() => bothRefs(element, forwarded), [forwarded])
  const [undone, setUndone] = useState(false)
  const { busy, refusal, submit } = useReceipt()
  const grants = useTopic(
    call && madeStandingChoice(call) ? 'settings' : undefined,
    (feed) => feed.getSettings().grants,
    (feed) => feed.getInitialSettings().grants,
  )
  const rules = call && grants ? standingRules(call, grants) : []
  if (!call?.decision || !(rules.length || undone)) return null

  async function revokeAll(): Promise<Receipt | undefined> {
    const receipts = await Promise.all(rules.map((rule) => gate.revoke(rule)))
    return receipts.find((receipt) => !receipt.accepted)
  }

  function undo(): void {
    setUndone(true)
    element.current?.focus({ preventScroll: true })
    void submit(revokeAll).then(setUndone)
  }

  const { action, scope } = call.decision
  const words =
    action === 'allow'
      ? { session: strings.allowForSession, always: strings.allowAlways }
      : { session: strings.denyForSession, always: strings.denyAlways }
  const what = <RulePhrase rules={rules} toolName={call.title ?? call.name} kind={call.kind} />
  return (
    <div tabIndex={-1} {...root} data-cg-part="standing-choice" {...rest} ref={ref}>
      <span aria-live="polite">
        {rules.length
          ? strings.remembered(words[scope === 'session' ? scope : 'always'](what))
          : strings.undone}
      </span>
      {rules.length > 0 && (
        <AnswerButton part="undo" variant="quiet" busy={busy} onAnswer={undo}>
          {strings.undo}
        </AnswerButton>
      )}
      {refusal && <Refusal receipt={refusal} />}
    </div>
  )
})
