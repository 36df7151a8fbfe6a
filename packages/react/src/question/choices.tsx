'use client'
import type { Answer, Call, Rule } from '@callgate/core'
import type { ReactNode } from 'react'
import { RulePhrase } from '../primitives/rule-phrase.js'
import { Quoted } from '../primitives/quoted.js'
import { useStrings } from '../provider/context.js'
import { questionStrings } from '../strings/question.js'
import type { QuestionChoice } from './context.js'
import { scopesOf } from './use-question-call.js'

type BackendChoice = NonNullable<Call['choices']>[number]

/** The backend's own word for a plain Allow or Deny. One that names no scope may do more, so it is never that. */
export const onceChoice = (call: Call, action: Answer['action']): BackendChoice | undefined =>
  call.choices?.find((choice) => choice.action === action && choice.scope === 'once')

/** A plain Allow or Deny, which names the backend's choice if there is one. */
export function ownAnswer(call: Call, action: Answer['action']): Answer {
  const choice = onceChoice(call, action)
  return choice ? { action, choice: choice.id } : { action }
}

/** Whether a rule says anything beyond its action and its tool. */
const isNarrow = ({ match, ...rest }: Rule): boolean =>
  Object.keys(rest).length > 2 || Object.keys(match ?? {}).length > 0

/** The other answers on offer, narrowest first. A grant for the whole tool is never the one in view. */
export function useChoices(call: Call, canAllow: boolean, canDeny: boolean): QuestionChoice[] {
  const strings = useStrings(questionStrings)
  if (call.prompt) return []
  const scopes = scopesOf(call)
  const toolName = call.title ?? call.name
  const choices: QuestionChoice[] = []

  function add(answer: Answer, words: ReactNode, mayOffer?: boolean, meaning?: ReactNode): void {
    const offered = mayOffer && !choices.some((choice) => choice.offered)
    if (answer.action === 'allow' ? canAllow : canDeny)
      choices.push({ id: JSON.stringify(answer), answer, words, offered, meaning })
  }

  function addStanding(action: Answer['action'], rule?: Rule[], labelText?: string): void {
    const phrase = <RulePhrase rules={rule} toolName={toolName} kind={call.kind} />
    const label = labelText && <Quoted text={labelText} />
    const words =
      action === 'allow'
        ? { session: strings.allowForSession, always: strings.allowAlways }
        : { session: strings.denyForSession, always: strings.denyAlways }
    const lasting = (['session', 'always'] as const).filter((scope) => scopes.includes(scope))
    for (const scope of lasting) {
      // A label is somebody's summary. The rules are what is granted.
      const meaning = label && scope === lasting.at(-1) && strings.suggestionMeans({ label, what: phrase })
      add(
        { action, scope, ...(rule && { rule }) },
        words[scope](label || phrase),
        rule?.every(isNarrow),
        meaning,
      )
    }
  }

  const addBackends = (action: Answer['action']): void =>
    call.choices
      ?.filter((choice) => choice.action === action && choice !== onceChoice(call, action))
      .forEach(({ id, label }) => add({ action, choice: id }, <Quoted text={label} />, action === 'allow'))

  for (const { rules, label } of call.suggestions ?? []) if (rules.length) addStanding('allow', rules, label)
  addBackends('allow')
  addStanding('allow')
  addBackends('deny')
  addStanding('deny')
  return choices
}
