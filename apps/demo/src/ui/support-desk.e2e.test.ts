import axe from 'axe-core'
import { expect, test } from 'vitest'
import { setUpDemo } from '../test-support/demo-page.js'

const demos = setUpDemo()
const open = async () => (await demos.open()).toSupportDesk()

test('a small refund runs unasked, and a larger one always asks, in the desk’s own words', async () => {
  const demo = await open()
  await demo.say('Refund €18.50 on order 1181')
  await demo.sees('Refunded €18.50 to cafe@example.com.')
  await demo.say('Refund €99 on order 1182')
  await demo.sees('Refund €99.00 to order 1182?')
  await demo.sees('office@example.com paid €99.00')
  await demo.press('More options')
  expect(await demo.button(/^(Always allow|Allow .* for this chat)/).count()).toBe(0)
  await demo.page.keyboard.press('Escape')
  expect(await demo.read('refunds.log')).toBe('1181 €18.50\n')
  await demo.press('Allow')
  await demo.sees('Refunded €99.00')
})

test('a refund that needs two people does not run in the page, and says why', async () => {
  const demo = await open()
  await demo.say('Refund €2,400 on order 1183')
  await demo.sees('needs 2 different people')
  expect(await demo.files()).not.toContain('refunds.log')
})

test('an e-mail’s body is edited in a field, and the draft outlasts a reload', async () => {
  const demo = await open()
  const body = demo.page.getByRole('textbox', { name: 'Body' })
  await demo.say('E-mail an apology to office@example.com')
  await demo.asked()
  await demo.press('More options')
  await demo.press('Edit')
  await body.fill('Hello,\nA new teapot is on its way.')
  await expect
    .poll(() => demo.page.evaluate(() => localStorage['callgate-demo.chat']))
    .toContain('on its way')
  await demo.page.reload()
  await demo.button('Review changes').or(body).click()
  await demo.press('Allow with changes')
  await demo.sees('Sent to office@example.com.')
  expect(await demo.read('sent.log')).toContain('Hello,\nA new teapot is on its way.')
})

test('the query’s key reaches the tool, and is on no card and in no grant', async () => {
  const demo = await open()
  await demo.say('Look up order 1182')
  await demo.asked()
  await demo.sees('API key')
  expect(await demo.page.content()).not.toContain('7f3a91c2')
  await demo.press('More options')
  await demo
    .button(/^Always allow/)
    .first()
    .click()
  await demo.sees('Order 1182: Cast-iron teapot')
  const stored = await demo.page.evaluate(() => [
    localStorage.callgate,
    JSON.parse(localStorage['callgate-demo.chat']).snapshot,
  ])
  expect(stored[0]).toContain('query_orders')
  expect(JSON.stringify(stored) + (await demo.page.content())).not.toContain('7f3a91c2')
})

test('the model’s multiple-choice question outlasts a reload', async () => {
  const demo = await open()
  await demo.say('Ask me what to offer')
  await demo.page.getByRole('radio', { name: 'A voucher' }).waitFor()
  await demo.page.reload()
  await demo.page.getByRole('radio', { name: 'A voucher' }).check()
  await demo.cards('running').getByRole('button', { name: 'Send' }).click()
  await demo.sees('Noted: A voucher.')
})

test('a sub-agent’s calls are asked inside its card, and none outlives it', async () => {
  const demo = await open()
  const nested = demo.cards('running').locator('[data-cg-part=tool-call][data-cg-status=pending]')
  await demo.say('Settle order 1182')
  await nested.getByText('Refund €99.00 to order 1182?').waitFor()
  await demo.press('Allow')
  await nested.getByText('Send “Your refund” to office@example.com?').waitFor()
  await demo.page.reload()
  await demo.cards('interrupted').waitFor()
  await demo.sees('I stopped there')
  expect([await demo.button('Allow').count(), await demo.files()]).toEqual([
    0,
    ['orders.csv', 'refunds.log', 'tickets/1182.md'],
  ])
})

test.for([
  ['light', 1280],
  ['dark', 360],
] as const)(
  'in the %s theme at %i px, axe finds nothing and nothing overflows',
  async ([colorScheme, width]) => {
    const demo = await open()
    await demo.page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    await demo.page.setViewportSize({ width, height: 640 })
    await demo.page.evaluate(axe.source)
    for (const [prompt, refusal] of [
      ['Settle order 1182', 'Deny'],
      ['Ask me what to offer', 'Decline'],
    ]) {
      await demo.say(prompt!)
      await demo.button(refusal!).waitFor()
      const { violations } = await demo.page.evaluate(() => (window as any).axe.run())
      expect(violations.map(({ id, nodes }: any) => `${id}: ${nodes[0].html}`)).toEqual([])
      expect(await demo.page.evaluate(() => document.documentElement.scrollWidth)).toBe(width)
      await demo.press(refusal!)
      await demo.button('Stop').waitFor({ state: 'detached' })
    }
  },
)
