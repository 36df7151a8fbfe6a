'use client'
import type { Call } from '@callgate/core'
import { useCallback, useContext, useSyncExternalStore } from 'react'
import { GateContext } from '../provider/context.js'
import { findView } from '../provider/renderer.js'
import { requireFeed } from '../provider/use-feed.js'

/** Past this length, the card's line has stopped changing, and what still grows is folded. */
const DRAWN_EACH_FRAME = 4096

/** Whether a call is streaming arguments that its card no longer draws at each frame. */
export const isLongStream = (call: Call): boolean =>
  call.status === 'streaming' && call.argsText.length > DRAWN_EACH_FRAME

/** The longer the arguments, the less one more piece changes the count that a folded text shows. */
const paceMs = (length: number): number => Math.min(Math.max(length / 128, 250), 1000)

/**
 * A card's call. While long arguments stream, it changes one to four times a second, since each render makes
 * React visit every sibling card and the browser paint the page. A host's own view still gets every update.
 */
export function usePacedCall(key: string | undefined): Call | undefined {
  const { feed, renderers, argumentViews } = useContext(GateContext)
  const subscribe = useCallback(
    (render: () => void) => {
      let timer: ReturnType<typeof setTimeout> | undefined
      function renderNow(): void {
        clearTimeout(timer)
        timer = undefined
        render()
      }
      function onChange(): void {
        const call = feed?.getCall(key as string)
        if (call && isLongStream(call) && !findView(renderers, call) && !findView(argumentViews, call))
          timer ??= setTimeout(renderNow, paceMs(call.argsText.length))
        else renderNow()
      }
      const unsubscribe = key === undefined ? undefined : feed?.subscribe(`call:${key}`, onChange)
      return () => {
        clearTimeout(timer)
        unsubscribe?.()
      }
    },
    [feed, key, renderers, argumentViews],
  )
  const get = (): Call | undefined => (key === undefined ? key : requireFeed(feed).getCall(key))
  return useSyncExternalStore(subscribe, get, get)
}
