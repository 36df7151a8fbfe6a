'use client'
import type { Call } from '@callgate/core'
import {
  forwardRef,
  useContext,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
} from 'react'
import { useFocusLoss } from '../primitives/focus.js'
import { bothRefs, Part, withHandlers, type PartProps } from '../primitives/part.js'
import { useLayoutEffect } from '../primitives/use-layout-effect.js'
import { useRoot } from '../provider/context.js'
import { usePlace } from '../provider/use-place.js'
import { CardSlotContext, QuestionContext, type QuestionState } from './context.js'
import { OpenForm } from './open-form.js'
import { Notices } from './notices.js'
import { usePressGuard } from './press-guard.js'
import {
  identityOf,
  subjectOf,
  useQuestionCall,
  type QuestionSource,
  type QuestionSourceProps,
} from './use-question-call.js'
import { useQuestionState } from './use-question-state.js'

/** What Question.Root takes. */
export interface QuestionRootProps extends QuestionSourceProps, PartProps<'div'> {
  /** Called when the question goes away with focus inside it. In a ToolCall, focus goes to the card. */
  onFocusLost?(): void
}

type AskingProps = Omit<QuestionRootProps, keyof QuestionSourceProps> & { call: Call; source: QuestionSource }

const Asking = /* @__PURE__ */ forwardRef<HTMLDivElement, AskingProps>(function Asking(
  { call, source, onFocusLost, ...rest },
  forwarded,
): ReactElement {
  const root = useRoot()
  const card = useContext(CardSlotContext)
  const element = useRef<HTMLDivElement>(null)
  const ref = useMemo(() => bothRefs(element, forwarded), [forwarded])
  const [closed, setClosed] = useState<{ form: QuestionState['form'] }>()
  const [question, warning] = useQuestionState(call, source, (form) => setClosed({ form }))
  const { parts, form, menuOpen, canAllow } = question
  const guard = usePressGuard(subjectOf(call))
  useFocusLoss(element, onFocusLost ?? card?.keepFocus)
  usePlace(call.key, element)
  const fill = card?.fill
  useLayoutEffect(() => fill?.(), [fill])

  // When a form closes, focus goes back to what opened it. That is never Allow.
  useLayoutEffect(() => {
    if (closed) (parts.get(closed.form ?? 'menu') ?? parts.get('menu') ?? element.current)?.focus()
  }, [closed, parts])

  // A layout may leave out Form and Notice, but the person must still get them.
  const [lacksForm, setLacksForm] = useState(false)
  const [lacksNotice, setLacksNotice] = useState(false)
  // oxlint-disable-next-line react/exhaustive-deps -- a part may come or go in any render
  useLayoutEffect(() => {
    setLacksForm(!parts.has('form'))
    setLacksNotice(!parts.has('notice'))
  })

  // The Allow that has focus goes away when this person's approval is not the last one needed.
  const couldAllow = useRef(canAllow)
  useLayoutEffect(() => {
    const page = element.current?.ownerDocument
    if (couldAllow.current && !canAllow && question.busy && page?.activeElement === page?.body)
      element.current?.focus({ preventScroll: true })
    couldAllow.current = canAllow
  })

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented || event.nativeEvent.isComposing) return
    if (!form && !menuOpen) return
    event.preventDefault()
    question.dismiss()
  }

  // A host's field may be an editor that keeps its own state.
  const onInput = (): void => void (form || call.prompt || question.hold())

  return (
    <QuestionContext.Provider value={question}>
      <Part
        as="div"
        role="group"
        tabIndex={-1}
        aria-labelledby={question.titleId}
        {...root}
        {...withHandlers(rest, { ...guard, onKeyDown, onInput })}
        ref={ref}
        after={
          <>
            {lacksForm && <OpenForm />}
            {lacksNotice && <Notices />}
            {warning}
          </>
        }
      />
    </QuestionContext.Provider>
  )
})

/**
 * Holds one question: its revision, its draft, focus and the tool's warning. It keeps stray presses from
 * everything inside it, and renders nothing unless the call is pending or has a prompt.
 */
export const Root = /* @__PURE__ */ forwardRef<HTMLDivElement, QuestionRootProps>(function Root(
  { callKey, call: given, onRespond, onReply, ...rest },
  ref,
): ReactElement | null {
  const source = useQuestionCall({ callKey, call: given, onRespond, onReply })
  const { call } = source
  return call ? <Asking key={identityOf(call)} {...rest} call={call} source={source} ref={ref} /> : null
})
