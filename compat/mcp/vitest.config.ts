import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'
import workspace from '../../vitest.config.js'

// The MCP adapter's tests again, with the oldest SDK that its peer range admits.
export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  resolve: { ...workspace.resolve, dedupe: ['@modelcontextprotocol/sdk'] },
  ssr: workspace.ssr,
  test: {
    dir: fileURLToPath(new URL('../..', import.meta.url)),
    include: ['packages/adapters/src/mcp/*.test.ts', 'compat/mcp/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
})
