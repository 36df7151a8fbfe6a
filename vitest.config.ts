import { availableParallelism } from 'node:os'
import { defaultClientConditions, defaultServerConditions } from 'vite'
import { defineConfig } from 'vitest/config'
import { storyProjects } from './.storybook/test-projects.js'

// Tests read the packages' source; the packaging tests read what is built.
const SOURCE = '@callgate/source'
const exclude = ['**/node_modules/**', '**/dist/**', 'compat/**', 'packaging/**', 'apps/next-example/**']
const browserTests = '**/*.e2e.test.ts'
const patient = { poll: { timeout: 20_000 } }

export default defineConfig({
  resolve: { conditions: [SOURCE, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [SOURCE, ...defaultServerConditions.filter((name) => name !== 'module')] } },
  test: {
    // The default leaves a core idle, which on two cores doubles the run.
    maxWorkers: Math.min(availableParallelism(), 8),
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: 'node', include: ['**/*.test.ts'], exclude: [...exclude, browserTests] },
      },
      {
        extends: true,
        test: {
          name: 'dom',
          environment: 'jsdom',
          include: ['**/*.test.tsx'],
          exclude,
          setupFiles: ['test-support/dom-setup.ts'],
        },
      },
      {
        extends: true,
        test: {
          name: 'e2e',
          include: [browserTests],
          exclude: [...exclude, 'apps/demo/**'],
          expect: patient,
        },
      },
      {
        extends: true,
        test: { name: 'e2e-demo', include: [`apps/demo/${browserTests}`], exclude, expect: patient },
      },
      ...(await storyProjects()),
    ],
  },
})
