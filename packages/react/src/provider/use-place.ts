'use client'
import { useContext, useEffect, type RefObject } from 'react'
import { GateContext } from './context.js'

/** Tells the provider where a waiting call is on the page, so that WaitingButton can find it. */
export function usePlace(key: string | undefined, element: RefObject<HTMLElement | null>): void {
  const { feed } = useContext(GateContext)
  useEffect(
    () => (key && element.current ? feed?.addPlace(element.current, key) : undefined),
    [feed, key, element],
  )
}
