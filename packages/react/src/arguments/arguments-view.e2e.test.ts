import { expect, test } from 'vitest'
import type { App } from '../test-support/views-page/page.js'
import { serveViewsPage } from '../test-support/views-page/serve.js'

declare const app: App
const { open, requests } = serveViewsPage()

const EDIT = { path: 'a.txt', old_string: 'one\n', new_string: 'two\n' }

test('the diff library is fetched only when an edit needs it', async () => {
  const page = await open()
  await page.evaluate(() => app.ask('shell', { command: 'git status; git push' }))
  expect(await page.getByRole('mark').textContent()).toBe('git push')
  expect(requests).not.toContain('/diff-view.js')

  await page.evaluate((edit) => app.ask('write', edit), EDIT)
  await page.getByText('1 line added, 1 removed').waitFor()
  expect(requests).toContain('/diff-view.js')
})

test('an edit can still be read and allowed when the diff library does not load', async () => {
  const page = await open()
  await page.route('**/diff-view.js', (route) => route.abort())
  const failure = page.waitForEvent('requestfailed')
  await page.evaluate((edit) => app.ask('write', edit), EDIT)
  await failure
  expect(await page.getByRole('definition').allTextContents()).toEqual(Object.values(EDIT))
  await page.getByRole('button', { name: 'Allow', exact: true }).click()
  await expect.poll(() => page.evaluate(() => app.gate.getCalls()[0]!.status)).toBe('succeeded')
})

test('the right-to-left words of a command are drawn in the order in which they run', async () => {
  const page = await open()
  await page.evaluate(() => app.ask('shell', { command: 'mv אב גד' }))
  const left = async (word: string): Promise<number> =>
    (await page.getByRole('definition').getByText(word, { exact: true }).boundingBox())!.x
  expect(await left('אב')).toBeLessThan(await left('גד'))
})

test.each([true, false])('padding pushes nothing out of sight at 360 px (stylesheet: %s)', async (styled) => {
  const page = await open({ viewport: { width: 360, height: 900 } })
  if (!styled) await page.locator('link[rel=stylesheet]').evaluate((link) => link.remove())
  await page.evaluate(() => app.ask('shell', { command: `git status${' '.repeat(400)}; rm -r build` }))
  const mark = (await page.getByRole('mark').boundingBox())!
  expect(mark.x + mark.width).toBeLessThanOrEqual(360)
})

test.each([false, true])('the raw text button covers no argument (touch: %s)', async (hasTouch) => {
  const page = await open({ viewport: { width: 360, height: 900 }, hasTouch, isMobile: hasTouch })
  await page.evaluate(() => {
    const long = 'x'.repeat(90)
    app.ask('shell', { command: long })
    app.ask('write', { a: 1, path: long })
    app.ask('write', { path: long })
    app.ask('write', { [long]: `${long}\n${long}` })
    app.ask('write', { options: { path: long } })
  })
  await expect.poll(() => page.getByRole('button', { name: 'Raw text' }).count()).toBe(5)
  const covered = () =>
    page.locator('[data-cg-part=arguments]').evaluateAll((views) =>
      views.map((view) => {
        const button = view.querySelector('button')!.getBoundingClientRect()
        return [...view.querySelectorAll('[data-cg-part=text]')].some((text) => {
          const box = text.getBoundingClientRect()
          return box.right > button.left && box.top < button.bottom && box.bottom > button.top
        })
      }),
    )
  expect(await covered()).toEqual([false, false, false, false, false])

  // Stands for any font or translation that makes the button larger than a line.
  await page.addStyleTag({ content: '[data-cg-part=toolbar] button { font: 20px/4 serif }' })
  expect(await covered()).toEqual([false, false, false, false, false])
})
