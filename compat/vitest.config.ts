import { defineConfig } from 'vitest/config'
import workspace from '../vitest.config.js'

export default defineConfig({
  resolve: workspace.resolve,
  ssr: workspace.ssr,
  test: {
    include: ['compat/*/*.test.{ts,tsx}'],
    // No package may call home from a test.
    env: {
      MASTRA_TELEMETRY_DISABLED: '1',
      MASTRA_OFFLINE: '1',
      OPENAI_AGENTS_DISABLE_TRACING: '1',
      LANGSMITH_TRACING: 'false',
      LANGCHAIN_TRACING_V2: 'false',
    },
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
  },
})
