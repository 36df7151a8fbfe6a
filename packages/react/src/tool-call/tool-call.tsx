'use client'
import { isEnded, isWaiting, type Call } from '@callgate/core'
import {
  forwardRef,
  memo,
  useContext,
  useEffect,
  useMemo,
  useRef,
  useState,
  type ComponentPropsWithoutRef,
  type ReactElement,
} from 'react'
import { bothRefs } from '../primitives/part.js'
import { revealHidden } from '../primitives/visible-text.js'
import { GateContext, useRoot, useStrings } from '../provider/context.js'
import { hasChanges } from '../provider/drafts.js'
import { findView } from '../provider/renderer.js'
import { useTopic } from '../provider/use-feed.js'
import { usePlace } from '../provider/use-place.js'
import { CardSlotContext } from '../question/context.js'
import { needsPerson } from '../question/use-question-call.js'
import { askingStrings } from '../strings/asking.js'
import { Card, CardContext, Transient, type CardState } from './card.js'
import { CustomCard } from './custom-card.js'
import { DeliveryNotice } from './delivery-notice.js'
import { preloadBody } from './lazy-body.js'
import { madeStandingChoice, UndoChoice } from './undo-choice.js'
import { UnsentDraft } from './unsent-draft.js'
import { usePacedCall } from './use-paced-call.js'

/** What ToolCall takes. */
export interface ToolCallProps extends Omit<ComponentPropsWithoutRef<'div'>, 'children'> {
  /** Nothing is rendered for a key that the gate does not have, or for none. */
  callKey: string | undefined
  /** With `false`, a waiting call stays one line: ask with ConfirmDialog instead. */
  ask?: boolean
  /** Starts with the arguments and the result in view. */
  defaultOpen?: boolean
  onOpenChange?(open: boolean): void
}

/** How many of its latest calls a closed parent shows while it runs, beside those that have not ended. */
const LATEST_CHILDREN = 5

/** The calls that a call has made. They are outside its card, so that no fold or renderer can hide a question. */
function Children({ calls, card }: { calls: Call[]; card: CardState }): ReactElement | null {
  const strings = useStrings(askingStrings)
  const { call, ask, open, keepFocus } = card
  const latest = calls.length - (isEnded(call) ? 0 : LATEST_CHILDREN)
  const shown = calls.filter(
    (child, index) => open || index >= latest || !isEnded(child) || madeStandingChoice(child),
  )
  if (!shown.length) return null
  const label = strings.childCalls(revealHidden(call.title ?? call.name))
  return (
    <div role="group" aria-label={label} data-cg-part="child-calls">
      {shown.map(({ key }) => (
        <Transient key={key} onFocusLost={keepFocus}>
          <ToolCall callKey={key} ask={ask} />
        </Transient>
      ))}
    </div>
  )
}

/** One call, from its first streamed character to its result. It renders again only when that call changes. */
export const ToolCall = /* @__PURE__ */ memo(
  /* @__PURE__ */ forwardRef<HTMLDivElement, ToolCallProps>(function ToolCall(
    { callKey, ask = true, defaultOpen = false, onOpenChange, ...rest },
    forwarded,
  ): ReactElement | null {
    const root = useRoot()
    const { renderers } = useContext(GateContext)
    const call = usePacedCall(callKey)
    const children = useTopic(call && `children:${call.key}`, (feed) => feed.getChildren(callKey as string))
    const typedHere = useTopic(
      call && `call:${call.key}`,
      (feed) => call && feed.drafts.getUnsent(callKey as string, call),
    )
    const element = useRef<HTMLDivElement>(null)
    const ref = useMemo(() => bothRefs(element, forwarded), [forwarded])
    const [open, setOpen] = useState(defaultOpen)
    const [slot] = useState(() => ({ keepFocus: () => element.current?.focus({ preventScroll: true }) }))
    const Renderer = call && findView(renderers, call)
    // The built-in question gives its own place.
    usePlace(
      call && needsPerson(call) && (Renderer || !ask || !isWaiting(call)) ? call.key : undefined,
      element,
    )
    const isLive = !!call && !isEnded(call)
    useEffect(() => (isLive ? preloadBody() : undefined), [isLive])
    if (!call) return null

    // The gate keeps the draft of a call that timed out or was stopped.
    const isCutShort = isEnded(call) && call.decision?.by !== 'person' && hasChanges(call, call.draft)
    const unsent = typedHere ?? (isCutShort ? call.draft : undefined)
    const state: CardState = {
      ...slot,
      call,
      ask,
      open,
      setOpen(next) {
        setOpen(next)
        onOpenChange?.(next)
      },
    }
    return (
      <div tabIndex={-1} {...root} data-cg-part="tool-call" data-cg-status={call.status} {...rest} ref={ref}>
        <CardSlotContext.Provider key={call.key} value={slot}>
          <CardContext.Provider value={state}>
            {Renderer ? <CustomCard card={state} Renderer={Renderer} /> : <Card />}
          </CardContext.Provider>
        </CardSlotContext.Provider>
        {!isWaiting(call) && call.delivery?.status === 'failed' && (
          <Transient onFocusLost={slot.keepFocus}>
            <DeliveryNotice call={call} />
          </Transient>
        )}
        {unsent !== undefined && <UnsentDraft text={unsent} />}
        {madeStandingChoice(call) && <UndoChoice callKey={call.key} />}
        {children && <Children calls={children} card={state} />}
      </div>
    )
  }),
)
