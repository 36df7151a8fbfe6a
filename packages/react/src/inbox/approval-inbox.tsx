'use client'
import {
  forwardRef,
  useContext,
  useMemo,
  useRef,
  useState,
  type ComponentPropsWithoutRef,
  type ReactElement,
} from 'react'
import { Button } from '../primitives/button.js'
import { holdsFocus } from '../primitives/focus.js'
import { GateContext, useRoot, useStrings } from '../provider/context.js'
import type { GateProviderProps } from '../provider/gate-provider.js'
import { inboxStrings } from '../strings/inbox.js'
import { InboxRow } from './inbox-row.js'
import { InboxStatus } from './inbox-status.js'
import { useInbox, type InboxSource } from './source.js'
import { idOf, useStillRows } from './use-still-rows.js'

/** What ApprovalInbox takes. It has the strings, theme and views of a GateProvider around it, unless given its own. */
export interface ApprovalInboxProps
  extends
    InboxSource,
    Omit<GateProviderProps, 'gate' | 'children'>,
    Omit<ComponentPropsWithoutRef<'section'>, 'children'> {
  /** Makes each conversation's name a button. */
  onOpenConversation?(conversation: string): void
}

const PAGE = 50

function Questions({ inbox, gates, onOpenConversation }: ApprovalInboxProps): ReactElement {
  const { inboxMore } = useStrings(inboxStrings)
  const state = useInbox({ inbox, gates })
  const [room, setRoom] = useState(PAGE)
  const page = useMemo(() => state.questions.slice(0, room), [state.questions, room])
  const list = useRef<HTMLUListElement>(null)
  const { rows, handlers } = useStillRows(page, list)

  function showMore(button: Element): void {
    // The button may go, and the next Tab should reach the first new question.
    if (holdsFocus(button))
      (list.current!.lastElementChild as HTMLElement | null)?.focus({ preventScroll: true })
    setRoom(room + PAGE)
    if (state.questions.length < room + PAGE) inbox?.loadMore?.()
  }

  return (
    <div tabIndex={-1} data-cg-part="inbox-body" {...handlers}>
      <InboxStatus state={state} />
      <ul ref={list} data-cg-part="inbox-rows">
        {rows.map((question) => (
          <InboxRow
            key={idOf(question)}
            conversation={question.conversation}
            title={question.title}
            gate={question.gate}
            callKey={question.key}
            onOpen={onOpenConversation}
          />
        ))}
      </ul>
      {(state.questions.length > room || state.canLoadMore) && (
        <Button part="inbox-more" onClick={(event) => showMore(event.currentTarget)}>
          {inboxMore}
        </Button>
      )}
    </div>
  )
}

const Section = /* @__PURE__ */ forwardRef<HTMLElement, ComponentPropsWithoutRef<'section'>>(
  function Section(props, ref): ReactElement {
    const { inboxLabel } = useStrings(inboxStrings)
    return (
      <section aria-label={inboxLabel} {...useRoot()} data-cg-part="approval-inbox" {...props} ref={ref} />
    )
  },
)

/** The questions of many conversations in one list, oldest first. It needs no GateProvider. */
export const ApprovalInbox = /* @__PURE__ */ forwardRef<HTMLElement, ApprovalInboxProps>(
  function ApprovalInbox(
    { inbox, gates, onOpenConversation, strings, renderers, argumentViews, theme, portalContainer, ...rest },
    ref,
  ): ReactElement {
    const outer = useContext(GateContext)
    const context = useMemo(
      () => ({
        ...outer,
        strings: strings ?? outer.strings,
        renderers: renderers ?? outer.renderers,
        argumentViews: argumentViews ?? outer.argumentViews,
        theme: theme ?? outer.theme,
        portalContainer: portalContainer ?? outer.portalContainer,
      }),
      [outer, strings, renderers, argumentViews, theme, portalContainer],
    )
    return (
      <GateContext.Provider value={context}>
        <Section {...rest} ref={ref}>
          <Questions inbox={inbox} gates={gates} onOpenConversation={onOpenConversation} />
        </Section>
      </GateContext.Provider>
    )
  },
)
