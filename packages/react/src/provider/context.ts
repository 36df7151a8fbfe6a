'use client'
import { createContext, useContext, useMemo } from 'react'
import type { Strings } from '../strings/strings.js'
import type { Feed } from './feed.js'
import type { ArgumentViews, Renderers } from './renderer.js'

/** The built-in palette to use. `system` follows the person's setting. */
export type Theme = 'light' | 'dark' | 'system'

/** What a provider hands down. Without a provider it is empty. */
export interface GateContextValue {
  feed?: Feed
  strings?: Partial<Strings>
  renderers?: Renderers
  argumentViews?: ArgumentViews
  theme?: Theme
  portalContainer?: Element | DocumentFragment | null
  /** The card is one of many under a single live region, so it has none for what other people do. */
  isQuiet?: boolean
}

/** Carries a provider's settings. It does not change when calls do. */
export const GateContext = /* @__PURE__ */ createContext<GateContextValue>({})

/** One section of English, with the host's strings laid over it. A component bundles only its own section. */
export function useStrings<Section extends object>(english: Section): Section {
  const { strings } = useContext(GateContext)
  return useMemo(() => {
    if (!strings) return english
    const given = Object.entries(strings).filter(([key, value]) => key in english && value !== undefined)
    return { ...english, ...Object.fromEntries(given) }
  }, [english, strings])
}

/** The attributes of a component's outermost element, where the theme's variables are resolved. */
export function useRoot(): { 'data-cg-root': ''; 'data-cg-theme': Theme | undefined } {
  return { 'data-cg-root': '', 'data-cg-theme': useContext(GateContext).theme }
}
