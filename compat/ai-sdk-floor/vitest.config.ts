import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'
import workspace from '../../vitest.config.js'

// The AI SDK tests again, with the oldest `ai` that the peer range allows. `Chat` stays the workspace's.
export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  resolve: { ...workspace.resolve, dedupe: ['ai', 'zod'] },
  ssr: workspace.ssr,
  server: { fs: { strict: false } },
  test: {
    dir: fileURLToPath(new URL('../..', import.meta.url)),
    include: ['packages/adapters/src/ai-sdk/**/*.test.ts', 'compat/ai-sdk-floor/*.test.ts'],
    testTimeout: 60_000,
  },
})
