'use client'
import { useMemo, type Ref, type RefCallback } from 'react'
import { bothRefs } from '../primitives/part.js'
import { useLayoutEffect } from '../primitives/use-layout-effect.js'
import { useQuestionInternals, type PartName } from './context.js'

/** A ref by which Root can give a control focus. */
export function usePartRef<Element extends HTMLElement>(
  name: PartName,
  ref?: Ref<Element>,
): RefCallback<Element> {
  const { parts } = useQuestionInternals()
  return useMemo(() => bothRefs(ref, (element) => void parts.set(name, element)), [parts, name, ref])
}

/** Tells Root that the layout has a place for this part, even while the part shows nothing. */
export function usePartPlace(name: PartName): void {
  const { parts } = useQuestionInternals()
  useLayoutEffect(() => {
    parts.set(name, null)
    return () => void parts.delete(name)
  }, [parts, name])
}
