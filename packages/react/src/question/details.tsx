'use client'
import type { Call } from '@callgate/core'
import { createElement, forwardRef, Fragment, useContext, type ReactElement, type ReactNode } from 'react'
import { Icon } from '../primitives/icon.js'
import { Part, type PartProps } from '../primitives/part.js'
import { Quoted } from '../primitives/quoted.js'
import { Touches } from '../primitives/touches.js'
import { VisibleText } from '../primitives/visible-text.js'
import { GateContext, useStrings } from '../provider/context.js'
import { useTopic } from '../provider/use-feed.js'
import { askingStrings } from '../strings/asking.js'
import { questionStrings } from '../strings/question.js'
import { useQuestionInternals } from './context.js'
import { WarningTag } from './warning-tag.js'

const SELF_EXPLAINING = /^(read|write|shell|url)$/
/** A description is written for a model. Where it opens with a short sentence, that serves a person too. */
const FIRST_SENTENCE = /^.{1,160}?(?:[.!?](?=\s+\P{Ll})|。|(?=[\r\n]|$))/u

function Remark({
  icon,
  children,
}: {
  icon?: 'info' | 'lock' | 'people'
  children: ReactNode
}): ReactElement {
  return (
    <p data-cg-part="remark">
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </p>
  )
}

function Approvals({
  call: { approvers = 1, approvals = [] },
  me,
}: {
  call: Call
  me?: string
}): ReactElement {
  const strings = useStrings(askingStrings)
  const { isQuiet } = useContext(GateContext)
  const others = approvals.filter(({ id }) => id !== me)
  return (
    <div role={isQuiet ? undefined : 'status'} data-cg-part="approvals">
      <Remark icon="people">
        {strings.approvals({
          names: others.map(({ id, who }) => <Quoted key={id} text={who ?? id} />),
          yours: others.length < approvals.length,
          needed: approvers - approvals.length,
        })}
      </Remark>
    </div>
  )
}

/**
 * What else bears on the answer: what the tool does and who provides it, why it asks, and who has approved.
 * For a prompt, it says who is asking.
 */
export const Details = /* @__PURE__ */ forwardRef<HTMLDivElement, PartProps<'div'>>(
  function Details(props, ref): ReactElement | null {
    const strings = { ...useStrings(questionStrings), ...useStrings(askingStrings) }
    const { call, canAllow, canDeny } = useQuestionInternals()
    const topic = useContext(GateContext).feed && 'settings'
    const tools = useTopic(topic, (feed) => feed.getSettings().tools)
    const me = useTopic(topic, (feed) => feed.getSettings().person)
    const { claims, description = '' } = tools?.find((tool) => tool.id === call.toolId) ?? {}
    const isExplained = call.title || call.summary || SELF_EXPLAINING.test(call.kind ?? '')
    const purpose = !isExplained && FIRST_SENTENCE.exec(description.trim())?.[0]
    const provider = call.providerName && <Quoted text={call.providerName} />
    const { prompt, askReason } = call
    const isShared = Number(call.approvers) > 1

    const lines = prompt
      ? [
          prompt.from && <Remark>{strings.promptFrom(<Quoted text={prompt.from} />)}</Remark>,
          !canAllow && !canDeny && <Remark icon="people">{strings.promptWatchOnly}</Remark>,
        ]
      : [
          purpose && (
            <Remark>
              <Quoted text={purpose} />
            </Remark>
          ),
          !!call.touches?.length && <Touches call={call} />,
          call.note && (
            <p data-cg-part="note" dir="auto">
              <VisibleText text={call.note} />
            </p>
          ),
          (claims?.length || provider) && (
            <Remark icon="info">
              {claims?.length ? strings.claims({ provider, claims }) : strings.fromProvider(provider)}
            </Remark>
          ),
          call.deniedBefore && <Remark icon="info">{strings.deniedBefore}</Remark>,
          (askReason || (call.needsHuman && !isShared)) && (
            <Remark icon="lock">{askReason ? <Quoted text={askReason} /> : strings.needsHuman}</Remark>
          ),
          isShared && <Approvals call={call} me={me} />,
        ]
    if (!lines.some(Boolean)) return null
    const content = createElement(Fragment, null, ...lines)
    return <Part as="div" data-cg-part="question-details" {...props} after={content} ref={ref} />
  },
)

/** "Use with care", for a tool that has a warning. */
export const Caution = /* @__PURE__ */ forwardRef<HTMLSpanElement, PartProps<'span'>>(
  function Caution(props, ref): ReactElement | null {
    const { call } = useQuestionInternals()
    return call.warning && !call.prompt ? <WarningTag {...props} ref={ref} /> : null
  },
)
