// What a delta costs in a ToolCallList of 10 calls and of 10,000, and whether a question can be reached.
import { setTimeout as sleep } from 'node:timers/promises'
import { DELTA_LENGTH } from '../support/inputs.js'
import { summarize } from '../support/measure.js'
import { figure, paragraphs, spread, table, verdict } from '../support/report.js'
import { traceTasks, withBrowser } from './harness.js'

const STREAMED = 60_000
const ROUNDS = 3
const MOST_TABS = 150

/** Tabs from the composer to Allow, and presses it. Gives the number of Tab presses, if that ran the call. */
async function answerByKeyboard(page) {
  const allow = await page.getByRole('button', { name: 'Allow', exact: true }).elementHandle()
  await page.getByLabel('Message').focus()
  for (let tabs = 1; tabs <= MOST_TABS; tabs++) {
    await page.keyboard.press('Tab')
    if (!(await allow.evaluate((button) => button === document.activeElement))) continue
    await page.keyboard.press('Enter')
    await page.waitForFunction(() => bench.statusOf('deploy') === 'succeeded')
    return tabs
  }
}

async function measure(page, calls, fold) {
  await page.evaluate((setup) => bench.prepareList(setup), { calls, fold, size: STREAMED })
  await page.locator('[data-cg-status=streaming] [data-cg-part=toggle]').click()
  await sleep(300)
  const { result: sent, busy } = await traceTasks(page, () => page.evaluate(() => bench.stream(60_000)))
  const tabs = await answerByKeyboard(page)
  await page.close()
  return { microseconds: (busy * 1000) / (sent / DELTA_LENGTH), tabs }
}

export default () =>
  withBrowser(async (open, machine) => {
    const rows = []
    for (const fold of [true, false]) {
      const [short, long] = [[], []]
      for (let round = 0; round < ROUNDS; round++) {
        short.push(await measure(await open('callgate'), 10, fold))
        long.push(await measure(await open('callgate'), 10_000, fold))
      }
      const costs = [short, long].map((runs) => summarize(runs.map(({ microseconds }) => microseconds)))
      const ratio = costs[1].median / costs[0].median
      rows.push([
        fold ? 'Default' : '`fold={false}`',
        ...costs.map(spread),
        `${figure(ratio)}, ${verdict(ratio <= 2)}`,
        `${long[0].tabs ?? `over ${MOST_TABS}`}, ${verdict(long.every(({ tabs }) => tabs))}`,
      ])
    }
    const head = ['List', 'µs per delta, 10 calls', 'With 10,000 calls', 'Ratio', 'Tab presses to Allow']
    return paragraphs(table(head, rows), machine)
  })
