'use client'
import { useMemo } from 'react'
import { chunk, useChunk } from '../primitives/on-demand.js'
import type { TextProps } from './long-text.js'
import { asPrinted, cutBetweenCodes, hasEscapes } from './terminal.js'
import type { Paint, Tint } from './tints.js'

/** The syntax colouring. Until it has loaded, or if it can't, code is plain. */
export const syntaxColours = /* @__PURE__ */ chunk(() => import('./syntax-colours.js'))
const terminalColours = /* @__PURE__ */ chunk(() => import('./terminal-colours.js'))

/** A terminal's text that is longer than this is read a drawn piece at a time. */
const WHOLE_LENGTH = 32_000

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

/** What to give LongText for a terminal's text. The codes go at once, and their colours come once loaded. */
export function useTerminalText(
  given: string | undefined,
): Pick<TextProps, 'text' | 'paint' | 'read'> | undefined {
  const colours = useChunk(terminalColours, !!given && hasEscapes(given))
  return useMemo(() => {
    if (given === undefined) return undefined
    const read = (from: number, to: number): [string, Tint[]] => {
      const piece = given.slice(cutBetweenCodes(given, from), cutBetweenCodes(given, to))
      return [asPrinted(piece), colours?.tintTerminal(piece) ?? []]
    }
    if (given.length > WHOLE_LENGTH) return { text: given, read }
    const [text, tints] = read(0, given.length)
    return { text, paint: () => tints }
  }, [colours, given])
}
