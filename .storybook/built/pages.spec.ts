import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import type { Browser } from 'playwright'
import { preview, type PreviewServer } from 'vite'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
// @ts-expect-error -- a script, with no types
import { launchChromium } from '../../scripts/chromium.mjs'

const outDir = fileURLToPath(new URL('../../storybook-static', import.meta.url))
const { entries } = JSON.parse(readFileSync(`${outDir}/index.json`, 'utf8'))
const pages = Object.keys(entries).filter((id) => entries[id].type === 'docs')

let server: PreviewServer
let browser: Browser
beforeAll(async () => {
  server = await preview({ configFile: false, build: { outDir }, preview: { host: '127.0.0.1', port: 0 } })
  browser = await launchChromium()
})
afterAll(() => Promise.all([browser?.close(), server?.close()]))

async function open(path: string) {
  const page = await browser.newPage({ viewport: { width: 1300, height: 900 } })
  page.setDefaultTimeout(60_000)
  const errors: unknown[] = []
  page.on('pageerror', (error) => errors.push(error))
  onTestFinished(async () => {
    await page.close()
    expect(errors).toEqual([])
  })
  await page.goto(server.resolvedUrls!.local[0] + path)
  return { page, docs: page.frameLocator('#storybook-preview-iframe') }
}

test("it opens on the introduction, under Callgate's name, with a chat that works", async () => {
  const { page, docs } = await open('')
  await docs.getByRole('heading', { name: 'Callgate', level: 1 }).waitFor()
  await expect.poll(() => page.title()).toMatch(/^Introduction.*Callgate$/)
  await docs.getByRole('button', { name: 'Allow', exact: true }).click({ delay: 600 })
  await docs.getByText('I refunded €42.10 to order 1182.').waitFor()
})

test('a props table is right, and its controls and the Dark switch reach a dialog', async () => {
  const { page, docs } = await open('?path=/docs/components-alwaysallowwarning--docs&globals=theme:dark')
  const row = (name: string) =>
    docs.locator('.docblock-argstable tr').filter({ has: docs.locator(`td:first-child :text-is("${name}")`) })
  const code = docs.locator('pre', { hasText: 'export function WiredToAGate' })
  const { width } = (await docs.locator('.sbdocs-content').boundingBox())!
  expect(await code.evaluate((pre) => pre.clientWidth)).toBeLessThanOrEqual(width)
  expect(await row('call').innerText()).toContain('PlainCall')
  expect(await row('scope').locator('td').nth(2).innerText()).toContain('always')
  await row('scope').getByRole('radio', { name: 'session' }).check()
  await docs.getByRole('button', { name: /^Stop asking/ }).click()
  const dialog = docs.getByRole('alertdialog')
  await expect.poll(() => dialog.getAttribute('data-cg-scope')).toBe('session')
  expect(await dialog.evaluate((element) => getComputedStyle(element).backgroundColor)).toBe(
    'rgb(23, 24, 28)',
  )
  expect(page.frames()).toHaveLength(2)
})

test(
  'each page shows, stays at its top, and links only to pages that exist',
  { timeout: 600_000 },
  async () => {
    const { page } = await open('iframe.html')
    const faults: string[] = []
    for (const id of pages) {
      await page.goto(new URL(`?viewMode=docs&id=${id}`, page.url()).href)
      await page.locator('.sbdocs-content h1').first().waitFor()
      await page.waitForFunction(() =>
        [...document.querySelectorAll('.sb-story')].every((story) => story.querySelector('.example')),
      )
      await page.waitForTimeout(300)
      if (await page.evaluate(() => scrollY)) faults.push(`${id} scrolled by itself`)
      const links = await page
        .locator('a[href*="path=/docs/"]')
        .evaluateAll((all) => all.map((link) => link.getAttribute('href')!))
      for (const link of links)
        if (!pages.includes(/docs\/([^#]*)/.exec(link)![1]!)) faults.push(`${id} links to ${link}`)
    }
    expect(faults).toEqual([])
  },
)
