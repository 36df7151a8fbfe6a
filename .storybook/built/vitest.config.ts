import { defineConfig } from 'vitest/config'

// These need the static build, so `npm test` does not find them.
export default defineConfig({
  test: {
    include: ['.storybook/built/*.spec.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
})
