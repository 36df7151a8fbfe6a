import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { fileURLToPath } from 'node:url'
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright'
import { build, defaultClientConditions, type Rolldown } from 'vite'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { launchChromium } from '../../../../../scripts/chromium.mjs'

const HTML = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,"><link rel="stylesheet" href="/page.css">
<main style="max-width: 40rem"></main><script type="module" src="/page.js"></script>`

async function bundle(): Promise<Map<string, string | Uint8Array>> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    resolve: { conditions: ['@callgate/source', ...defaultClientConditions] },
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    build: {
      write: false,
      rolldownOptions: {
        input: fileURLToPath(new URL('page.tsx', import.meta.url)),
        output: {
          entryFileNames: '[name].js',
          chunkFileNames: '[name].js',
          assetFileNames: '[name][extname]',
        },
      },
    },
  })) as Rolldown.RolldownOutput
  return new Map(output.map((file) => [`/${file.fileName}`, file.type === 'chunk' ? file.code : file.source]))
}

interface ViewsPage {
  /** Each path that the server was asked for since the last `open`. */
  requests: string[]
  open(options?: BrowserContextOptions & { hash?: string; beside?: Page }): Promise<Page>
}

/** Serves a production build of the page to Chromium, for one test file. A page error fails its test. */
export function serveViewsPage(): ViewsPage {
  const requests: string[] = []
  let files: Awaited<ReturnType<typeof bundle>>
  let browser: Browser
  const server = createServer(({ url = '' }, response) => {
    requests.push(url)
    const type = url === '/' ? 'html' : url.endsWith('.css') ? 'css' : 'javascript'
    const body = url === '/' ? HTML : files.get(url)
    response.writeHead(body ? 200 : 404, { 'content-type': `text/${type}` }).end(body)
  })

  beforeAll(async () => {
    ;[files, browser] = await Promise.all([
      bundle(),
      launchChromium(),
      once(server.listen(0, '127.0.0.1'), 'listening'),
    ])
  })
  afterAll(async () => {
    await browser?.close()
    server.close()
  })

  return {
    requests,
    async open({ hash = '', beside, ...options } = {}) {
      requests.length = 0
      const context: BrowserContext = beside?.context() ?? (await browser.newContext(options))
      const page = await context.newPage()
      const errors: Error[] = []
      page.on('pageerror', (error) => errors.push(error))
      onTestFinished(async () => {
        await context.close()
        expect(errors).toEqual([])
      })
      await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/${hash}`)
      return page
    },
  }
}
