import axe from 'axe-core'
import { expect, test } from 'vitest'
import { setUpDemo } from '../test-support/demo-page.js'

const { open, newProfile } = setUpDemo()

test('a denial’s reason reaches the model, and nothing runs', async () => {
  const demo = await open()
  await demo.say('Delete notes/old-draft.md')
  await demo.press('More options')
  await demo.press('Deny with a reason')
  await demo.page.getByRole('textbox', { name: 'Reason' }).fill('I still need it')
  await demo.press('Deny')
  await demo.sees('You said “I still need it”')
  expect((await demo.lastRequest()).at(-1)).toMatchObject({
    role: 'tool',
    content: expect.stringContaining('I still need it'),
  })
  expect(await demo.files()).toContain('notes/old-draft.md')
})

test('Always allow on a dangerous tool warns: cancelled it still asks, and accepted it outlasts a reload', async () => {
  const demo = await open()
  const warning = demo.page.getByRole('alertdialog')
  await demo.say('Delete notes/old-draft.md')
  await demo.press('More options')
  await demo.press('Always allow every delete_file call')
  await warning.getByText('A deleted file cannot be brought back.').waitFor()
  await warning.getByRole('button', { name: 'Cancel' }).click()
  await demo.press('Allow')
  await demo.sees('Deleted notes/old-draft.md.')

  await demo.say('Delete logs/build.log')
  await demo.press('More options')
  expect(await demo.files()).toContain('logs/build.log')
  await demo.press('Always allow every delete_file call')
  await warning.getByRole('button', { name: 'Always allow' }).click()
  await demo.sees('Deleted logs/build.log.')

  await demo.page.reload()
  await demo.say('Delete src/cart.js')
  await demo.sees('Deleted src/cart.js.')
  expect(await demo.files()).not.toContain('src/cart.js')
})

test('a narrow grant covers its command and nothing chained to it, until it is revoked', async () => {
  const demo = await open()
  await demo.say('Run ls src && git status')
  await demo.press('More options')
  await demo.press('Always allow reading with run_command in this project')
  await demo.page.getByRole('alertdialog').getByRole('button', { name: 'Always allow' }).click()
  await demo.sees('working tree clean')

  await demo.say('Run git status | wc -w')
  await demo.sees('Allowed by')
  await expect.poll(() => demo.cards('succeeded').count()).toBe(2)
  await demo.say('Run ls && git status && rm README.md')
  await expect.poll(() => demo.cards('pending').locator('mark').allTextContents()).toEqual(['rm README.md'])

  await demo.press('Tools')
  await demo.press(/^Revoke/)
  await expect
    .poll(async () => String(await demo.cards('pending').locator('mark').allTextContents()))
    .toContain('git status')
  expect(await demo.files()).toContain('README.md')
})

test('an edit is shown as a diff, and one grant covers the project’s files but not its secrets', async () => {
  const demo = await open()
  await demo.say('Fix the bug in the cart')
  await demo.sees('1 line added, 1 removed')
  await demo.press('Allow edits in this project for this chat')
  await demo.sees('The edit is in')
  await demo.say('Replace "450" with "475" in src/prices.js')
  await demo.sees('Edited src/prices.js.')
  await demo.say('Write src/a.txt saying one')
  await demo.sees('Wrote src/a.txt.')
  await demo.say('Write config/.env saying one')
  await demo.asked()
  expect(await demo.read('src/cart.js')).toContain('* item.quantity')
  expect(await demo.files()).not.toContain('config/.env')
})

test('edited arguments are what runs, and the model and the audit log are told', async () => {
  const demo = await open()
  await demo.say('Write a.txt saying one')
  await demo.press('More options')
  await demo.press('Edit')
  await demo.cards('pending').getByRole('textbox', { name: /path/i }).fill('b.txt')
  await demo
    .cards('pending')
    .getByRole('textbox', { name: /content/i })
    .fill('two')
  await demo.press('Allow with changes')
  await demo.sees('Wrote b.txt.')
  expect(await demo.read('b.txt')).toBe('two')
  expect(await demo.files()).not.toContain('a.txt')
  expect((await demo.lastRequest()).at(-1).content).toContain('changed the arguments')
  await demo.press('Log')
  await demo.page
    .getByRole('region', { name: 'Audit log' })
    .getByText('write_file(b.txt): allow by person')
    .waitFor()
})

test('calls made together are answered together, and finished reads fold', async () => {
  const demo = await open()
  await demo.say('Explore this project')
  await demo.sees('Read 4 files')
  await demo.say('Clean up the logs')
  await demo.press('Allow all')
  await demo.sees('Deleted logs/build.log. Deleted logs/debug.log.')
  expect((await demo.files()).filter((path) => path.startsWith('logs/'))).toEqual([])
})

test('a question that nobody answers is denied when its countdown ends', async () => {
  const profile = await newProfile()
  await profile.clock.install()
  const demo = await open(profile)
  await demo.say('Delete notes/old-draft.md')
  await demo.asked()
  await demo.sees(/Denies in \d:\d\d/)
  await profile.clock.fastForward('05:01')
  await demo.sees('I stopped there. The call was denied because the request for permission timed out')
  expect(await demo.files()).toContain('notes/old-draft.md')
})

test('a managed tool offers no standing allow, shows progress, and can be stopped as it runs', async () => {
  const profile = await newProfile()
  await profile.clock.install()
  const demo = await open(profile)
  await demo.say('Publish a release')
  await demo.asked()
  expect(await demo.button(/^Always allow/).count()).toBe(0)
  await demo.press('Tools')
  await demo.page.getByText('Every release needs a person’s approval.').waitFor()

  // With time held still, the tool cannot finish before it is stopped.
  await profile.clock.pauseAt((await demo.page.evaluate(() => Date.now())) + 60_000)
  await demo.press('Allow')
  await demo.cards('running').waitFor()
  await profile.clock.runFor(100)
  await demo.sees('Packing logs/build.log')
  await demo.press('Stop')
  await demo.cards('interrupted').waitFor()
  await profile.clock.resume()
  await demo.say('List the files')
  await demo.sees('These are the files')
  expect(await demo.files()).not.toContain('releases/1.3.0.txt')
})

test('the question can be asked in a dialog, which follows the chosen theme', async () => {
  const demo = await open()
  await demo.press('Display')
  await demo.page.getByRole('radio', { name: 'Dark' }).check()
  await demo.page.getByRole('radio', { name: 'In a dialog' }).check()
  await demo.page.reload()
  await demo.say('Open the style guide')
  const dialog = demo.page.getByRole('alertdialog').or(demo.page.getByRole('dialog'))
  expect(await dialog.evaluate((element) => getComputedStyle(element).backgroundColor)).toBe(
    'rgb(23, 24, 28)',
  )
  await demo.press('More options')
  await dialog.getByRole('button', { name: 'Always allow docs.example.com' }).click()
  await demo.sees('Keep prices in whole cents')
})

test.for([
  ['light', 1280],
  ['dark', 360],
] as const)(
  'in the %s theme at %i px, axe finds nothing and nothing overflows',
  async ([colorScheme, width]) => {
    const demo = await open()
    await demo.page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    await demo.page.setViewportSize({ width, height: 740 })
    await demo.page.evaluate(axe.source)
    async function check(): Promise<void> {
      const { violations } = await demo.page.evaluate(() => (window as any).axe.run())
      expect(violations.map(({ id, nodes }: any) => `${id}: ${nodes[0].html}`)).toEqual([])
      expect(await demo.page.evaluate(() => document.documentElement.scrollWidth)).toBe(width)
    }
    await check()
    await demo.say('Fix the bug in the cart')
    await demo.asked()
    await check()
    for (const panel of ['Model', 'Tools', 'Log', 'Display']) {
      await demo.press(panel)
      await check()
    }
  },
)
