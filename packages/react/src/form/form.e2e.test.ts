import type { Page } from 'playwright'
import { expect, test } from 'vitest'
import type { App } from '../test-support/views-page/page.js'
import { serveViewsPage } from '../test-support/views-page/serve.js'

declare const app: App
const { open, requests } = serveViewsPage()

/** A press is ignored on a control that has only just appeared, so the keyboard is used. */
async function press(page: Page, name: string | RegExp): Promise<void> {
  await page.getByRole('button', { name }).first().press('Enter')
}

async function editMail(page: Page): Promise<void> {
  await page.evaluate(() => {
    app.addTool({
      name: 'mail',
      parameters: {
        type: 'object',
        properties: { copies: { type: 'integer', maximum: 3, title: 'Copies' } },
      },
      fields: { body: { label: 'Message', multiline: true }, key: { label: 'API key', sensitive: true } },
      handler: (text) => void (document.title = text),
    })
    app.ask('mail', '{"id":9007199254740993,"body":"Hello","copies":1,"key":"sk-secret"}')
  })
  await press(page, 'More options')
  await press(page, /^Edit/)
}

const ranWith = async (page: Page): Promise<string> => (await page.title()).replace(/\s/g, '')

test('an edit in fields runs with its secret and its long id whole, once its error is corrected', async () => {
  const page = await open({ viewport: { width: 360, height: 640 } })
  expect(requests.join()).not.toMatch(/schema-form|colours/)
  await editMail(page)
  await page.getByRole('textbox', { name: 'Message' }).fill('Hello\nagain')
  await page.getByRole('textbox', { name: 'Copies' }).fill('4')
  await press(page, /^Allow with changes/)
  await page.getByText('Enter 3 or less.').waitFor()
  expect(await page.content()).not.toContain('sk-secret')
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)

  await page.keyboard.press('ControlOrMeta+a')
  await page.keyboard.type('2')
  expect(await page.getByRole('textbox', { name: 'Copies' }).inputValue()).toBe('2')
  await page.keyboard.press('Control+Enter')
  await expect
    .poll(() => ranWith(page))
    .toBe('{"id":9007199254740993,"body":"Hello\\nagain","copies":2,"key":"sk-secret"}')
})

test('when the form cannot be fetched, the arguments are edited as JSON', async () => {
  const page = await open()
  await page.route('**/schema-form.js', (route) => route.abort())
  await editMail(page)
  const json = page.getByRole('textbox', { name: /JSON/ })
  await json.fill((await json.inputValue()).replace('Hello', 'Bye'))
  await press(page, /^Allow with changes/)
  await expect.poll(() => ranWith(page)).toMatch(/"body":"Bye".*"key":"sk-secret"/)
})

test('a running tool’s output shows on its card, in colour', async () => {
  const page = await open()
  await page.evaluate(() => {
    app.addTool({
      name: 'build',
      checkAutoAction: () => ({ action: 'allow' }),
      handler: (_, ctx) => new Promise(() => ctx.output('10%\r\x1b[K\x1b[31mfailed\x1b[0m to link')),
    })
    app.ask('build', {})
  })
  const output = page.getByRole('group', { name: 'Output' })
  const colour = await output.locator('[data-cg-tint]').evaluate((tint) => getComputedStyle(tint).color)
  expect([await output.textContent(), colour]).toEqual(['failed to link', 'rgb(184, 38, 28)'])
})
