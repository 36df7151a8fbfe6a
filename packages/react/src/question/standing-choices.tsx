'use client'
import type { Answer, Call } from '@callgate/core'
import { Fragment, useState, type ReactElement, type ReactNode } from 'react'
import { Button } from '../primitives/button.js'
import { Icon } from '../primitives/icon.js'
import { RulePhrase } from '../primitives/rule-phrase.js'
import { VisibleText } from '../primitives/visible-text.js'
import { useStrings } from '../provider/context.js'
import { questionStrings } from '../strings/question.js'
import { AnswerButton } from './answer-button.js'
import { scopesOf, subjectOf } from './use-question-call.js'

interface StandingChoicesProps {
  call: Call
  busy: boolean
  onAnswer(answer: Answer): void
}

/** The answers that outlast this call. The narrowest is in view; wider ones are one step further away. */
export function StandingChoices({ call, busy, onAnswer }: StandingChoicesProps): ReactElement | null {
  const strings = useStrings(questionStrings)
  const [expanded, setExpanded] = useState(false)
  const scopes = scopesOf(call).filter((scope) => scope !== 'once')
  if (!scopes.length) return null

  const choice = (part: string, words: ReactNode, answer: Answer): ReactElement => (
    // Keyed by the answer, so that a new suggestion is a new button and no press carries over to it.
    <AnswerButton
      key={JSON.stringify(answer)}
      part={part}
      variant="quiet"
      subject={subjectOf(call)}
      busy={busy}
      onAnswer={() => onAnswer(answer)}
    >
      <Icon name={answer.action === 'deny' ? 'block' : answer.scope === 'always' ? 'checks' : 'chat'} />
      <span>{words}</span>
    </AnswerButton>
  )

  const suggestions = call.suggestions?.filter(({ rules }) => rules.length) ?? []
  const [narrowest, ...wider] = [...suggestions, undefined].map((suggestion) => {
    const rules = suggestion?.rules
    const phrase = <RulePhrase rules={rules} toolName={call.name} kind={call.kind} />
    const label = suggestion?.label && (
      <bdi>
        <VisibleText text={suggestion.label} />
      </bdi>
    )
    const what = label || phrase
    return {
      buttons: scopes.map((scope) =>
        choice(
          `allow-${scope}`,
          scope === 'always' ? strings.allowAlways(what) : strings.allowForSession(what),
          { action: 'allow', scope, ...(rules && { rule: rules }) },
        ),
      ),
      // A label is somebody's summary. The rules are what is granted.
      meaning: label && (
        <p data-cg-part="remark">
          <span>{strings.suggestionMeans({ label, what: phrase })}</span>
        </p>
      ),
    }
  })
  const wholeTool = <RulePhrase toolName={call.name} />
  const blocks = scopes.map((scope) =>
    choice(
      `deny-${scope}`,
      scope === 'always' ? strings.denyAlways(wholeTool) : strings.denyForSession(wholeTool),
      {
        action: 'deny',
        scope,
      },
    ),
  )

  return (
    <div data-cg-part="standing-choices">
      <div data-cg-part="choices">
        {narrowest?.buttons}
        <Button
          part="more-choices"
          variant="quiet"
          aria-expanded={expanded}
          onClick={() => setExpanded(!expanded)}
        >
          {strings.moreChoices}
          <Icon name="chevron" />
        </Button>
      </div>
      {expanded && narrowest?.meaning}
      {expanded &&
        [...wider, { buttons: blocks, meaning: null }].map(({ buttons, meaning }, index) => (
          <Fragment key={index}>
            <div data-cg-part="choices">{buttons}</div>
            {meaning}
          </Fragment>
        ))}
    </div>
  )
}
