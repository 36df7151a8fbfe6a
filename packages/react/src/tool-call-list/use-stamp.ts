'use client'
import { useCallback, useSyncExternalStore } from 'react'
import type { Feed } from '../provider/feed.js'

const LONG_LIST = 500
const PAUSE_MS = 50

/**
 * Changes when a list must be laid out again. That walks all its calls, so a long list does it once for
 * a burst of changes. Its mounted cards do not wait: each hears of its own call.
 */
export function useStamp(feed: Feed, group: string | undefined): number {
  const subscribe = useCallback(
    (notify: () => void) => {
      let pause: ReturnType<typeof setTimeout> | undefined
      const stop = feed.subscribe(group === undefined ? 'calls' : `group:${group}`, () => {
        if (pause) return
        if (feed.count(group) > LONG_LIST)
          pause = setTimeout(() => {
            pause = undefined
            notify()
          }, PAUSE_MS)
        notify()
      })
      return () => {
        stop()
        clearTimeout(pause)
      }
    },
    [feed, group],
  )
  const read = (): number => feed.getStamp(group)
  return useSyncExternalStore(subscribe, read, read)
}
