import { defineConfig } from 'vitest/config'
import workspace from '../vitest.config.js'

export default defineConfig({
  resolve: workspace.resolve,
  ssr: workspace.ssr,
  test: {
    include: ['compat/*/*.test.{ts,tsx}'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
  },
})
