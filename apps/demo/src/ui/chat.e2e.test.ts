import { expect, test } from 'vitest'
import { setUpDemo } from '../test-support/demo-page.js'
import { fakeProvider, streams } from '../test-support/fake-provider.js'
import { textEvents } from '../models/scripted/events.js'

const { open, newProfile } = setUpDemo()

test('the composer has focus on load, and keeps its text through a reload', async () => {
  const demo = await open()
  await demo.page.keyboard.type('Half a thought')
  await demo.page.reload()
  expect(await demo.composer().inputValue()).toBe('Half a thought')
})

test('Enter warns before it cancels a question', async () => {
  const demo = await open()
  await demo.say('Delete notes/old-draft.md')
  await demo.asked()
  await demo.say('List the files')
  await demo.page.keyboard.press('Enter')
  await demo.sees('Sending now stops it')
  expect(await demo.cards('pending').count()).toBe(1)
  await demo.press('Stop and send')
  await demo.sees('These are the files')
  expect(await demo.cards('cancelled').count()).toBe(1)
})

test('a double click on Stop does not send the draft', async () => {
  const demo = await open()
  await demo.say('Delete notes/old-draft.md')
  await demo.asked()
  await demo.composer().fill('Not yet')
  await demo.button('Stop').dblclick({ delay: 100 })
  await demo.sees('You stopped this reply.')
  expect(await demo.composer().inputValue()).toBe('Not yet')
})

test('New chat can be undone, files and all', async () => {
  const demo = await open()
  await demo.say('Write a.txt saying one')
  await demo.press('Allow')
  await demo.sees('Wrote a.txt.')
  await demo.press('New chat')
  await demo.press('Bring them back')
  await demo.sees('Wrote a.txt.')
  expect(await demo.files()).toContain('a.txt')
})

test('opening a card does not scroll the transcript, and Escape closes a panel', async () => {
  const demo = await open()
  await demo.page.setViewportSize({ width: 1280, height: 420 })
  await demo.say('Read README.md')
  await demo.button('Explore this project').or(demo.button('Fix the bug in the cart')).first().waitFor()
  await demo.say('Search for "zzz"')
  await demo.sees('No matches.')
  await demo.button('Stop').waitFor({ state: 'detached' })
  const toggle = demo.cards('succeeded').last().locator('[aria-expanded]').first()
  await toggle.hover()
  const before = await toggle.boundingBox()
  await toggle.click()
  await demo.page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  )
  expect((await toggle.boundingBox())!.y).toBe(before!.y)

  await demo.press('Log')
  await demo.page.keyboard.press('Escape')
  await demo.page.getByRole('region', { name: 'Log', exact: true }).waitFor({ state: 'detached' })
})

test('a second tab sees a grant for this chat and can take it back, and the log says so', async () => {
  const profile = await newProfile()
  const first = await open(profile)
  await first.say('Write a.txt saying one')
  await first.press('Allow edits in this project for this chat')
  await first.sees('Wrote a.txt.')
  const second = await open(profile)
  await second.press('New chat')
  await second.sees('Choose “Continue here” first')
  await second.press('Tools')
  await second.press(/^Revoke/)
  await second.press('Log')
  await second.page.getByRole('region', { name: 'Audit log' }).getByText('revoke').waitFor()
  await first.say('Write b.txt saying two')
  await first.asked()

  await first.page.close()
  await second.button('Allow').waitFor()
  expect(await second.page.getByText('open in another tab').count()).toBe(0)
})

test('the Model panel remembers an endpoint, can forget its key, and names a web page for what it is', async () => {
  const demo = await open()
  const provider = await fakeProvider(
    (response) => response.writeHead(502, { 'content-type': 'text/html' }).end('<html>Bad gateway</html>'),
    streams(textEvents('openaiChat', 'Hello there.')),
  )
  await demo.connect('OpenAI-compatible', provider.url, 'test-key-0123456789')
  await demo.say('Hi')
  await demo.sees('answered with a web page (status 502)')
  await demo.press('Model')
  await demo.page.getByRole('checkbox', { name: 'Forget the key' }).check()
  await demo.press('Use this model')
  await demo.press('Retry')
  await demo.sees('Hello there.')
  expect(provider.requests.map(({ headers }) => !!headers.authorization)).toEqual([true, false])

  await demo.press('Model')
  await demo.page.getByRole('radio', { name: 'Scripted model' }).check()
  await demo.press('Use this model')
  await demo.press('Model')
  await demo.page.getByRole('radio', { name: 'OpenAI-compatible' }).check()
  expect(await demo.page.getByLabel('Base URL').inputValue()).toBe(provider.url)
})

test('a silent endpoint is given up on, and JSON that is no recording is called that', async () => {
  const profile = await newProfile()
  await profile.clock.install()
  const demo = await open(profile)
  await demo.replay('poll.json', '{"choices":["tea","coffee"]}')
  await demo.sees('poll.json is not a recorded stream')
  const provider = await fakeProvider(() => {})
  await demo.connect('OpenAI-compatible', provider.url)
  await demo.say('Hi')
  await expect.poll(() => provider.requests.length).toBe(1)
  await profile.clock.fastForward('01:01')
  await demo.sees('sent nothing for a minute')
})
