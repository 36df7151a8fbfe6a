import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'
import workspace from '../../vitest.config.js'

// The component tests again, with React 18 and the packages that load it taken from this folder.
export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  resolve: {
    ...workspace.resolve,
    dedupe: [
      'react',
      'react-dom',
      '@radix-ui/react-dialog',
      '@radix-ui/react-slot',
      '@testing-library/react',
      '@testing-library/user-event',
    ],
  },
  ssr: workspace.ssr,
  server: { fs: { strict: false } },
  test: {
    dir: fileURLToPath(new URL('../..', import.meta.url)),
    include: ['packages/react/src/**/*.test.tsx', 'compat/react-18/*.test.tsx'],
    environment: 'jsdom',
    setupFiles: ['../../test-support/dom-setup.ts'],
    testTimeout: 60_000,
  },
})
