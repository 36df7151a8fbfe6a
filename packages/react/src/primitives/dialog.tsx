'use client'
import { Content, Overlay, Portal, Root } from '@radix-ui/react-dialog'
import {
  forwardRef,
  useContext,
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
  type ComponentPropsWithoutRef,
  type KeyboardEvent,
  type ReactElement,
  type RefObject,
} from 'react'
import { flushSync } from 'react-dom'
import { GateContext, useRoot } from '../provider/context.js'
import { focusedElement, holdsFocus, isCharacter, isTextField, isTyping, loopTab } from './focus.js'
import { usePortalTheme } from './use-portal-theme.js'

export { Description as DialogDescription, Title as DialogTitle } from '@radix-ui/react-dialog'

interface DialogProps extends ComponentPropsWithoutRef<'div'> {
  /** Where focus starts. */
  safeChoice: RefObject<HTMLElement | null>
  /** What the dialog is about. When it changes, focus starts over. */
  subject?: unknown
  /** While someone is typing, the dialog shows without taking focus. */
  yieldsToTyping?: boolean
  onEscape(): void
}

const prevent = (event: Event): void => event.preventDefault()

const OpenDialog = /* @__PURE__ */ forwardRef<HTMLDivElement | null, DialogProps & { anchor: Element }>(
  function OpenDialog({ anchor, safeChoice, subject, yieldsToTyping, onEscape, ...rest }, ref): ReactElement {
    const page = anchor.ownerDocument
    const tree = anchor.getRootNode()
    const { portalContainer } = useContext(GateContext)
    const root = useRoot()
    const theme = usePortalTheme(anchor)
    const [content, setContent] = useState<HTMLDivElement | null>(null)
    const [modal, setModal] = useState(() => !(yieldsToTyping && isTyping(page)))
    const opener = useRef(focusedElement(page))
    useImperativeHandle(ref, () => content as HTMLDivElement, [content])

    // Sooner than Radix would, so that the opener has focus back before an answer removes it.
    useEffect(() => {
      const element = opener.current
      return () => {
        if (focusedElement(page) === page.body) element?.focus({ preventScroll: true })
      }
    }, [page])

    function focusSafeChoice(inside: Element | null): void {
      // A long question opens at its top. With no stylesheet, though, the page must scroll to it.
      const preventScroll = !!inside && getComputedStyle(inside).position === 'fixed'
      ;(safeChoice.current ?? (inside as HTMLElement | null))?.focus({ preventScroll })
    }

    // Someone who starts to type just as the dialog opens is writing to the field that they were in.
    const isTouched = useRef(false)
    function onKeyDownCapture(event: KeyboardEvent<HTMLDivElement>): void {
      rest.onKeyDownCapture?.(event)
      if (event.key === 'Tab' || event.target !== safeChoice.current) isTouched.current = true
      if (!modal) return
      if (yieldsToTyping && !isTouched.current && isCharacter(event) && isTextField(opener.current)) {
        flushSync(() => setModal(false))
        opener.current?.focus({ preventScroll: true })
      } else if (tree !== page) loopTab(event)
    }

    useEffect(() => {
      if (modal || focusedElement(page) === page.body) focusSafeChoice(content)
      // oxlint-disable-next-line react/exhaustive-deps -- only a new subject moves focus
    }, [subject])

    // Leaving the draft for anywhere but this dialog makes it modal. Leaving the window does not.
    useEffect(() => {
      const field = opener.current
      if (modal || !field) return
      const onLeave = ({ relatedTarget }: FocusEvent): void => {
        const intoDialog = relatedTarget === (content?.getRootNode() as ShadowRoot | undefined)?.host
        if (focusedElement(page) !== field && !intoDialog && !content?.contains(relatedTarget as Node))
          setModal(true)
      }
      field.addEventListener('blur', onLeave)
      return () => field.removeEventListener('blur', onLeave)
    }, [modal, content, page])

    return (
      <Root open modal={modal}>
        <Portal container={portalContainer ?? (tree === page ? page.body : (tree as ShadowRoot))}>
          <div {...theme}>
            <Overlay {...root} data-cg-part="dialog-overlay" />
            <Content
              {...root}
              data-cg-dialog={modal ? 'modal' : 'modeless'}
              aria-modal={modal}
              {...rest}
              ref={setContent}
              onInteractOutside={prevent}
              onEscapeKeyDown={(event) => {
                event.preventDefault()
                if (!event.repeat && !event.isComposing && (modal || holdsFocus(content))) onEscape()
              }}
              onOpenAutoFocus={(event) => {
                event.preventDefault()
                if (modal) focusSafeChoice(event.target as Element)
              }}
              onCloseAutoFocus={prevent}
              onKeyDownCapture={onKeyDownCapture}
              onClickCapture={(event) => {
                isTouched.current = true
                rest.onClickCapture?.(event)
              }}
            />
          </div>
        </Portal>
      </Root>
    )
  },
)

/** A dialog that is open while mounted. A click outside does nothing, and it looks as it would in place. */
export const Dialog = /* @__PURE__ */ forwardRef<HTMLDivElement, DialogProps>(
  function Dialog(props, ref): ReactElement {
    const [anchor, setAnchor] = useState<Element | null>(null)
    return (
      <>
        <span hidden ref={setAnchor} />
        {anchor && <OpenDialog {...props} anchor={anchor} ref={ref} />}
      </>
    )
  },
)
