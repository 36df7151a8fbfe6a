// 1 MB streams into an open card, under 1,000 other cards, while a person types.
import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { install } from '../../scripts/install-compat.mjs'
import { quantile } from '../support/measure.js'
import { figure, paragraphs, table, verdict } from '../support/report.js'
import { traceTasks, withBrowser } from './harness.js'

const CALLS = 1000
const SIZE = 1_000_000
const KEY_INTERVAL_MS = 100
const RESPONSIVE_MS = 100
/** How many times Callgate's main-thread time for each KB the `useChat` page should need. */
const TARGET_RATIO = 30

// At sixty frames a second the stream lasts 21 s. A page that re-parses on each delta would need far longer, so it is stopped.
const PAGES = [
  { title: 'Callgate', name: 'callgate', limitMs: 120_000, hasTarget: true },
  { title: '`useChat`, plain JSON card', name: 'use-chat', limitMs: 10_000 },
  { title: 'assistant-ui', name: 'assistant-ui', limitMs: 10_000 },
  { title: 'Floor: no library', name: 'floor', limitMs: 10_000 },
]

export const HEAD = [
  'Page',
  'KB taken in',
  'Main thread, ms per KB',
  'Longest task, ms',
  'Tasks over 50 ms',
  'Key to paint, ms: median / worst',
  'Target',
]

async function streamWhileTyping(page, limitMs) {
  let isOver = false
  let keys = 0
  const streamed = page.evaluate((limit) => bench.stream(limit), limitMs).finally(() => (isOver = true))
  for (; !isOver; keys++) {
    await page.keyboard.press('a')
    await sleep(KEY_INTERVAL_MS)
  }
  return { sent: await streamed, keys }
}

/** Streams into one page. Gives its main-thread time for each KB, and its row of the table. */
export async function measure(page, shape, { title, limitMs, hasTarget }) {
  await page.evaluate((setup) => bench.prepareStream(setup), { calls: CALLS, shape, size: SIZE })
  const lastCard = page.locator('[data-card]').nth(CALLS)
  await lastCard.evaluate((card) => {
    document.body.style.paddingBottom = '80vh'
    card.scrollIntoView({ block: 'center' })
  })
  await page.locator('textarea').focus()
  // Making the page's megabyte of deltas leaves garbage that no real stream would.
  await page.requestGC()
  await sleep(500)

  const { result, longest, overFifty, busy } = await traceTasks(page, () => streamWhileTyping(page, limitMs))
  const { sent, keys } = result
  assert.equal((await page.locator('textarea').inputValue()).length, keys, 'A key press was lost')
  const delays = await page.evaluate(() => bench.inputDelays)
  assert.match(await lastCard.textContent(), /handlers\.js|orders/)
  await page.close()
  const worstKey = Math.max(...delays)
  const perKb = (busy / sent) * 1000
  const row = [
    `${title}, ${shape}`,
    figure(sent / 1000),
    figure(perKb),
    figure(longest),
    overFifty,
    `${figure(quantile(delays, 0.5))} / ${figure(worstKey)}`,
    hasTarget ? verdict(sent > SIZE * 0.95 && !overFifty && worstKey <= RESPONSIVE_MS) : '',
  ]
  return { perKb, row }
}

async function compare(open, machine) {
  const rows = []
  const ratios = []
  for (const shape of ['file', 'rows']) {
    const costs = []
    for (const entry of PAGES) {
      const { perKb, row } = await measure(await open(entry.name), shape, entry)
      rows.push(row)
      costs.push(perKb)
    }
    const [useChat, assistantUi] = costs.slice(1, 3).map((cost) => cost / costs[0])
    ratios.push([
      shape,
      `1/${figure(useChat)}, ${verdict(useChat >= TARGET_RATIO)}`,
      `1/${figure(assistantUi)}`,
    ])
  }
  return paragraphs(
    table(HEAD, rows),
    table(
      ['Callgate’s time per KB', `Of \`useChat\`’s (target 1/${TARGET_RATIO})`, 'Of assistant-ui’s'],
      ratios,
    ),
    machine,
  )
}

export default function stream() {
  assert.equal(install('assistant-ui'), 0, 'npm could not install compat/assistant-ui')
  const names = PAGES.map(({ name }) => name)
  return withBrowser(compare, names)
}
