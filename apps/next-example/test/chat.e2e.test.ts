import type { Browser, Locator, Page } from 'playwright'
import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from 'vitest'
import { ensureChromium, launchChromium } from '../../../scripts/chromium.mjs'
import { serve } from './serve'

let app: Awaited<ReturnType<typeof serve>>
let browser: Browser
let page: Page
let requests: number
let errors: Error[]

beforeAll(async () => {
  ensureChromium()
  app = await serve()
  browser = await launchChromium()
})
afterAll(() => Promise.all([browser?.close(), app?.close()]))

beforeEach(async () => {
  page = await (await browser.newContext({ timezoneId: 'Asia/Tokyo' })).newPage()
  requests = 0
  errors = []
  page.on('request', (request) => (requests += Number(request.url().endsWith('/api/chat'))))
  page.on('pageerror', (error) => errors.push(error))
  await page.goto(app.url)
})
afterEach(async () => {
  await page.context().close()
  expect(errors).toEqual([])
})

const button = (name: string | RegExp): Locator => page.getByRole('button', { name, exact: true })
const cards = (): Locator => page.locator('[data-cg-part=tool-call]')
const statuses = () => cards().evaluateAll((all) => all.map((card) => card.getAttribute('data-cg-status')))
const atRest = () => page.locator('main[aria-busy=false]').waitFor()

async function shows(...expected: string[]): Promise<void> {
  await expect.poll(statuses).toEqual(expected)
  await atRest()
}

async function modelWasTold(text: string): Promise<string> {
  const reply = page
    .getByRole('article', { name: 'Assistant' })
    .last()
    .getByText(/^I was told:/)
  await reply.filter({ hasText: text }).waitFor()
  await atRest()
  return reply.innerText()
}

async function say(text: string): Promise<void> {
  await page.getByRole('textbox', { name: 'Message', exact: true }).fill(text)
  await button('Send').click()
}

/** A question ignores presses for a moment after it appears, so this presses until one counts. */
async function press(target: Locator, counted = async () => !(await target.isVisible())): Promise<void> {
  await target.waitFor()
  await expect
    .poll(async () => (await counted()) || (await target.click({ timeout: 2000 }).catch(() => {}), counted()))
    .toBe(true)
}

/** What the file really holds, by the route's own read. */
async function notes(): Promise<string[]> {
  const replies = await page.getByRole('article', { name: 'Assistant' }).count()
  await say('read notes/todo.md')
  await page.getByRole('article', { name: 'Assistant' }).nth(replies).waitFor()
  return (await modelWasTold('Water the plants')).split('\n').slice(1)
}

async function askToAdd(line: string, ...before: string[]): Promise<void> {
  await say(`add ${line} to notes/todo.md`)
  await shows(...before, 'pending')
}

it('runs a call once it is allowed', async () => {
  await askToAdd('milk')
  await press(button('Allow'))
  await modelWasTold('Added a line')
  await shows('succeeded')
  expect(await notes()).toEqual(['milk'])
})

it('tells the model the reason for a denial', async () => {
  await askToAdd('milk')
  const reason = page.getByRole('textbox', { name: 'Reason' })
  await press(button('More options'), () => button('Deny with a reason').isVisible())
  await press(button('Deny with a reason'), () => reason.isVisible())
  await reason.fill('We have some')
  await press(button('Deny'))
  expect(await modelWasTold('We have some')).toContain('denied')
  await shows('denied')
  expect(await notes()).toEqual([])
})

it('stops asking after "always allow", within the folder and across a reload', async () => {
  await askToAdd('milk')
  await press(button('More options'), () => button('Deny with a reason').isVisible())
  await press(button(/^Always allow .*notes/))
  await modelWasTold('Added a line')
  await page.reload()
  requests = 0
  await say('add eggs to notes/todo.md')
  await shows('succeeded', 'succeeded')
  expect(requests).toBe(1)
  await say('add eggs to other/todo.md')
  await shows('succeeded', 'succeeded', 'pending')
})

it("obeys the route's modes and denies without asking", async () => {
  await say('read notes/todo.md; read secrets/key.txt')
  expect(await modelWasTold('denied by a rule')).not.toContain('not for the model')
  await shows('succeeded', 'denied')
})

it('runs a tool in the browser', async () => {
  await say('what is my time zone?')
  await press(button('Allow'))
  await modelWasTold('Asia/Tokyo')
  await shows('succeeded')
})

it('withdraws a question on Stop, interrupts a run, and restarts nothing', async () => {
  await askToAdd('milk')
  await button('Stop').click()
  await shows('cancelled')
  await say('wait 100 seconds')
  await press(button('Allow'))
  await expect.poll(statuses).toEqual(['cancelled', 'running'])
  await button('Stop').click()
  await shows('cancelled', 'interrupted')
  await page.reload()
  await shows('cancelled', 'interrupted')
  expect(await notes()).toEqual([])
  expect(requests).toBe(4)
})

it('replaces the question when its message is edited', async () => {
  await askToAdd('milk')
  await button('Edit message').click()
  await page.getByRole('textbox', { name: 'Edited message' }).fill('add eggs to notes/todo.md')
  await button('Resend').click()
  await cards().filter({ hasText: 'eggs' }).waitFor()
  await shows('pending')
  await press(button('Allow'))
  await modelWasTold('Added a line')
  expect(await page.getByText('Needs you').count()).toBe(0)
  expect(await notes()).toEqual(['eggs'])
})

it('replaces the question when its reply is regenerated', async () => {
  await askToAdd('milk')
  await Promise.all([page.waitForResponse('**/api/chat'), button('Regenerate').click()])
  await shows('pending')
  await press(button('Allow'))
  await modelWasTold('Added a line')
  expect(await page.getByText('Needs you').count()).toBe(0)
  expect(await notes()).toEqual(['milk'])
})

it('keeps an open question across a reload', async () => {
  await askToAdd('milk')
  await page.reload()
  await shows('pending')
  expect(requests).toBe(1)
  await press(button('Allow'))
  await modelWasTold('Added a line')
  expect(await notes()).toEqual(['milk'])
})

it.each([false, true])(
  'runs a call once when its response is lost and retried (reload: %s)',
  async (reloads) => {
    await askToAdd('milk')
    await page.route('**/api/chat', (route) => route.fetch().then(() => route.abort()), { times: 1 })
    await press(button('Allow'))
    await button(/^Retry/).waitFor()
    if (reloads) await page.reload()
    await press(button(/^Retry/))
    await modelWasTold('not run again')
    await shows('interrupted')
    expect(await notes()).toEqual(['milk'])
  },
)

it('keeps two conversations apart, and carries one on in the background', async () => {
  let release = (): void => {}
  const released = new Promise<void>((resolve) => (release = resolve))
  await page.route('**/api/chat', (route) => released.then(() => route.continue()), { times: 1 })
  await say('add milk to notes/todo.md')
  await button('New conversation').click()
  release()
  await button(/milk.*Needs you/).waitFor()
  await shows()

  await askToAdd('eggs')
  await press(button(/notes.* for this chat$/))
  await modelWasTold('Added a line')
  expect(await notes()).toEqual(['eggs'])

  await button(/milk.*Needs you/).click()
  await shows('pending')
  await press(button('Allow'))
  await modelWasTold('Added a line')
  expect(await notes()).toEqual(['milk'])
})

it('lists a standing choice, and asks again once it is taken back', async () => {
  await askToAdd('milk')
  await press(button(/notes.* for this chat$/))
  await modelWasTold('Added a line')
  await page.reload()
  await page.getByText('Permissions', { exact: true }).click()
  await press(button(/^Revoke/))
  await page.reload()
  await askToAdd('eggs', 'succeeded')
})

it('shows a denial in a second tab, and keeps the messages of both', async () => {
  await say('delete notes/todo.md')
  await shows('pending')
  const [first, second] = [page, await page.context().newPage()]
  await second.goto(first.url())
  await second.getByRole('button', { name: 'Allow', exact: true }).waitFor()
  await press(button('Deny'))
  await modelWasTold('denied')
  page = second
  await shows('denied')

  // Each tab sends while the other's reply is on its way.
  let release = (): void => {}
  const released = new Promise<void>((resolve) => (release = resolve))
  await second.route('**/api/chat', (route) => released.then(() => route.continue()), { times: 1 })
  await say('hello from the second')
  page = first
  await say('read notes/todo.md')
  await modelWasTold('Water the plants')
  release()
  for (page of [first, second]) {
    await page.getByText(/^I am a mock model.*semicolon/).waitFor()
    await shows('denied', 'succeeded')
  }
  await page.reload()
  await expect.poll(() => page.getByRole('article').count()).toBe(6)
})

it('comes back to the same conversation after a reload', async () => {
  await askToAdd('milk')
  await button('New conversation').click()
  await askToAdd('eggs')
  await button(/milk.*Needs you/).click()
  await page.reload()
  await cards().filter({ hasText: 'milk' }).waitFor()
})

it('offers Retry for a message that was sent offline', async () => {
  await page.context().setOffline(true)
  await say('read notes/todo.md')
  await button('Retry').waitFor()
  await page.context().setOffline(false)
  await button('Retry').click()
  await modelWasTold('Water the plants')
  expect(await page.getByRole('article', { name: 'You' }).count()).toBe(1)
})

it('words a call and its validation error for a person', async () => {
  await say('wait 500 seconds; add milk to notes/todo.md')
  await shows('failed', 'pending')
  // The question loads on demand.
  await button('Allow').waitFor()
  const [failed, asked] = await cards().allInnerTexts()
  expect(failed).toContain('The longest wait is 120 seconds.')
  expect(asked).toContain('Add “milk” to notes/todo.md')
  expect(failed).toContain('Seconds: 500')
  expect(failed).not.toContain('{')
  expect(asked).not.toContain('{')
})
