'use client'
import type { Call } from '@callgate/core'
import { useCallback, useContext, useSyncExternalStore } from 'react'
import { GateContext } from './context.js'
import type { Feed, Topic } from './feed.js'

/** The provider's feed, or an error that names the way out. */
export function requireFeed(feed: Feed | undefined): Feed {
  if (!feed) throw new Error('Callgate found no gate here. Render this inside <GateProvider gate={gate}>.')
  return feed
}

/** Reads from the feed, again whenever the topic changes. With no topic, it needs no provider. */
export function useTopic<Value>(
  topic: Topic | undefined,
  read: (feed: Feed) => Value,
  readOnServer = read,
): Value | undefined {
  const { feed } = useContext(GateContext)
  const subscribe = useCallback(
    (listener: () => void) => (topic && feed ? feed.subscribe(topic, listener) : () => {}),
    [feed, topic],
  )
  const get = (): Value | undefined => topic && read(requireFeed(feed))
  return useSyncExternalStore(subscribe, get, () => topic && readOnServer(requireFeed(feed)))
}

/** One call. The component renders again when that call changes, and for no other. */
export function useToolCall(key: string | undefined): Call | undefined {
  return useTopic(key === undefined ? key : `call:${key}`, (feed) => feed.getCall(key as string))
}
