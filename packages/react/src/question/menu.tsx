'use client'
import { useEffect, useId, useRef, type KeyboardEvent, type ReactElement, type ReactNode } from 'react'
import { preloadForm } from '../form/form.js'
import { Button } from '../primitives/button.js'
import { float } from '../primitives/float.js'
import { focusedElement, tabStops } from '../primitives/focus.js'
import { Icon } from '../primitives/icon.js'
import { useLayoutEffect } from '../primitives/use-layout-effect.js'
import { useStrings } from '../provider/context.js'
import { questionStrings } from '../strings/question.js'
import { useQuestionInternals } from './context.js'
import { usePartRef } from './use-part.js'

function moveFocus(event: KeyboardEvent, list: HTMLElement): void {
  const items = tabStops(list)
  const at = items.indexOf(focusedElement(list.ownerDocument) as HTMLElement)
  const next = { ArrowDown: (at + 1) % items.length, ArrowUp: Math.max(at, 0) - 1, Home: 0, End: -1 }[
    event.key
  ]
  if (next === undefined) return
  event.preventDefault()
  items.at(next)?.focus()
}

/**
 * A button that shows more buttons over the page, so that opening it moves nothing. Focus stays on it,
 * so a second press, by pointer or key, closes the menu and answers nothing.
 */
export function Menu({ children }: { children: ReactNode }): ReactElement {
  const { moreChoices } = useStrings(questionStrings)
  const { call, menuOpen, setMenuOpen } = useQuestionInternals()
  const id = useId()
  const trigger = useRef<HTMLButtonElement>(null)
  const triggerRef = usePartRef('menu', trigger)
  const list = useRef<HTMLDivElement>(null)

  useLayoutEffect(
    () => (list.current && trigger.current ? float(list.current, trigger.current) : undefined),
    [menuOpen],
  )

  useEffect(() => {
    const page = list.current?.ownerDocument
    if (!page) return
    const closeIfOutside = (event: Event): void => {
      if (!event.composedPath().some((node) => node === list.current || node === trigger.current))
        setMenuOpen(false)
    }
    const types = ['pointerdown', 'focusin']
    // Focus that moves within a shadow root is not reported outside it.
    const roots = [page, list.current?.getRootNode()]
    for (const root of roots) for (const type of types) root?.addEventListener(type, closeIfOutside, true)
    return () => {
      for (const root of roots)
        for (const type of types) root?.removeEventListener(type, closeIfOutside, true)
    }
  })

  const onKeyDown = (event: KeyboardEvent): void => void (list.current && moveFocus(event, list.current))
  return (
    <>
      <Button
        ref={triggerRef}
        part="more-choices"
        variant="quiet"
        aria-label={moreChoices}
        title={moreChoices}
        aria-expanded={menuOpen}
        aria-controls={menuOpen ? id : undefined}
        onKeyDown={onKeyDown}
        onClick={({ currentTarget }) => {
          // Safari gives a button no focus when it is clicked.
          currentTarget.focus({ preventScroll: true })
          if (call.editable) preloadForm()
          setMenuOpen(!menuOpen)
        }}
      >
        <Icon name="dots" />
      </Button>
      {menuOpen && (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- from the buttons inside
        <div
          id={id}
          ref={list}
          role="group"
          tabIndex={-1}
          aria-label={moreChoices}
          data-cg-part="menu"
          onKeyDown={onKeyDown}
          onClick={({ target }) => {
            if (!(target as Element).closest('button')) return
            trigger.current?.focus({ preventScroll: true })
            setMenuOpen(false)
          }}
        >
          {children}
        </div>
      )}
    </>
  )
}
