'use client'
import {
  forwardRef,
  memo,
  useContext,
  useImperativeHandle,
  useRef,
  useState,
  type ComponentPropsWithoutRef,
  type ReactElement,
} from 'react'
import { GateContext, useRoot } from '../provider/context.js'
import { findView } from '../provider/renderer.js'
import { useToolCall } from '../provider/use-feed.js'
import { DeliveryNotice } from '../question/delivery-notice.js'
import { Card, CardContext, Transient, type CardState } from './card.js'
import { CustomCard } from './custom-card.js'

/** What ToolCall takes. */
export interface ToolCallProps extends Omit<ComponentPropsWithoutRef<'div'>, 'children'> {
  /** Nothing is rendered for a key that the gate does not have, or for none. */
  callKey: string | undefined
  /** With `false`, a pending call stays one line: ask with ConfirmDialog instead. */
  ask?: boolean
  /** Starts with the arguments and the result in view. */
  defaultOpen?: boolean
  onOpenChange?(open: boolean): void
}

/** One call, from its first streamed character to its result. It renders again only when that call changes. */
export const ToolCall = /* @__PURE__ */ memo(
  /* @__PURE__ */ forwardRef<HTMLDivElement, ToolCallProps>(function ToolCall(
    { callKey, ask = true, defaultOpen = false, onOpenChange, ...rest },
    ref,
  ): ReactElement | null {
    const root = useRoot()
    const { renderers } = useContext(GateContext)
    const call = useToolCall(callKey)
    const element = useRef<HTMLDivElement>(null)
    const [open, setOpen] = useState(defaultOpen)
    const shown = !!call
    // oxlint-disable-next-line react/exhaustive-deps -- the element comes and goes with the call
    useImperativeHandle(ref, () => element.current as HTMLDivElement, [shown])
    if (!call) return null

    const Renderer = findView(renderers, call)
    const state: CardState = {
      call,
      ask,
      open,
      setOpen(next) {
        setOpen(next)
        onOpenChange?.(next)
      },
      keepFocus: () => element.current?.focus({ preventScroll: true }),
    }
    return (
      <div
        tabIndex={-1}
        {...root}
        data-cg-part="tool-call"
        data-cg-status={call.status}
        {...rest}
        ref={element}
      >
        <CardContext.Provider key={call.key} value={state}>
          {Renderer ? <CustomCard call={call} Renderer={Renderer} /> : <Card />}
        </CardContext.Provider>
        {call.status !== 'pending' && call.delivery?.status === 'failed' && (
          <Transient onFocusLost={state.keepFocus}>
            <DeliveryNotice call={call} />
          </Transient>
        )}
      </div>
    )
  }),
)
