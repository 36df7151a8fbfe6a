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
