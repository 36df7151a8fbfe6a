'use client'
import { memo, useContext, useId, useMemo, useRef, type KeyboardEvent, type ReactElement } from 'react'
import { Button } from '../primitives/button.js'
import { useFocusLoss } from '../primitives/focus.js'
import { VisibleText } from '../primitives/visible-text.js'
import { GateContext, useStrings } from '../provider/context.js'
import { useToolCall } from '../provider/use-feed.js'
import { inboxStrings } from '../strings/inbox.js'
import { ToolCall } from '../tool-call/tool-call.js'
import { feedOf, type InboxQuestion } from './source.js'

interface InboxRowProps extends Omit<InboxQuestion, 'key'> {
  callKey: string
  onOpen?(conversation: string): void
}

const MOVES = new Map<string, (row: Element) => Element | null>([
  ['ArrowDown', (row) => row.nextElementSibling],
  ['ArrowUp', (row) => row.previousElementSibling],
  ['Home', (row) => row.parentElement!.firstElementChild],
  ['End', (row) => row.parentElement!.lastElementChild],
])

/** Focus goes to the row, never to one of its answers. Fields and scrolling text keep these keys. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const { key, currentTarget: row, altKey, ctrlKey, metaKey, shiftKey } = event
  const target = event.target as HTMLElement
  const isOurs = target === row || (row.contains(target) && target.matches('button'))
  if (!isOurs || !MOVES.has(key) || event.defaultPrevented || altKey || ctrlKey || metaKey || shiftKey) return
  event.preventDefault()
  ;(MOVES.get(key)!(row) as HTMLElement | null)?.focus()
}

function Card({ callKey, onFocusLost }: { callKey: string; onFocusLost(): void }): ReactElement {
  const card = useRef<HTMLDivElement>(null)
  useFocusLoss(card, onFocusLost)
  return (
    <div ref={card}>
      <ToolCall callKey={callKey} />
    </div>
  )
}

function CardOrGap(props: { callKey: string; onFocusLost(): void }): ReactElement {
  const { inboxGone } = useStrings(inboxStrings)
  return useToolCall(props.callKey) ? <Card {...props} /> : <p data-cg-part="inbox-gone">{inboxGone}</p>
}

/** One question under the name of its conversation. */
export const InboxRow = /* @__PURE__ */ memo(function InboxRow({
  conversation,
  title,
  gate,
  callKey,
  onOpen,
}: InboxRowProps): ReactElement {
  const outer = useContext(GateContext)
  // Not a GateProvider, which would give each row a live region.
  const context = useMemo(() => ({ ...outer, feed: feedOf(gate), isQuiet: true }), [outer, gate])
  const row = useRef<HTMLLIElement>(null)
  const nameId = useId()
  useFocusLoss(row, () => {
    const { nextElementSibling, previousElementSibling, parentElement } = row.current!
    ;((nextElementSibling ?? previousElementSibling ?? parentElement!.parentElement) as HTMLElement).focus()
  })
  const name = (
    <bdi id={nameId}>
      <VisibleText text={title || conversation} />
    </bdi>
  )

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- a shortcut; Tab reaches every control
    <li ref={row} tabIndex={-1} aria-labelledby={nameId} data-cg-part="inbox-row" onKeyDown={moveFocus}>
      <div data-cg-part="inbox-conversation">
        {onOpen ? (
          <Button variant="quiet" part="inbox-open" onClick={() => onOpen(conversation)}>
            {name}
          </Button>
        ) : (
          name
        )}
      </div>
      <GateContext.Provider value={context}>
        <CardOrGap callKey={callKey} onFocusLost={() => row.current?.focus({ preventScroll: true })} />
      </GateContext.Provider>
    </li>
  )
})
