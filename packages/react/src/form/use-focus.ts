'use client'
import { useRef, useState } from 'react'
import { useLayoutEffect } from '../primitives/use-layout-effect.js'

/** Names the first field that has an error, in place of a field's id. */
export const FIRST_ERROR = 'error'

function find(form: HTMLElement, target: string): HTMLElement | null | undefined {
  const fields = [...form.querySelectorAll<HTMLElement>('[data-cg-field]')]
  const field = fields.find(({ dataset }) =>
    target === FIRST_ERROR ? dataset.cgInvalid : dataset.cgField === target,
  )
  const scope = field ?? form
  const first = scope.querySelector<HTMLInputElement>('input, textarea, select')
  if (first?.type !== 'radio') return first ?? [...scope.querySelectorAll('button')].at(-1)
  // Radios are entered at the one that is chosen. With "Other" chosen, the box beside it is what needs work.
  const group = first.closest('[data-cg-field]')!
  const chosen = group.querySelector<HTMLElement>('input:checked')
  return (
    chosen?.closest('[data-cg-part=form-other]')?.querySelector('[data-cg-part=form-input]') ??
    chosen ??
    first
  )
}

/** Moves focus into a field of the form after the next render, when the field is there. */
export function useFocus(start?: string): [{ current: HTMLDivElement | null }, (target: string) => void] {
  const form = useRef<HTMLDivElement>(null)
  const [wanted, setWanted] = useState({ target: start })
  // A form that the person has opened comes into view with its buttons, as far as it fits.
  useLayoutEffect(() => {
    if (start) form.current!.closest('[data-cg-root]')?.scrollIntoView?.({ block: 'nearest' })
  }, [start])
  useLayoutEffect(() => {
    if (wanted.target) find(form.current!, wanted.target)?.focus()
  }, [wanted])
  return [form, (target) => setWanted({ target })]
}
