import { availableParallelism, cpus, totalmem, type } from 'node:os'
import { usesCpuClock } from './measure.js'

/** Three significant digits, or all of those before the point. */
export const figure = (value) =>
  value.toLocaleString(
    'en',
    value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: value < 1 ? 2 : 3 },
  )

/** A median with its quartiles. */
export const spread = ({ median, low, high }) => `${figure(median)} (${figure(low)}–${figure(high)})`

export const verdict = (isMet) => (isMet ? 'met' : '**missed**')

export const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')

/** The hardware and the runtime, as a sentence. */
export function machine(
  runtime = `Node ${process.versions.node}${usesCpuClock ? ', counting CPU time' : ''}`,
) {
  const memory = Math.round(totalmem() / 2 ** 30)
  return `Measured on ${cpus()[0].model.trim()}, ${availableParallelism()} cores, ${memory} GB, ${type()}, ${runtime}.`
}

export const paragraphs = (...blocks) => blocks.join('\n\n')
