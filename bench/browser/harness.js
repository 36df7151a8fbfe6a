import { once } from 'node:events'
import { createServer } from 'node:http'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { ensureChromium, launchChromium } from '../../scripts/chromium.mjs'
import { usesCpuClock } from '../support/measure.js'
import { machine } from '../support/report.js'

const html = (name) => `<!doctype html><html lang="en"><meta charset="utf-8"><title>Benchmark</title>
<link rel="stylesheet" href="/${name}.css"><body style="max-width:48rem;margin:auto;font-family:system-ui">
<div id="root"></div><script type="module" src="/${name}.js"></script>`

const here = (path) => fileURLToPath(new URL(path, import.meta.url))

async function servePages(pages) {
  const { outputFiles } = await build({
    entryPoints: pages.map((name) => here(`pages/${name}.jsx`)),
    nodePaths: [here('../../compat/assistant-ui/node_modules')],
    outdir: 'pages',
    define: { 'process.env.NODE_ENV': '"production"' },
    format: 'esm',
    jsx: 'automatic',
    bundle: true,
    splitting: true,
    minify: true,
    write: false,
    logLevel: 'error',
  })
  const files = new Map(outputFiles.map(({ path, text }) => [path.split(/[\\/]/).at(-1), text]))
  const server = createServer((request, response) => {
    const name = request.url.slice(1)
    const type = { js: 'text/javascript', css: 'text/css' }[name.split('.')[1]]
    response.writeHead(200, { 'content-type': type ?? 'text/html' }).end(type ? files.get(name) : html(name))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return server
}

/** Serves production builds of the pages, and gives `work` a way to open them in Chromium. */
export async function withBrowser(work, pages = ['callgate']) {
  ensureChromium()
  const server = await servePages(pages)
  const browser = await launchChromium()
  const errors = []
  async function open(name) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } })
    page.on('pageerror', (error) => errors.push(error))
    await page.goto(`http://127.0.0.1:${server.address().port}/${name}`)
    await page.waitForFunction(() => globalThis.bench)
    return page
  }
  try {
    const clock = usesCpuClock ? ', counting CPU time for tasks' : ''
    const result = await work(open, machine(`headless Chromium ${parseInt(browser.version())}${clock}`))
    if (errors.length) throw new AggregateError(errors, 'A page threw')
    return result
  } finally {
    await browser.close()
    server.close()
  }
}

/** Runs `work` under Chromium's tracing, and gives the main thread's longest task and its total, in ms. */
export async function traceTasks(page, work) {
  const browser = page.context().browser()
  await browser.startTracing(page, {
    categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'],
  })
  await page.evaluate(() => void performance.mark('traced'))
  const result = await work()
  const { traceEvents } = JSON.parse(await browser.stopTracing())
  const { pid, tid, ts } = traceEvents.find(({ name }) => name === 'traced')
  const tasks = traceEvents
    .filter((event) => event.name === 'RunTask' && event.pid === pid && event.tid === tid && event.ts > ts)
    .map(({ dur = 0, tdur = 0 }) => (usesCpuClock ? tdur : dur) / 1000)
  if (!tasks.length) throw new Error('The trace holds no tasks')
  return {
    result,
    longest: tasks.reduce((longest, task) => Math.max(longest, task)),
    overFifty: tasks.filter((task) => task > 50).length,
    busy: tasks.reduce((sum, task) => sum + task),
  }
}
