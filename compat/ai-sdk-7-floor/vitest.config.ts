import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'
import workspace from '../../vitest.config.js'

// The AI SDK tests again with the oldest `ai` 7 that the peer range allows.
export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  resolve: { ...workspace.resolve, dedupe: ['ai', '@ai-sdk/react', 'zod'] },
  ssr: workspace.ssr,
  server: { fs: { strict: false } },
  test: {
    dir: fileURLToPath(new URL('../..', import.meta.url)),
    include: [
      'packages/adapters/src/ai-sdk/**/*.test.ts',
      'compat/ai-sdk-7/tool-approval.test.ts',
      'compat/ai-sdk-7-floor/*.test.ts',
    ],
    testTimeout: 60_000,
  },
})
