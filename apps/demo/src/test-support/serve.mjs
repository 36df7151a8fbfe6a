import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build, preview } from 'vite'

const root = fileURLToPath(new URL('../..', import.meta.url))

/** Builds the demo into a temporary folder, and serves it on a free port. */
export async function serveDemo() {
  const outDir = mkdtempSync(join(tmpdir(), 'callgate-demo-'))
  const config = { root, logLevel: 'error', build: { outDir } }
  await build(config)
  const server = await preview({ ...config, preview: { port: 0, open: false } })
  return {
    url: server.resolvedUrls.local[0],
    outDir,
    async close() {
      await server.close()
      rmSync(outDir, { recursive: true })
    },
  }
}
