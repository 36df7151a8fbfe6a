import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { openTab, setUpProfiles } from '../test-support/demo-page.js'
import { startProcess } from '../test-support/start-process.js'

const newProfile = setUpProfiles()
const DEMO_DATA = mkdtempSync(join(tmpdir(), 'callgate-demo-data-'))
afterAll(() => rmSync(DEMO_DATA, { recursive: true }))

const start = (PORT = '0') => startProcess(['server.mjs'], { DEMO_DATA, PORT })

test(
  'two windows share one question, which outlasts a reload, a restart and a crash',
  { timeout: 300_000 },
  async () => {
    let server = await start()
    const { url } = server
    // Separate profiles, so that the windows share nothing but the server.
    const a = await openTab(await newProfile(), url)
    const b = await openTab(await newProfile(), `${url}?window=B`)

    await a.say('Run `echo ran >> runs.txt`')
    await Promise.all([a.asked(), b.asked()])
    await a.page.reload()
    await a.asked()

    for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
      await server.stop(signal)
      await b.sees('The server can’t be reached')
      server = await start(new URL(url).port)
      await a.page.reload()
      await a.asked()
      await b.page
        .getByText(/The server can’t be reached|Offline/)
        .first()
        .waitFor({ state: 'detached' })
    }
    expect(await b.files()).not.toContain('runs.txt')

    await b.press('Allow')
    await a.sees('Allowed by Window B')
    await Promise.all([a.sees('It printed'), b.sees('It printed')])
    expect(await a.button('Allow').count()).toBe(0)
    expect(await a.read('runs.txt')).toBe('ran\n')

    await a.say('Delete notes/old-draft.md')
    await b.asked()
    await b.press('Stop')
    await a.cards('cancelled').waitFor()
    await Promise.all([a.sees('Window B stopped this reply.'), b.sees('You stopped this reply.')])
    await a.say('List the files')
    await b.sees('These are the files')

    // More windows in one browser must not use up its connections.
    for (const letter of 'CD') await openTab(b.page.context(), `${url}?window=${letter}`)
    await b.page.bringToFront()
    await b.press('New chat')
    await a.sees('You decide')
    await a.say('Write a.txt saying one')
    await b.press('Allow')
    await a.sees('Wrote a.txt.')

    const formPost = await fetch(`${url}api/chat`, { method: 'POST', body: '{"type":"new-chat"}' })
    expect(formPost.status).toBe(415)
  },
)

test(
  'a large refund needs two windows, the inbox has every chat’s questions, and Ctrl-C loses no file',
  { timeout: 300_000 },
  async () => {
    let server = await start()
    const { url } = server
    const a = await openTab(await newProfile(), url)
    const b = await openTab(await newProfile(), `${url}?window=B`)
    await a.press('New chat')
    await a.toSupportDesk()
    await a.say('Refund €2,400 on order 1183')
    await a.press('Allow')
    await b.sees('Window A')
    await a.button('Allow').waitFor({ state: 'detached' })
    expect(await a.files()).not.toContain('refunds.log')

    await a.press('New chat')
    await a.page.getByRole('radio', { name: 'Coding project' }).click()
    await a.sees('Fix the bug in the cart')
    await a.say('Publish a release')
    await a.asked()
    await b.press('Inbox')
    const inbox = b.page.getByRole('region', { name: 'Inbox', exact: true })
    await inbox.getByText('Publish release 1.3.0').first().waitFor()
    await inbox.getByRole('button', { name: 'Allow', exact: true }).first().click()

    await a.press('Allow')
    await a.sees('Packing')
    await server.stop('SIGINT')
    server = await start(new URL(url).port)
    await a.page.reload()
    await a.sees('into releases/1.3.0.txt')
    expect(await a.files()).toContain('releases/1.3.0.txt')
    await a.press('Inbox')
    await a.page
      .getByRole('navigation', { name: 'Chats' })
      .getByRole('button', { name: /^Refund/ })
      .click()
    await a.sees('Refunded €2,400.00')
  },
)
