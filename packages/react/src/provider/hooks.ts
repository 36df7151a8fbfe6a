'use client'
import type { Call, GateClient } from '@callgate/core'
import { useContext } from 'react'
import { GateContext } from './context.js'
import type { Settings } from './feed.js'
import { requireFeed, useTopic } from './use-feed.js'

export { useToolCall } from './use-feed.js'

/** The provider's gate. */
export function useGate(): GateClient {
  return requireFeed(useContext(GateContext).feed).gate
}

/** The calls that are pending or have a prompt, oldest first. Streaming elsewhere does not change it. */
export function usePendingCalls(): Call[] {
  return useTopic('pending', (feed) => feed.getPending()) as Call[]
}

/** The gate's tools, modes, rules and health. Each field keeps its identity until its value changes. */
export function useSettings(): Settings {
  return useTopic(
    'settings',
    (feed) => feed.getSettings(),
    (feed) => feed.getInitialSettings(),
  ) as Settings
}
