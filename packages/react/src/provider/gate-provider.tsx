'use client'
import type { GateClient } from '@callgate/core'
import { useMemo, useState, type ReactElement, type ReactNode } from 'react'
import type { Strings } from '../strings/strings.js'
import { Announcer } from './announcer.js'
import { GateContext, type Theme } from './context.js'
import { createFeed } from './feed.js'
import type { ArgumentViews, Renderers } from './renderer.js'

/** What GateProvider takes. */
export interface GateProviderProps {
  /** A gate from `createGate`, or a client of one on a server. */
  gate: GateClient
  /** Replaces any of the English strings. */
  strings?: Partial<Strings>
  /** Replaces whole cards, by tool name or kind. */
  renderers?: Renderers
  /** Replaces only the arguments inside a card, by tool name or kind. */
  argumentViews?: ArgumentViews
  /** By default, an ancestor's `data-cg-theme`, or else the person's system setting. */
  theme?: Theme
  /** Where dialogs go. By default, the body, or the shadow root that holds the component. */
  portalContainer?: Element | DocumentFragment | null
  children?: ReactNode
}

// A table written inline is a new object on each of the host's renders, and would render every card.
function useStableTable<Table extends object | undefined>(table: Table): Table {
  const [kept, keep] = useState(table)
  const entries = Object.entries(table ?? {})
  const previous = new Map(Object.entries(kept ?? {}))
  if (
    entries.length === previous.size &&
    entries.every(([key, value]) => Object.is(previous.get(key), value))
  )
    return kept
  keep(table)
  return table
}

/** Connects the components below it to a gate, and announces changes of status to screen readers. */
export function GateProvider({
  gate,
  theme,
  portalContainer,
  children,
  ...tables
}: GateProviderProps): ReactElement {
  const feed = useMemo(() => {
    if (!gate?.store) throw new Error('GateProvider needs a gate. Pass gate={createGate({ tools })}.')
    return createFeed(gate)
  }, [gate])
  const strings = useStableTable(tables.strings)
  const renderers = useStableTable(tables.renderers)
  const argumentViews = useStableTable(tables.argumentViews)
  const value = useMemo(
    () => ({ feed, strings, renderers, argumentViews, theme, portalContainer }),
    [feed, strings, renderers, argumentViews, theme, portalContainer],
  )
  return (
    <GateContext.Provider value={value}>
      {children}
      <Announcer feed={feed} />
    </GateContext.Provider>
  )
}
