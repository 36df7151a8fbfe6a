import type { Locator } from 'playwright'
import { expect, test } from 'vitest'
import { chatOpener, middleOf } from '../test-support/open-chat.js'

const open = chatOpener()
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true }
const LOGS = [{ path: 'logs/build.log' }, { path: 'logs/debug.log' }]

/** Whether the middle of an element is on screen, with nothing over it. */
const isInView = (element: Locator) =>
  element.evaluate((node) => {
    const { x, y, width, height } = node.getBoundingClientRect()
    return node.contains(document.elementFromPoint(x + width / 2, y + height / 2))
  })

test.each([
  ['a desktop', {}],
  ['a phone', PHONE],
])(
  'on %s, More options moves nothing, and a second press at the same spot only closes it',
  async (_, device) => {
    const { page, turn, button, statuses } = await open({ transcript: true }, device)
    await turn(['first'])
    const boxes = () => Promise.all([button('Allow').boundingBox(), button('More options').boundingBox()])
    const before = await boxes()
    const spot = await middleOf(button('More options'))
    await page.mouse.click(...spot)
    expect(await boxes()).toEqual(before)
    expect(await isInView(button(/^Always block/))).toBe(true)
    expect(await isInView(button('Edit'))).toBe(true)
    await page.mouse.click(...spot)
    expect([await button(/^Always block/).count(), await statuses()]).toEqual([0, ['pending']])
    expect(await page.evaluate(() => window.chat.gate.store.getState().grants)).toEqual([])
  },
)

test('the menu takes arrow keys, and closes on Escape or a press outside', async () => {
  const { page, composer, turn, button, focused } = await open()
  await turn(['first'])
  await button('More options').press('Enter')
  const visited = []
  for (const key of ['ArrowDown', 'ArrowDown', 'End', 'ArrowDown', 'ArrowUp', 'Escape']) {
    await page.keyboard.press(key)
    visited.push(await focused())
  }
  expect(visited).toEqual(['edit', 'deny-with-reason', 'deny-always', 'edit', 'deny-always', 'more-choices'])
  await button('More options').click()
  await composer.click()
  expect(await button('Edit').count()).toBe(0)
})

test('a standing choice shows Undo, and the tool asks again after it', async () => {
  const { turn, button, choose, statuses, focused } = await open()
  await turn(['first'])
  await choose('Always block every first call')
  await button('Undo').click()
  await expect.poll(focused).toBe('standing-choice')
  await turn(['first'])
  expect(await statuses()).toEqual(['denied', 'pending'])
})

test('on a phone, each Allow has its file beside it, and Allow all lists both', async () => {
  const { page, turn, button } = await open({ transcript: true }, PHONE)
  await turn(['wipe', 'wipe'], LOGS)
  expect(await isInView(button('Allow all'))).toBe(true)
  for (const { path } of LOGS) {
    expect(await isInView(page.getByRole('listitem').filter({ hasText: path }))).toBe(true)
    const question = page.getByRole('group', { name: path })
    const title = (await question.locator('[data-cg-part=title]').boundingBox())!
    const allow = (await question.getByRole('button', { name: 'Allow', exact: true }).boundingBox())!
    expect(allow.y - title.y).toBeLessThan(80)
    expect(await question.getByRole('button', { name: /allow|deny|block|edit|more/i }).count()).toBeLessThan(
      5,
    )
  }
})

test('a question that is scrolled out of view gets a control that goes to it', async () => {
  const { page, turn, button, focused, statuses } = await open({ transcript: true })
  await turn(['first'])
  expect(await button('1 waiting').count()).toBe(0)
  await page.getByRole('main').evaluate((main) => main.scrollBy(0, -1500))
  await button('1 waiting').waitFor()
  expect(await isInView(button('1 waiting'))).toBe(true)
  await button('1 waiting').click()
  await button('1 waiting').waitFor({ state: 'detached' })
  expect([await isInView(button('Allow')), await focused(), await statuses()]).toEqual([
    true,
    'approval-card',
    ['pending'],
  ])
})

test('typing that starts just after a dialog opens goes to the composer, whole', async () => {
  const { page, composer, turn, focused, statuses } = await open({ dialog: true })
  await composer.focus()
  await turn(['first'])
  await expect.poll(focused).toBe('deny')
  await page.keyboard.type('Also check the logs')
  expect([await composer.inputValue(), await statuses()]).toEqual(['Also check the logs', ['pending']])
})

test('a dialog has its own Stop', async () => {
  const { page, turn, statuses } = await open({ dialog: true })
  await turn(['first', 'second'])
  await page.getByRole('dialog').getByRole('button', { name: 'Stop' }).click()
  await expect.poll(statuses).toEqual(['cancelled', 'cancelled'])
})

test('a call that is allowed but waits its turn says so', async () => {
  const { page, turn, button } = await open()
  await turn(['slow', 'first'])
  await button('Allow all').click()
  await expect.poll(() => page.getByRole('button', { name: /first.*waiting its turn/ }).count()).toBe(1)
})

test('Retry names a lost answer, and goes once the person starts another', async () => {
  const { page, turn, button, choose, statuses } = await open()
  await turn(['first'])
  await page.evaluate(() => {
    const { gate } = window.chat
    const { respond } = gate
    gate.respond = async () => ((gate.respond = respond), { accepted: false, code: 'unavailable' })
  })
  await button('Allow').click()
  await button('Retry: Allow').waitFor()
  await choose('Deny with a reason')
  expect(await button(/Retry/).count()).toBe(0)
  await page.keyboard.type('Not now\n')
  await expect.poll(statuses).toEqual(['denied'])
})

test('a form that opens at the foot of the page comes into view with its buttons', async () => {
  const { page, turn, button, choose } = await open({ around: { style: 'margin-top: 2000px' } })
  await turn(['first'], { path: 'a.txt', to: 'b.txt', note: 'Keep it', copies: 2 })
  await choose('Edit')
  await page.getByRole('textbox', { name: /path/i }).waitFor()
  expect(await isInView(button('Allow with changes'))).toBe(true)
})
