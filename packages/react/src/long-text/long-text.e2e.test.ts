import type { Page } from 'playwright'
import { expect, test } from 'vitest'
import type { App } from '../test-support/views-page/page.js'
import { serveViewsPage } from '../test-support/views-page/serve.js'

declare const app: App
const { open } = serveViewsPage()

const inSight = (page: Page): Promise<number[]> => page.evaluate(() => app.inSight())

async function unfold(page: Page): Promise<void> {
  await page.getByRole('button', { name: /^Show all/ }).click()
  await page.getByText('Scroll to read the rest').waitFor()
  await page.getByRole('group', { name: 'Full text' }).focus()
}

/** Scrolls by most of a view, `steps` times, and returns every marker that came into sight, sorted. */
const scroll = (page: Page, steps: number, direction = 1): Promise<number[]> =>
  page.evaluate(
    async ([steps, direction]) => {
      const viewer = document.querySelector('[data-cg-part=viewer]')!
      const seen = new Set(app.inSight())
      for (let step = 0; step < steps; step++) {
        viewer.scrollTop += direction * viewer.clientHeight * 0.9
        await app.frame()
        for (const marker of app.inSight()) seen.add(marker)
      }
      return [...seen].sort((a, b) => a - b)
    },
    [steps, direction] as const,
  )

function expectNoneSkipped(seen: number[]): void {
  expect(seen.length).toBeGreaterThan(50)
  expect(seen.filter((marker, index) => index > 0 && marker !== seen[index - 1]! + 1)).toEqual([])
}

async function expectLittleRendered(page: Page): Promise<void> {
  expect(await page.evaluate(() => document.body.textContent.length)).toBeLessThan(20_000)
  expect(await page.locator('*').count()).toBeLessThan(1500)
}

const COUNT = 1_000_000
const LAST = COUNT - 1

test.each([
  ['a million lines', '\n'],
  ['one huge line', ' '],
  ['JSON', undefined],
])(
  'a 10 MB result of %s renders only what is in view, and scrolling skips none of it',
  async (_, separator) => {
    const page = await open()
    await page.evaluate(
      ([count, separator]) => {
        // Ten characters each, so that the cut in a huge line falls between two markers.
        const markers = Array.from({ length: count }, (_, index) => `#${String(index).padStart(7, '0')};`)
        return app.returns(separator ? markers.join(separator) : { markers })
      },
      [COUNT, separator] as const,
    )
    await page.getByRole('button', { name: /^read/ }).click()
    await expectLittleRendered(page)
    await unfold(page)

    const start = await scroll(page, 30)
    expect(start[0]).toBe(0)
    expectNoneSkipped(start)

    await page.keyboard.press('End')
    await expect.poll(() => inSight(page)).toContain(LAST)
    expectNoneSkipped(await scroll(page, 30, -1))
    expect(await scroll(page, 32)).toContain(LAST)

    await page.getByRole('group', { name: 'Full text' }).evaluate((viewer) => {
      viewer.scrollTop = viewer.scrollHeight / 2
    })
    await expect.poll(async () => Math.abs(((await inSight(page))[0] ?? 0) / COUNT - 0.5)).toBeLessThan(0.01)
    expectNoneSkipped(await scroll(page, 30))
    await expectLittleRendered(page)

    await page.keyboard.press('Home')
    await expect.poll(() => inSight(page)).toContain(0)
  },
)

test('the wheel and Page Down move through a long text, at 360 px too', async () => {
  const page = await open({ viewport: { width: 360, height: 800 } })
  await page.evaluate(() => {
    const lines = Array.from({ length: 3000 }, (_, index) => `#${index}; ${'wide '.repeat(index % 30)}`)
    app.ask('write', { content: lines.join('\n') })
  })
  await unfold(page)
  await page.getByRole('group', { name: 'Full text' }).hover()
  const after = (move: () => Promise<void>) => async () => (await move(), (await inSight(page))[0])
  await expect.poll(after(() => page.mouse.wheel(0, 1000))).toBeGreaterThan(200)
  const reached = (await inSight(page))[0]!
  await expect.poll(after(() => page.keyboard.press('PageDown'))).toBeGreaterThan(reached + 40)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
})

test('every line of a 5,000-line diff can be read, a few at a time', { timeout: 180_000 }, async () => {
  const page = await open()
  await page.addStyleTag({ content: ':root { --cg-viewer-height: 1100px }' })
  await page.evaluate(() => {
    const lines = (from: number): string =>
      Array.from({ length: 2500 }, (_, at) => `${from} #${from + at}; ${from && 1}\n`).join('')
    app.ask('write', { path: 'a.txt', old_string: lines(0), new_string: lines(2500) })
  })
  await page.getByText('2,500 lines added, 2,500 removed').waitFor()
  await unfold(page)
  const seen = await scroll(page, 115)
  expect([seen[0], seen.at(-1), seen.length]).toEqual([0, 4999, 5000])
  await expectLittleRendered(page)
})

test.each(['a file', 'rows', 'keys'])(
  'an open card stays small while 1 MB of %s streams into it',
  async (shape) => {
    const page = await open()
    const largest = page.evaluate(async (shape) => {
      const rows = Array.from({ length: 40_000 }, (_, id) => ({ id, name: `row ${id}` }))
      const args =
        shape === 'a file'
          ? { content: 'a line of a long file\n'.repeat(48_000) }
          : shape === 'rows'
            ? { rows }
            : Object.fromEntries(rows.map((row) => [row.name, `value ${row.id}`]))
      const isOpen = (): boolean => !!document.querySelector('[data-cg-part=arguments]')
      const sizes: number[] = []
      app.stream(JSON.stringify(args), 16_000, isOpen, () => sizes.push(document.body.textContent.length))
      while (app.gate.getCalls()[0]?.status !== 'pending') await app.frame()
      return Math.max(...sizes)
    }, shape)
    await page.getByRole('button', { name: /^write/ }).click()
    expect(await largest).toBeGreaterThan(200)
    expect(await largest).toBeLessThan(3000)
    await page.getByRole('button', { name: /^Show (all|[\d,]+ more)/ }).waitFor()
  },
)
