import type { Browser, BrowserContext, Locator, Page } from 'playwright'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { launchChromium } from '../../../../scripts/chromium.mjs'
import { serveDemo } from './serve.mjs'

/** One tab of the demo, and what a person does in it. */
export class DemoPage {
  constructor(readonly page: Page) {}

  button = (name: string | RegExp): Locator => this.page.getByRole('button', { name, exact: true })
  press = (name: string | RegExp): Promise<void> => this.button(name).click()
  cards = (status: string): Locator =>
    this.page.locator(`.chat [data-cg-part=tool-call][data-cg-status=${status}]`)
  sees = (text: string | RegExp): Promise<void> =>
    this.page.locator('.chat').getByText(text).first().waitFor()
  mode = (tool: string, name: string): Locator =>
    this.page.getByRole('radiogroup', { name: `Mode of ${tool}` }).getByRole('radio', { name })
  files = (): Promise<string[]> =>
    this.page.getByRole('complementary', { name: 'Workspace' }).locator('.path').allTextContents()

  composer = (): Locator => this.page.getByRole('textbox', { name: 'Message' })

  async toSupportDesk(): Promise<this> {
    await this.page.getByRole('radio', { name: 'Support desk' }).click()
    await this.sees('Refund €99 on order 1182')
    return this
  }

  async say(text: string): Promise<void> {
    await this.composer().fill(text)
    await this.page.keyboard.press('Enter')
  }

  /** Waits until the question is open and the model has finished its turn. */
  async asked(): Promise<void> {
    await this.cards('pending').first().waitFor()
    await this.page.getByRole('img', { name: 'Replying' }).waitFor({ state: 'detached' })
  }

  async read(path: string): Promise<string | null> {
    await this.page.getByTitle(path, { exact: true }).and(this.page.locator('.files button')).click()
    const content = await this.page.getByRole('region', { name: 'File' }).locator('pre').textContent()
    await this.press('Close')
    return content
  }

  async lastRequest(): Promise<any[]> {
    await this.press('Log')
    const text = await this.page.getByRole('region', { name: 'Last request' }).locator('pre').textContent()
    await this.press('Close')
    return JSON.parse(text!)
  }

  async connect(kind: string, baseUrl: string, key = ''): Promise<void> {
    await this.press('Model')
    await this.page.getByRole('radio', { name: kind }).check()
    await this.page.getByLabel('Base URL').fill(baseUrl)
    await this.page.getByLabel('Model name').fill('test-model')
    await this.page.getByLabel('API key').fill(key)
    await this.press('Use this model')
  }

  async replay(name: string, text: string): Promise<void> {
    const file = { name, mimeType: 'text/plain', buffer: Buffer.from(text) }
    await this.page.getByLabel('Replay a recording').setInputFiles(file)
  }
}

/** Opens a tab. An uncaught error in it fails the test. */
export async function openTab(context: BrowserContext, url: string): Promise<DemoPage> {
  const page = await context.newPage()
  const errors: Error[] = []
  page.on('pageerror', (error) => errors.push(error))
  onTestFinished(() => expect(errors).toEqual([]))
  await page.goto(url)
  await page.getByRole('heading', { name: 'Callgate' }).waitFor()
  return new DemoPage(page)
}

/** Starts Chromium for a test file. The function that it returns makes a profile for one test. */
export function setUpProfiles(): () => Promise<BrowserContext> {
  let browser: Browser
  beforeAll(async () => void (browser = await launchChromium()))
  afterAll(() => browser?.close())
  return async () => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 900 } })
    onTestFinished(() => context.close())
    return context
  }
}

/** Serves the demo for a test file. `open` with no profile starts from an empty one. */
export function setUpDemo() {
  const newProfile = setUpProfiles()
  let served: Awaited<ReturnType<typeof serveDemo>>
  beforeAll(async () => void (served = await serveDemo()))
  afterAll(() => served?.close())
  return {
    newProfile,
    builtInto: (): string => served.outDir,
    open: async (profile?: BrowserContext) => openTab(profile ?? (await newProfile()), served.url),
  }
}
