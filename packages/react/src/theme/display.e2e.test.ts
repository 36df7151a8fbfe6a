import type { CallEvent } from '@callgate/core'
import type { Locator } from 'playwright'
import { expect, test } from 'vitest'
import { chatOpener } from '../test-support/open-chat.js'

const open = chatOpener()
const styleOf = (element: Locator, property: string) =>
  element.evaluate((node, name) => getComputedStyle(node).getPropertyValue(name), property)
const [LIGHT, DARK, PURPLE] = ['rgb(255, 255, 255)', 'rgb(23, 24, 28)', 'rgb(102, 51, 153)']

test.each([false, true])(
  "a dialog has its ancestor's variables and direction (shadow root: %s)",
  async (shadow) => {
    const around = { style: '--cg-accent: rebeccapurple', dir: 'rtl', lang: 'ar' }
    const { page, turn, button } = await open({ dialog: true, theme: 'dark', shadow, around })
    await turn(['first'])
    const dialog = page.getByRole('dialog')
    expect(await styleOf(button('Allow'), 'background-color')).toBe(PURPLE)
    expect([await styleOf(dialog, 'background-color'), await styleOf(dialog, 'direction')]).toEqual([
      DARK,
      'rtl',
    ])
    expect(await dialog.evaluate((node) => node.matches(':lang(ar)'))).toBe(true)
  },
)

test('with two themes on a page, each warning has its own, and follows a switch while open', async () => {
  const { page, mount, turn, button, choose } = await open(
    { around: { 'data-cg-theme': 'light' } },
    { colorScheme: 'dark' },
  )
  await turn(['wipe'])
  await mount({})
  await turn(['wipe'])
  const surface = () => styleOf(page.getByRole('alertdialog'), 'background-color')

  await choose('Always allow every wipe call', 1)
  expect(await surface()).toBe(DARK)
  await button('Cancel').click()
  await choose('Always allow every wipe call')
  expect(await surface()).toBe(LIGHT)
  await page.evaluate(() =>
    document.querySelector('section')?.style.setProperty('--cg-surface', 'rebeccapurple'),
  )
  await expect.poll(surface).toBe(PURPLE)
})

test('with reduced motion, nothing moves', async () => {
  const { page, turn, button } = await open()
  await turn(['slow'])
  await button('Allow').click()
  const animations = () => page.evaluate(() => document.getAnimations().length)
  await expect.poll(animations).toBe(1)
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await expect.poll(animations).toBe(0)
})

test('a streaming card pulses, until its arguments are long enough to show their size', async () => {
  const { page } = await open()
  const send = (event: CallEvent) => page.evaluate((given) => void window.chat.gate.apply(given), event)
  const animations = () => page.evaluate(() => document.getAnimations().length)
  await send({ type: 'start', ref: 'a', name: 'first' })
  await send({ type: 'delta', ref: 'a', text: '{"text":"' })
  await expect.poll(animations).toBe(1)
  await send({ type: 'delta', ref: 'a', text: 'x'.repeat(20_000) })
  await page.getByText('20 KB').waitFor()
  expect(await animations()).toBe(0)
})

test('in forced colours, buttons have edges and focus has a ring', async () => {
  const { page, turn, button } = await open({}, { forcedColors: 'active' })
  await turn(['first'])
  await page.keyboard.press('Tab')
  await button('Allow').focus()
  expect(await styleOf(button('Allow'), 'outline-style')).toBe('solid')
  for (const name of ['Allow', 'Deny']) {
    const edge = await styleOf(button(name), 'border-top-color')
    expect(edge).not.toMatch(/^rgba\(.*, 0\)$/)
    expect(edge).not.toBe(await styleOf(button(name), 'background-color'))
  }
})

test.each([false, true])(
  'at double zoom in a small window, all can be reached (dialog: %s)',
  async (dialog) => {
    const { page, turn, button, statuses } = await open(
      { dialog },
      { viewport: { width: 320, height: 256 }, deviceScaleFactor: 2 },
    )
    await turn(['wipe'], { path: 'long/'.repeat(60), text: 'line\n'.repeat(40) })
    await button('More options').click()
    const overflowing = await page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll('[role=dialog]')].filter(
        (box) => box.scrollWidth > box.clientWidth,
      ),
    )
    expect(overflowing).toEqual([])
    await button('Always allow every wipe call').click()
    await button('Always allow').click()
    await expect.poll(statuses).toEqual(['succeeded'])
  },
)

test('on a touch screen, every answer is 44 pixels tall and takes a tap', async () => {
  const phone = { viewport: { width: 360, height: 900 }, hasTouch: true, isMobile: true }
  const { page, turn, button, statuses } = await open({}, phone)
  await turn(['first', 'second'])
  await button('More options').first().tap()
  const heights = await page
    .getByRole('button', { name: /allow|deny|edit|more/i })
    .evaluateAll((buttons) => buttons.map((element) => element.getBoundingClientRect().height))
  expect(heights).toHaveLength(15)
  expect(Math.min(...heights)).toBeGreaterThanOrEqual(44)
  await button('More options').first().tap()
  await button('Allow all').tap()
  await expect.poll(statuses).toEqual(['succeeded', 'succeeded'])
})

test("a long label does not widen a host's flex row", async () => {
  const { page, turn, button } = await open({}, { viewport: { width: 360, height: 640 } })
  await page.evaluate(() => (document.body.style.display = 'flex'))
  await turn(['first'], { path: 'long/'.repeat(60) })
  await button('Allow').click()
  await button(/Done/).waitFor()
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
})
