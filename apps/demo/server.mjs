// `npm run start:server`: builds the page for server mode, then serves it and the gate on loopback.
import { createServer } from 'node:http'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { getRequestListener } from '@hono/node-server'
import * as vite from 'vite'

const root = fileURLToPath(new URL('.', import.meta.url))
const port = Number(process.env.PORT || 5174)
const data = resolve(process.env.DEMO_DATA || join(root, '.data'))
const page = join(data, 'page')

function fail(error) {
  const advice = error.code === 'EADDRINUSE' ? `Port ${port} is in use. Set PORT to another.` : error.message
  console.error(`The demo could not start. ${advice}`)
  process.exit(1)
}

// Vite loads the server's TypeScript, and the workspace's packages from their source.
const loader = await vite.createServer({
  root,
  logLevel: 'warn',
  server: { middlewareMode: true, ws: false, hmr: false, watch: { ignored: '**' } },
  optimizeDeps: { noDiscovery: true },
  cacheDir: join(data, 'cache'),
})
const { startDemoServer } = await loader.environments.ssr.runner.import('/src/server/demo-server.ts')
process.env.NODE_ENV = 'production'
await vite.build({ root, mode: 'server', logLevel: 'error', build: { outDir: page, emptyOutDir: false } })
const demo = await startDemoServer({ data, page }).catch(fail)

const server = createServer(getRequestListener(demo.fetch))
server.on('error', (error) => demo.close().finally(() => fail(error)))
server.listen(port, '127.0.0.1', () => {
  console.log(
    `Callgate demo, server mode: http://127.0.0.1:${server.address().port}/\nIts data is in ${data}`,
  )
})

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => demo.close().finally(() => process.exit()))
}
