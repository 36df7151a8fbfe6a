// The long stream again, through the AI SDK's `Chat`: with connectChat and Callgate's cards, and without.
import { figure, paragraphs, table, verdict } from '../support/report.js'
import { withBrowser } from './harness.js'
import { HEAD, measure } from './stream.js'

const TARGET_RATIO = 10
const PAGES = [
  { title: '`connectChat`', name: 'connect-chat', limitMs: 120_000, hasTarget: true },
  { title: '`useChat`, plain JSON card', name: 'use-chat', limitMs: 10_000 },
]

async function compare(open, machine) {
  const rows = []
  const ratios = []
  for (const shape of ['file', 'rows']) {
    const results = []
    for (const entry of PAGES) results.push(await measure(await open(entry.name), shape, entry))
    rows.push(...results.map(({ row }) => row))
    const ratio = results[1].perKb / results[0].perKb
    ratios.push([shape, `1/${figure(ratio)}, ${verdict(ratio >= TARGET_RATIO)}`])
  }
  const head = ['`connectChat`’s time per KB', `Of the stock page’s (target 1/${TARGET_RATIO})`]
  return paragraphs(table(HEAD, rows), table(head, ratios), machine)
}

export default () =>
  withBrowser(
    compare,
    PAGES.map(({ name }) => name),
  )
