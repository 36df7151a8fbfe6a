'use client'
import { useMemo } from 'react'
import { chunk, useChunk } from '../primitives/on-demand.js'
import type { Paint } from './tints.js'

/** The syntax colouring. Until it has loaded, or if it can't, code is plain. */
export const syntaxColours = /* @__PURE__ */ chunk(() => import('./syntax-colours.js'))
const terminalColours = /* @__PURE__ */ chunk(() => import('./terminal-colours.js'))

/** A terminal's colours depend on all the text before them, so a longer text is shown plain. */
const COLOURED_LENGTH = 300_000

/** What a path says of its file's language: its extension, or a name such as `Dockerfile`. */
export const languageOf = (path: unknown): string | undefined =>
  typeof path === 'string'
    ? /(?:\.(?!txt$|log$|csv$)(\w+)|\b(dockerfile))$/i.exec(path.slice(-40))?.slice(1).join('')
    : undefined

/** Colours code, once the colouring has loaded. With no language it loads nothing. */
export function useCodePaint(code: string, language: string | undefined): Paint | undefined {
  const colours = useChunk(syntaxColours, !!language)
  return useMemo(() => (language ? colours?.paintCode(code, language) : undefined), [colours, code, language])
}

/** Colours `withoutEscapes(text)` as its codes say. With no text it loads nothing. */
export function useTerminalPaint(text: string | undefined): Paint | undefined {
  const wanted = text && text.length <= COLOURED_LENGTH ? text : undefined
  const colours = useChunk(terminalColours, !!wanted)
  return useMemo(() => (wanted ? colours?.paintTerminal(wanted) : undefined), [colours, wanted])
}
