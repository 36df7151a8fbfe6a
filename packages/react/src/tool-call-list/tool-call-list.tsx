'use client'
import { isEnded, type Call } from '@callgate/core'
import { forwardRef, memo, useContext, type ComponentPropsWithoutRef, type ReactElement } from 'react'
import { GateContext, useRoot, useStrings } from '../provider/context.js'
import type { Feed } from '../provider/feed.js'
import { GateNotices, isTroubled } from '../provider/gate-notices.js'
import { requireFeed, useTopic } from '../provider/use-feed.js'
import { mayAnswer } from '../question/use-question-call.js'
import { listStrings } from '../strings/list.js'
import * as body from '../tool-call/card-body.js'
import { withBody } from '../tool-call/lazy-body.js'
import { AnswerAll } from './answer-all.js'
import type { Row, Turn } from './layout.js'
import { CallRow, FoldRow, GapRow } from './rows.js'
import { useRows } from './use-rows.js'

/** What ToolCallList takes. */
export interface ToolCallListProps extends Omit<ComponentPropsWithoutRef<'div'>, 'children'> {
  /** Shows only the calls of one chat message. */
  group?: string
  /** With `false`, pending calls stay one line each: ask with ConfirmDialog instead. Default: `true`. */
  ask?: boolean
  /** With `false`, runs of finished calls do not fold to one line. Default: `true`. */
  fold?: boolean
  /** How many rows of each sort (waiting, running, failed, the rest) show before "Show more". Default: 100. */
  pageSize?: number
}

/** A call that someone is editing is left to them. */
const isOpenQuestion = (call: Call): boolean =>
  call.status === 'pending' && call.draft === undefined && mayAnswer(call, 'allow') && mayAnswer(call, 'deny')

/** A call and all that it has made, in the order of their cards. */
const familyOf = (feed: Feed, call: Call): Call[] => [
  call,
  ...(feed.getChildren(call.key)?.flatMap((child) => familyOf(feed, child)) ?? []),
]

const List = /* @__PURE__ */ memo(
  /* @__PURE__ */ forwardRef<HTMLDivElement, ToolCallListProps>(function ToolCallList(
    { group, ask = true, fold = true, pageSize: askedSize = 100, ...rest },
    ref,
  ): ReactElement | null {
    const root = useRoot()
    const feed = requireFeed(useContext(GateContext).feed)
    const strings = useStrings(listStrings)
    const pageSize = Math.max(1, askedSize || 1)
    const { turns, actions } = useRows(group, fold, pageSize)

    // With a list for each message, only the one that has the latest call carries the notices.
    const troubled = useTopic(
      'settings',
      (feed) => isTroubled(feed.getSettings()),
      () => false,
    )
    const notices = useTopic(
      troubled ? 'calls' : undefined,
      (feed) => group === undefined || group === feed.getLatestGroup(),
    )
    if (!turns.length && !notices) return null

    function renderRow(row: Row): ReactElement {
      if (row.type === 'call') return <CallRow key={row.id} id={row.id} ask={ask} actions={actions} />
      if (row.type === 'fold') return <FoldRow key={row.id} row={row} pageSize={pageSize} actions={actions} />
      const leading = row === turns[0]?.rows[0]
      return <GapRow key={row.id} row={row} pageSize={pageSize} actions={actions} leading={leading} />
    }

    // Every turn has its element from the start, so that a card keeps its state when a group forms.
    function renderTurn({ id, rows }: Turn): ReactElement {
      const questionsOf = ({ type, call }: Row): Call[] =>
        ask && type === 'call' && !isEnded(call) ? familyOf(feed, call).filter(isOpenQuestion) : []
      const waiting = rows.flatMap(questionsOf)
      const last = waiting.length > 1 && rows.filter((row) => questionsOf(row).length).at(-1)
      return (
        <div
          key={id}
          data-cg-part="turn"
          {...(last && { role: 'group', 'aria-label': strings.parallelLabel })}
        >
          {rows.map(renderRow)}
          {last && <AnswerAll calls={waiting} onFocusLost={() => actions.focus(last.id)} />}
        </div>
      )
    }

    return (
      <div {...root} data-cg-part="tool-call-list" {...rest} ref={ref}>
        {turns.map(renderTurn)}
        {notices && <GateNotices />}
      </div>
    )
  }),
)

// Allow all must never be on the page before the questions that it covers, so a list brings them along.
/** A gate's calls in order of arrival, with their questions. It renders nothing while there are none. */
export const ToolCallList = /* @__PURE__ */ withBody(body, List)
