// Opening a card that holds a great deal, unfolding it, and reading to its end.
import { setTimeout as sleep } from 'node:timers/promises'
import { summarize } from '../support/measure.js'
import { figure, paragraphs, spread, table, verdict } from '../support/report.js'
import { withBrowser } from './harness.js'

const KINDS = { text: '10 MB text result', json: '10 MB JSON result', diff: '5,000-line diff' }
const ROUNDS = 3
/** A response within this time feels immediate. */
const AT_ONCE_MS = 100
const MOST_ELEMENTS = 2000

/** Clicks, and gives the milliseconds until the next paint. */
async function timeClick(page, target) {
  const { x, y, height } = await target.boundingBox()
  await page.evaluate(() => void bench.inputDelays.splice(0))
  await page.mouse.click(x + 10, y + height / 2)
  return (await page.waitForFunction(() => bench.inputDelays[0])).jsonValue()
}

async function measure(page, kind) {
  await page.evaluate((name) => bench.prepareLarge(name), kind)
  await sleep(300)
  const opening = await timeClick(page, page.locator('[data-cg-part=toggle]'))
  const content = page.locator(`[data-cg-part=${kind === 'diff' ? 'diff' : 'result'}]`)
  // A slow diff shows as a plain replacement until it has been worked out.
  if (kind === 'diff') await content.getByText(/^1,00\d lines added/).waitFor({ timeout: 60_000 })
  const unfolding = await timeClick(page, content.getByRole('button', { name: /^Show all/ }))

  const viewer = content.locator('[data-cg-part=viewer]')
  const lastLine = viewer.getByText(await page.evaluate(() => bench.LAST_LINE))
  // The end may still be on its way.
  for (let presses = 0; !(await lastLine.count()); presses++) {
    if (presses === 200) throw new Error(`The End key did not reach the last line of the ${KINDS[kind]}`)
    await viewer.press('End')
    await sleep(50)
  }
  const elements = await content.evaluate((element) => element.querySelectorAll('*').length)
  await page.close()
  return { opening, unfolding, elements }
}

export default () =>
  withBrowser(async (open, machine) => {
    const rows = []
    for (const [kind, title] of Object.entries(KINDS)) {
      const runs = []
      while (runs.length < ROUNDS) runs.push(await measure(await open('callgate'), kind))
      const times = ['opening', 'unfolding'].map((step) => summarize(runs.map((run) => run[step])))
      const [{ elements }] = runs
      const isMet = times.every(({ median }) => median <= AT_ONCE_MS) && elements <= MOST_ELEMENTS
      rows.push([title, ...times.map(spread), figure(elements), verdict(isMet)])
    }
    return paragraphs(
      table(['Content', 'Open the card, ms', 'Show all, ms', 'Elements', 'Target'], rows),
      machine,
    )
  })
