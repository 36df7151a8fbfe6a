'use client'
import type { Call } from '@callgate/core'
import { useContext, type ReactElement } from 'react'
import { Icon } from '../primitives/icon.js'
import { VisibleText } from '../primitives/visible-text.js'
import { GateContext, useStrings } from '../provider/context.js'
import { useTopic } from '../provider/use-feed.js'
import { questionStrings } from '../strings/question.js'

const SELF_EXPLAINING = /^(read|write|shell|url)$/
/** A description is written for a model. Where it opens with a short sentence, that serves a person too. */
const FIRST_SENTENCE = /^.{1,160}?(?:[.!?](?=\s+\P{Ll})|。|(?=[\r\n]|$))/u

/** What else bears on the answer: what the tool does, why the backend asks, who provides the tool, and what they claim of it. */
export function Background({ call }: { call: Call }): ReactElement {
  const strings = useStrings(questionStrings)
  const tools = useTopic(useContext(GateContext).feed && 'settings', (feed) => feed.getSettings().tools)
  const { claims, description = '' } = tools?.find((tool) => tool.id === call.toolId) ?? {}
  const purpose = !SELF_EXPLAINING.test(call.kind ?? '') && FIRST_SENTENCE.exec(description.trim())?.[0]
  const provider = call.providerName && (
    <bdi>
      <VisibleText text={call.providerName} />
    </bdi>
  )
  return (
    <>
      {purpose && (
        <p data-cg-part="remark">
          <bdi>
            <VisibleText text={purpose} />
          </bdi>
        </p>
      )}
      {call.note && (
        <p data-cg-part="note" dir="auto">
          <VisibleText text={call.note} />
        </p>
      )}
      {(claims?.length || provider) && (
        <p data-cg-part="remark">
          <Icon name="info" />
          <span>
            {claims?.length ? strings.claims({ provider, claims }) : strings.fromProvider(provider)}
          </span>
        </p>
      )}
      {call.needsHuman && (
        <p data-cg-part="remark">
          <Icon name="lock" />
          <span>{strings.needsHuman}</span>
        </p>
      )}
    </>
  )
}
