import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { openTab, setUpProfiles } from './test-support/demo-page.js'
import { startProcess } from './test-support/start-process.js'

const newProfile = setUpProfiles()
const vite = fileURLToPath(new URL('../node_modules/vite/bin/vite.js', import.meta.url))

test(
  'the dev server starts with no desktop and no cache, and its first page works',
  { timeout: 180_000 },
  async () => {
    const { url } = await startProcess([vite, '--force'], { PORT: '0', BROWSER: 'none' })
    const profile = await newProfile()
    profile.setDefaultTimeout(90_000)
    const demo = await openTab(profile, url)
    let reloads = 0
    demo.page.on('load', () => reloads++)
    await demo.press(/^Fix the bug in the cart/)
    await demo.sees('1 line added, 1 removed')
    await demo.press('Allow')
    await demo.sees('The edit is in')
    expect(reloads).toBe(0)
  },
)
