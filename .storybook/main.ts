import type { StorybookConfig } from '@storybook/react-vite'
import { defaultClientConditions, mergeConfig } from 'vite'
import { exampleSources } from './cut-examples.ts'

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../packages/react/src/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true, enableCrashReports: false },
  viteFinal: (vite) =>
    mergeConfig(vite, {
      plugins: [exampleSources()],
      resolve: { conditions: ['@callgate/source', ...defaultClientConditions] },
      // A dependency that Vite finds late reloads the page, and fails the story that was running.
      optimizeDeps: {
        include: [
          'react/jsx-dev-runtime',
          'axe-core',
          'tailwindcss',
          'react-dom',
          'react-dom/client',
          '@callgate/react > @radix-ui/react-dialog',
          '@callgate/react > diff',
          '@callgate/core > zustand/vanilla',
        ],
      },
      build: {
        chunkSizeWarningLimit: 2000,
        // 'use client' is for a host's server, and means nothing here.
        rolldownOptions: { checks: { pluginTimings: false, moduleLevelDirective: false } },
      },
    }),
}

export default config
