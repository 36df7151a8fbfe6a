import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { setUpDemo } from '../test-support/demo-page.js'

const { open, newProfile, builtInto } = setUpDemo()
const APPEND = 'Run `echo ran >> runs.txt`'

test('a reload keeps the chat and an open question, whose call then runs once', async () => {
  const demo = await open()
  await demo.say(APPEND)
  await demo.asked()
  await demo.page.reload()
  await demo.press('Allow')
  await demo.sees('It printed')
  await demo.page.reload()
  await demo.cards('succeeded').waitFor()
  expect(await demo.read('runs.txt')).toBe('ran\n')
})

test('a call that was running at a reload comes back interrupted, and the chat goes on', async () => {
  const demo = await open()
  await demo.say('Run `sleep 600; echo ran >> runs.txt`')
  await demo.press('Allow')
  await demo.cards('running').waitFor()
  await demo.page.reload()
  await demo.cards('interrupted').waitFor()
  await demo.sees('I stopped there')
  expect(await demo.files()).not.toContain('runs.txt')
})

test('of two tabs on one chat, only the one that holds it can answer', async () => {
  const profile = await newProfile()
  const first = await open(profile)
  await first.say(APPEND)
  await first.asked()
  const second = await open(profile)
  await second.sees('Needs approval')
  expect(await second.button('Allow').count()).toBe(0)

  await second.press('Continue here')
  await first.sees('open in another tab')
  expect(await first.button('Allow').count()).toBe(0)
  await second.press('Allow')
  await first.sees('It printed')

  await second.page.close()
  await first.cards('succeeded').waitFor()
  expect(await first.read('runs.txt')).toBe('ran\n')
})

test('a settings change reaches another tab, and answers its question once', async () => {
  const profile = await newProfile()
  const [first, second] = [await open(profile), await open(profile)]
  await first.say('Write a.txt saying one')
  await first.asked()
  await first.press('Tools')
  await second.press('Tools')
  await second.mode('write_file', 'Always allow').click()
  await expect.poll(() => first.mode('write_file', 'Always allow').isChecked()).toBe(true)
  await second.sees('Wrote a.txt.')
  expect(await first.cards('succeeded').count()).toBe(1)
})

test('two tabs that save settings at once lose neither’s changes', async () => {
  const profile = await newProfile()
  const tabs = [await open(profile), await open(profile)]
  const tools = [
    ['list_files', 'read_file', 'search_files', 'open_url'],
    ['write_file', 'edit_file', 'delete_file', 'run_command'],
  ]
  // One message sets both tabs off, which is closer together than two clicks could be.
  for (const [index, tab] of tabs.entries()) {
    await tab.press('Tools')
    for (const tool of tools[index]!) {
      await tab.mode(tool, 'Disabled').evaluate((radio: HTMLElement) => {
        const channel = new BroadcastChannel('go')
        channel.onmessage = () => radio.click()
        Object.assign(radio, { channel })
      })
    }
  }
  await tabs[0]!.page.evaluate(() => new BroadcastChannel('go').postMessage(0))

  const expectAllDisabled = (tab: (typeof tabs)[number]) =>
    expect.poll(() => tab.page.getByRole('radio', { name: 'Disabled', checked: true }).count()).toBe(8)
  for (const tab of tabs) await expectAllDisabled(tab)
  const later = await open(profile)
  await later.press('Tools')
  await expectAllDisabled(later)
})

test.for([
  ['damaged', '{"version":1,"chat":', 'not valid JSON'],
  ['newer', '{"version":2}', 'A newer version'],
  [
    'badly restored',
    '{"version":1,"chat":{"id":"a","entries":[],"files":[],"audit":[],"standIns":[]},"snapshot":{"calls":[{}]}}',
    'not a snapshot',
  ],
] as const)('a %s saved chat is reported and kept until the person replaces it', async ([, text, reason]) => {
  const profile = await newProfile()
  await profile.addInitScript((saved) => localStorage.setItem('callgate-demo.chat', saved), text)
  const demo = await open(profile)
  const saved = () => demo.page.evaluate(() => localStorage.getItem('callgate-demo.chat'))
  await demo.sees(reason)
  await demo.say('List the files')
  await demo.sees('These are the files')
  expect(await saved()).toBe(text)
  await demo.press('Replace it with this chat')
  await expect.poll(saved).toContain('List the files')
})

test('blocked storage is reported, and the chat goes on', async () => {
  const profile = await newProfile()
  await profile.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError')
      },
    }),
  )
  const demo = await open(profile)
  await demo.sees('This chat can’t be saved')
  await demo.say(APPEND)
  await demo.press('Allow')
  await demo.sees('It printed')
})

test('a new chat forgets the messages, the changes to files and the grants for one chat', async () => {
  const demo = await open()
  await demo.say('Write src/a.txt saying one')
  await demo.press('Allow edits in this project for this chat')
  await demo.sees('Wrote src/a.txt.')
  await demo.press('New chat')
  await demo.sees('You decide')
  await demo.say('Write src/a.txt saying one')
  await demo.asked()
  expect(await demo.files()).not.toContain('src/a.txt')
})

test('the page’s bundle holds nothing of the server', () => {
  const assets = join(builtInto(), 'assets')
  const code = readdirSync(assets)
    .map((name) => readFileSync(join(assets, name), 'utf8'))
    .join()
  expect(code).toContain('callgate-demo.chat')
  expect(code.match(/pglite|createGateServer|connectGate|\/api\/gate/i)?.[0]).toBeUndefined()
})
