import type { Locator, Page } from 'playwright'
import { expect, test } from 'vitest'
import type { App } from '../test-support/views-page/page.js'
import { serveViewsPage } from '../test-support/views-page/serve.js'

declare const app: App
const { open } = serveViewsPage()
const hash = '#settings'

const modes = (page: Page, tool: string): Locator => page.getByRole('radiogroup', { name: `Mode of ${tool}` })
const option = (page: Page, tool: string, name: string): Locator =>
  modes(page, tool).getByRole('radio', { name })
const modeOf = (page: Page, tool: string) => () =>
  modes(page, tool).getByRole('radio', { checked: true }).textContent()
const focused = (page: Page) => () => page.locator(':focus').textContent()

test('changes made in two tabs at once reach both, and outlast a reload', async () => {
  const first = await open({ hash })
  const second = await open({ hash, beside: first })
  await Promise.all([
    option(first, 'write', 'Disabled').click(),
    option(second, 'shell', 'Always allow').click(),
  ])
  for (const page of [first, second]) {
    await expect.poll(modeOf(page, 'write')).toBe('Disabled')
    await expect.poll(modeOf(page, 'shell')).toBe('Always allow')
  }
  await second.close()
  await first.reload()
  await expect.poll(modeOf(first, 'write')).toBe('Disabled')
  await expect.poll(modeOf(first, 'shell')).toBe('Always allow')
})

test('a rule made on a card in one tab is revoked in another, and the first asks again', async () => {
  const chat = await open()
  const settings = await open({ hash, beside: chat })
  const write = (): Promise<void> => chat.evaluate(() => app.ask('write', { path: 'src/a.txt' }))
  await write()
  await chat.getByRole('button', { name: 'More options' }).click()
  await chat.getByRole('button', { name: 'Always allow writes in src/' }).click()
  await settings.getByRole('button', { name: 'Revoke Allow writes in src/' }).click()
  await expect.poll(() => chat.evaluate(() => app.gate.store.getState().grants)).toEqual([])
  await write()
  await chat.getByRole('button', { name: 'Allow', exact: true }).waitFor()
})

test('by keyboard, always allowing a dangerous tool passes its warning, and a second Enter cancels', async () => {
  const page = await open({ hash })
  await option(page, 'wipe', 'Ask').focus()
  await page.keyboard.press('ArrowLeft')
  await page.keyboard.press('Enter')
  await expect.poll(focused(page)).toBe('Cancel')
  await page.keyboard.press('Enter')
  await expect.poll(focused(page)).toBe('Always allow')
  expect(await modeOf(page, 'wipe')()).toBe('Ask')

  await page.keyboard.press('Space')
  await expect.poll(focused(page)).toBe('Cancel')
  await page.keyboard.press('Tab')
  await page.keyboard.press('Enter')
  await expect.poll(modeOf(page, 'wipe')).toBe('Always allow')
})

test('full storage is reported, and the choice holds for this chat', async () => {
  const page = await open({ hash })
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1;) {
      try {
        localStorage.setItem(`${count++}`, 'x'.repeat(size))
      } catch {
        size /= 2
      }
    }
  })
  await option(page, 'write', 'Always allow').click()
  await page.getByRole('group', { name: 'Tool settings' }).getByText('could not be saved').waitFor()
  expect(await page.evaluate(async () => (await app.gate.run({ name: 'write', args: {} })).status)).toBe(
    'succeeded',
  )
})

test('at 320 px, by touch and in forced colours, the settings fit and the chosen mode stands out', async () => {
  const page = await open({
    hash,
    viewport: { width: 320, height: 700 },
    hasTouch: true,
    isMobile: true,
    forcedColors: 'active',
  })
  await option(page, 'write', 'Disabled').tap()
  await expect.poll(modeOf(page, 'write')).toBe('Disabled')
  const fill = (name: string): Promise<string> =>
    option(page, 'write', name).evaluate((radio) => getComputedStyle(radio).backgroundColor)
  expect(await fill('Disabled')).not.toBe(await fill('Ask'))
  expect((await option(page, 'write', 'Ask').boundingBox())!.height).toBeGreaterThanOrEqual(44)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320)
})
