'use client'
import {
  cloneElement,
  forwardRef,
  Fragment,
  isValidElement,
  type PropsWithChildren,
  type ReactElement,
} from 'react'
import { Icon } from '../primitives/icon.js'
import { Part, type PartProps } from '../primitives/part.js'
import { AnswerButton } from './answer-button.js'
import type { QuestionButtonProps } from './buttons.js'
import { useQuestionInternals, type QuestionChoice } from './context.js'
import { Menu } from './menu.js'

/** Gives one of `useQuestion().choices`, for a menu of your own. */
export const Choice = /* @__PURE__ */ forwardRef<
  HTMLButtonElement,
  QuestionButtonProps & { choice: QuestionChoice }
>(function Choice({ choice: { id, answer, words }, ...props }, ref): ReactElement {
  const { subject, busy, respond } = useQuestionInternals()
  const { action, scope } = answer
  return (
    <AnswerButton
      part={!scope ? 'backend-choice' : action === 'allow' ? `allow-${scope}` : `deny-${scope}`}
      variant="quiet"
      {...props}
      ref={ref}
      // With the id, so that no press carries over to a new suggestion.
      subject={subject + id}
      busy={busy}
      words={
        <>
          {!props.asChild && (
            <Icon name={action === 'deny' ? 'block' : scope === 'session' ? 'chat' : 'checks'} />
          )}
          <span>{words}</span>
        </>
      }
      onAnswer={() => respond(answer)}
    />
  )
})

/** The one offered grant, and a menu with the other choices. Children, such as Edit and Reason, head the menu. */
export const StandingChoices = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps<'div'>>(
  function StandingChoices({ children: given, ...rest }, ref): ReactElement | null {
    const element = rest.asChild && isValidElement<PropsWithChildren>(given) ? given : undefined
    const children = element ? element.props.children : given
    const { call, choices, form, canAllow, canDeny } = useQuestionInternals()
    const offered = choices.find((choice) => choice.offered)
    if (form || call.prompt || !(canAllow || canDeny) || !(children || choices.length)) return null

    const group = (action: string): ReactElement => (
      <div data-cg-part="choices">
        {choices.map(
          (choice) =>
            choice.answer.action === action && (
              <Fragment key={choice.id}>
                {choice !== offered && <Choice choice={choice} />}
                {choice.meaning && (
                  <p data-cg-part="remark">
                    <span>{choice.meaning}</span>
                  </p>
                )}
              </Fragment>
            ),
        )}
      </div>
    )
    const content = (
      <>
        {offered && <Choice choice={offered} />}
        {(children || choices.some((choice) => choice !== offered || choice.meaning)) && (
          <Menu>
            <div data-cg-part="other-actions">{children}</div>
            {group('allow')}
            {group('deny')}
          </Menu>
        )}
      </>
    )
    return (
      <Part as="div" data-cg-part="standing-choices" {...rest} after={content} ref={ref}>
        {element && cloneElement(element, undefined, undefined)}
      </Part>
    )
  },
)
