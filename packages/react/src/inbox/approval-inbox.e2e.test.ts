import { fileURLToPath } from 'node:url'
import type { Browser } from 'playwright'
import { build, defaultClientConditions, type Rolldown } from 'vite'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
// @ts-expect-error -- a script, with no types
import { launchChromium } from '../../../../scripts/chromium.mjs'
import { middleOf } from '../test-support/open-chat.js'

let browser: Browser
let script: string

beforeAll(async () => {
  const entry = fileURLToPath(new URL('test-support/inbox-page.tsx', import.meta.url))
  const [result] = (await build({
    configFile: false,
    logLevel: 'silent',
    resolve: { conditions: ['@callgate/source', ...defaultClientConditions] },
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    build: { write: false, lib: { entry, formats: ['iife'], name: 'page' } },
  })) as Rolldown.RolldownOutput[]
  script = result!.output[0].code
  browser = await launchChromium()
})
afterAll(() => browser?.close())

async function openInbox() {
  const page = await browser.newPage({ viewport: { width: 360, height: 1400 } })
  onTestFinished(() => page.close())
  await page.setContent('<!doctype html><html lang="en"><body>')
  await page.addScriptTag({ content: script })
  await page.getByText('4 questions waiting').waitFor()
  const row = (id: string) => page.getByRole('listitem', { name: `Chat ${id}` })
  return {
    page,
    row,
    allow: (id: string) => row(id).getByRole('button', { name: 'Allow', exact: true }),
    runs: () => page.evaluate(() => (window as any).inbox.runs as string[]),
  }
}

test('rows above the pointer that are answered elsewhere, or grow, move nothing', async () => {
  const { page, row, allow, runs } = await openInbox()
  const spot = await middleOf(allow('c'))
  await page.mouse.move(...spot)
  await page.evaluate(() => (window as any).inbox.gates[0].gate.cancel())
  await row('a').getByText('No longer waiting.').waitFor()
  await row('b').evaluate((element) => element.lastElementChild!.append('A long notice. '.repeat(40)))

  expect(await middleOf(allow('c'))).toEqual(spot)
  await page.mouse.click(...spot)
  await expect.poll(runs).toEqual(['c'])
})

test('a second press on the same spot answers nothing, and the gap closes when the pointer leaves', async () => {
  const { page, row, allow, runs } = await openInbox()
  const [spot, next] = [await middleOf(allow('a')), await middleOf(allow('b'))]
  await page.mouse.click(...spot)
  await row('a').getByText('No longer waiting.').waitFor()
  await page.mouse.click(...spot)
  expect([await runs(), await middleOf(allow('b'))]).toEqual([['a'], next])

  await page.mouse.move(1, 1399)
  await row('a').waitFor({ state: 'detached' })
  expect(await middleOf(allow('b'))).toEqual(spot)
})
