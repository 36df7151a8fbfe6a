import { fileURLToPath } from 'node:url'
import type { Browser, BrowserContextOptions, Locator } from 'playwright'
import { build, defaultClientConditions, type Rolldown } from 'vite'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
// @ts-expect-error -- a script, with no types
import { launchChromium } from '../../../../scripts/chromium.mjs'
import type { ChatOptions } from './chat-page.js'

/** The chat page as one script. */
export async function bundle(): Promise<string> {
  const [result] = (await build({
    configFile: false,
    logLevel: 'silent',
    resolve: { conditions: ['@callgate/source', ...defaultClientConditions] },
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    build: {
      write: false,
      lib: {
        entry: fileURLToPath(new URL('chat-page.tsx', import.meta.url)),
        formats: ['iife'],
        name: 'page',
      },
    },
  })) as Rolldown.RolldownOutput[]
  return result!.output[0].code
}

/** The middle of an element, for raw pointer events. */
export async function middleOf(element: Locator): Promise<[x: number, y: number]> {
  const { x, y, width, height } = (await element.boundingBox())!
  return [x + width / 2, y + height / 2]
}

/** Starts Chromium for a test file, and returns a function that opens a chat in a fresh page. */
export function chatOpener() {
  let browser: Browser
  let script: string
  beforeAll(async () => {
    ;[browser, script] = await Promise.all([launchChromium(), bundle()])
  })
  afterAll(() => browser?.close())

  return async (options: ChatOptions = {}, device: BrowserContextOptions = {}) => {
    const page = await browser.newPage(device)
    const errors: unknown[] = []
    page.on('pageerror', (error) => errors.push(error))
    onTestFinished(async () => {
      await page.close()
      expect(errors).toEqual([])
    })
    await page.setContent(
      '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><body>',
    )
    await page.addScriptTag({ content: script })
    const mount = (chat: ChatOptions) =>
      page.evaluate((given) => void (window.chat = window.mountChat(given)), chat)
    await mount(options)

    /** Waits for a painted frame, by which time an answer that was wrongly taken would show. */
    const settle = () =>
      page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))))
    return {
      page,
      mount,
      composer: page.getByRole('textbox', { name: 'Message' }),
      button: (name: string | RegExp) => page.getByRole('button', { name, exact: true }),
      /** Presses a button in a question's menu. */
      async choose(name: string | RegExp, question = 0): Promise<void> {
        await page.getByRole('button', { name: 'More options' }).nth(question).click()
        await page.getByRole('button', { name, exact: true }).click()
      },
      async turn(names: string[], args?: object): Promise<void> {
        await page.evaluate(([tools, given]) => window.chat.turn(tools, given), [names, args] as const)
        await page.waitForFunction(() => window.chat.gate.getCalls().at(-1)?.status === 'pending')
        await settle()
      },
      /** Changes the page, and presses at a spot as the change is painted, however slow this machine is. */
      async pressAfter([x, y]: [number, number], change: () => Promise<unknown>): Promise<void> {
        const input = await page.context().newCDPSession(page)
        const timestamp = Date.now() / 1000 + 0.1
        await change()
        await settle()
        for (const type of ['mousePressed', 'mouseReleased'] as const)
          await input.send('Input.dispatchMouseEvent', {
            type,
            x,
            y,
            button: 'left',
            clickCount: 1,
            timestamp,
          })
      },
      async statuses(): Promise<string[]> {
        await settle()
        return page.evaluate(() => window.chat.gate.getCalls().map((call) => call.status))
      },
      /** The part, or else the label, of the element that has focus. */
      focused: () =>
        page.evaluate(() => {
          const element = document.activeElement?.shadowRoot?.activeElement ?? document.activeElement
          return element?.getAttribute('data-cg-part') ?? element?.getAttribute('aria-label')
        }),
    }
  }
}
