'use client'
import type { Call } from '@callgate/core'
import { useContext, useMemo, useRef, useState } from 'react'
import { useLayoutEffect } from '../primitives/use-layout-effect.js'
import { GateContext } from '../provider/context.js'
import type { Feed } from '../provider/feed.js'
import { findView } from '../provider/renderer.js'
import { requireFeed } from '../provider/use-feed.js'
import { needsPerson } from '../question/use-question-call.js'
import { madeStandingChoice } from '../tool-call/undo-choice.js'
import { callsOf, hasFailed, layOut, type Row, type Turn } from './layout.js'
import { useStamp } from './use-stamp.js'

/** What a row tells its list. It is one object for the life of the list. */
export interface RowActions {
  /** Records a row's element, so that focus can be sent to it. */
  register(id: string, element: HTMLElement | null): void
  /** After the next render, focuses the row with this id, or the one that has taken that call in. */
  focus(id: string): void
  /** A call that the person has open is neither folded nor left out. */
  pin(id: string, pinned: boolean): void
  toggleFold(id: string, firstPage: string[]): void
  reveal(ids: string[]): void
}

const toggled = (set: ReadonlySet<string>, id: string): ReadonlySet<string> =>
  new Set(set.has(id) ? [...set].filter((other) => other !== id) : [...set, id])

/** A call whose parent is known is shown under that parent instead. */
function* topLevel(feed: Feed, group: string | undefined): Iterable<Call> {
  for (const call of feed.getCalls(group))
    if (call.parentKey === undefined || !feed.getCall(call.parentKey)) yield call
}

const holdsAny = (feed: Feed, call: Call, test: (call: Call) => boolean): boolean =>
  test(call) || !!feed.getChildren(call.key)?.some((child) => holdsAny(feed, child, test))

/** A list's rows, by turn. Deltas never run this: only arrivals, statuses and what the person opens. */
export function useRows(
  group: string | undefined,
  fold: boolean,
  pageSize: number,
): { turns: Turn[]; actions: RowActions } {
  const { feed, renderers } = useContext(GateContext)
  const stamp = useStamp(requireFeed(feed), group)
  const [openFolds, setOpenFolds] = useState<ReadonlySet<string>>(new Set())
  const [revealed, setRevealed] = useState<ReadonlySet<string>>(new Set())
  // Not state: closing a card must not fold it away from under the pointer.
  const [pinned] = useState(() => new Set<string>())
  const [elements] = useState(() => new Map<string, HTMLElement>())
  const wanted = useRef<string>(undefined)

  const turns = useMemo(
    () =>
      layOut(topLevel(requireFeed(feed), group), {
        pageSize,
        openFolds,
        isRevealed: ({ id, call }) => revealed.has(id) || pinned.has(id) || call.draft !== undefined,
        isWaiting: (call) => holdsAny(requireFeed(feed), call, needsPerson),
        canFold: (call) =>
          fold &&
          call.status === 'succeeded' &&
          !hasFailed(call) &&
          !pinned.has(call.key) &&
          !holdsAny(requireFeed(feed), call, madeStandingChoice) &&
          !findView(renderers, call),
      }),
    // oxlint-disable-next-line react/exhaustive-deps -- the stamp stands for the feed's calls
    [feed, group, stamp, fold, pageSize, renderers, openFolds, revealed, pinned],
  )

  useLayoutEffect(() => {
    const id = wanted.current
    if (id === undefined) return
    wanted.current = undefined
    const covers = (row: Row): boolean => row.id === id || callsOf(row).some((call) => call.key === id)
    const row = turns.flatMap((turn) => turn.rows).find(covers)
    if (row) elements.get(row.id)?.focus({ preventScroll: true })
  })

  const [actions] = useState<RowActions>(() => {
    const reveal = (ids: string[]): void => setRevealed((last) => new Set([...last, ...ids]))
    return {
      register: (id, element) => void (element ? elements.set(id, element) : elements.delete(id)),
      focus: (id) => void (wanted.current = id),
      pin: (id, on) => void (on ? pinned.add(id) : pinned.delete(id)),
      toggleFold(id, firstPage) {
        setOpenFolds((last) => toggled(last, id))
        reveal([id, ...firstPage])
      },
      reveal,
    }
  })

  return { turns, actions }
}
