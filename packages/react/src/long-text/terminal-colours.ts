import Anser from 'anser'
import { ESCAPES, lastVersions } from './terminal.js'
import type { Tint } from './tints.js'

const HUES = ['red', 'yellow', 'green', 'cyan', 'blue', 'magenta']
const STYLES = new Set(['bold', 'dim', 'italic', 'underline', 'strikethrough'])

/**
 * The theme's colour that is nearest to `"r, g, b"`. A program picks its colours for some terminal's
 * background, so as they are they could be unreadable on ours. Black and white are the plain text.
 */
function nearest(colour: string | null): string | undefined {
  if (!colour) return undefined
  const [red, green, blue] = colour.split(',').map(Number) as [number, number, number]
  const most = Math.max(red, green, blue)
  if (most - Math.min(red, green, blue) < 40) return most > 60 && most < 180 ? 'grey' : undefined
  const sixths = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 3) / Math.PI
  return HUES.at(Math.round(sixths))
}

/** Keeps a code that sets colours, in the spelling that Anser reads, and drops any other. */
function colourCode(code: string): string {
  // oxlint-disable-next-line no-control-regex
  const parameters = /^(?:\x1b\[|\x9b)([\d;:]{0,100})m$/.exec(code)?.[1]
  if (parameters === undefined) return ''
  const plain = parameters
    .replace(/\b2:\d*:(?=\d+:\d+:\d)/g, '2:')
    .replace(/\b4:(\d)/g, (_, style) => (style === '0' ? '24' : '4'))
  return `\x1b[${plain.replaceAll(':', ';')}m`
}

/** The colours of a terminal's text, as ranges of that text without its escape codes. */
export function tintTerminal(text: string): Tint[] {
  const tints: Tint[] = []
  let end = 0
  for (const { content, fg, bg, decorations } of Anser.ansiToJson(
    lastVersions(text).replace(ESCAPES, colourCode),
  )) {
    const start = end
    end += content.length
    // On a background the text keeps the plain colour, which reads on all of them.
    const colour = bg ? `on ${nearest(bg) ?? 'grey'}` : nearest(fg)
    const look = [colour, ...decorations.filter((name) => STYLES.has(name))].filter(Boolean).join(' ')
    if (look && content) tints.push({ start, end, look })
  }
  return tints
}
