import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { launch, type Browser } from 'puppeteer-core'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import type { ChatOptions } from '../../packages/react/src/test-support/chat-page.js'
import { bundle } from '../../packages/react/src/test-support/open-chat.js'

function findFirefox(): string {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['firefox-esr', 'firefox'].map((name) => join(folder, name)))
  const found = [
    process.env.FIREFOX_PATH,
    ...onPath,
    '/Applications/Firefox.app/Contents/MacOS/firefox',
  ].find((path) => path && existsSync(path))
  if (!found)
    throw new Error(
      'No Firefox was found. Install it (Debian: apt-get install firefox-esr), or set FIREFOX_PATH.',
    )
  return found
}

/**
 * Starts Firefox for a test file, and returns a function that opens the Chromium tests' chat in a fresh page.
 * Puppeteer drives it over WebDriver BiDi, because Playwright sends commands that Firefox ESR does not have.
 */
export function chatOpener() {
  let browser: Browser
  let script: string
  beforeAll(async () => {
    ;[browser, script] = await Promise.all([
      launch({ browser: 'firefox', executablePath: findFirefox(), timeout: 100_000 }),
      bundle(),
    ])
  })
  afterAll(() => browser?.close())

  return async (options: ChatOptions = {}) => {
    const page = await browser.newPage()
    const errors: unknown[] = []
    page.on('pageerror', (error) => errors.push(error))
    onTestFinished(async () => {
      await page.close()
      expect(errors).toEqual([])
    })
    await page.setContent('<!doctype html><html lang="en"><body>')
    await page.addScriptTag({ content: script })
    await page.evaluate((given) => void (window.chat = window.mountChat(given)), options)

    /** Waits for a painted frame, by which time an answer that was wrongly taken would show. */
    const settle = () =>
      page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))))
    const find = async (selector: string) => (await page.waitForSelector(selector, { visible: true }))!
    const button = (name: string) =>
      find(`::-p-xpath(//button[normalize-space()="${name}" or @aria-label="${name}"])`)
    async function middleOf(name: string): Promise<[x: number, y: number]> {
      const { x, y, width, height } = (await (await button(name)).boundingBox())!
      return [Math.round(x + width / 2), Math.round(y + height / 2)]
    }
    /** A button that has only just appeared or moved takes no press, so a person's pause is part of each. */
    const rest = () => new Promise((resolve) => setTimeout(resolve, 600))

    return {
      page,
      find,
      button,
      middleOf,
      rest,
      async press(name: string): Promise<void> {
        await button(name)
        await rest()
        await page.mouse.click(...(await middleOf(name)))
      },
      async turn(...names: string[]): Promise<void> {
        await page.evaluate((tools) => window.chat.turn(tools), names)
        await page.waitForFunction(() => window.chat.gate.getCalls().at(-1)?.status === 'pending')
        await settle()
      },
      async statuses(): Promise<string[]> {
        await settle()
        return page.evaluate(() => window.chat.gate.getCalls().map((call) => call.status))
      },
      /** The part, or else the label, of the element that has focus. */
      focused: () =>
        page.evaluate(
          () =>
            document.activeElement?.getAttribute('data-cg-part') ??
            document.activeElement?.getAttribute('aria-label'),
        ),
    }
  }
}
