'use client'
import { isSameJson } from '@callgate/core/adapter'
import { useState, type CSSProperties } from 'react'
import { TOKEN_NAMES } from '../theme/token-names.js'
import { useLayoutEffect } from './use-layout-effect.js'

/** What an element inherits and a portal would lose, as attributes for the portal's wrapper. */
interface PortalTheme {
  style: CSSProperties
  dir?: string
  lang?: string
  'data-cg-theme'?: string
}

function ancestorsOf(element: Element): Element[] {
  const parent = element.parentElement ?? (element.getRootNode() as ShadowRoot).host
  return parent ? [parent, ...ancestorsOf(parent)] : []
}

function readTheme(anchor: Element): PortalTheme {
  const computed = getComputedStyle(anchor)
  const variables = TOKEN_NAMES.map((name) => [`--cg-${name}`, computed.getPropertyValue(`--cg-${name}`)])
  const nearest = (attribute: string): string | undefined =>
    ancestorsOf(anchor)
      .find((element) => element.hasAttribute(attribute))
      ?.getAttribute(attribute) ?? undefined
  return {
    style: { display: 'contents', ...Object.fromEntries(variables.filter(([, value]) => value)) },
    dir: computed.direction || nearest('dir'),
    lang: nearest('lang'),
    'data-cg-theme': nearest('data-cg-theme'),
  }
}

/** The theme, direction and language in force at `anchor`, kept current as the host switches them. */
export function usePortalTheme(anchor: Element): PortalTheme {
  const [theme, setTheme] = useState(() => readTheme(anchor))
  useLayoutEffect(() => {
    const refresh = (): void => {
      const next = readTheme(anchor)
      setTheme((last) => (isSameJson(last, next) ? last : next))
    }
    const observer = new MutationObserver(refresh)
    for (const element of ancestorsOf(anchor)) observer.observe(element, { attributes: true })
    const scheme = anchor.ownerDocument.defaultView?.matchMedia?.('(prefers-color-scheme: dark)')
    scheme?.addEventListener('change', refresh)
    return () => {
      observer.disconnect()
      scheme?.removeEventListener('change', refresh)
    }
  }, [anchor])
  return theme
}
