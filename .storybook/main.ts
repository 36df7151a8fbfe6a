import type { StorybookConfig } from '@storybook/react-vite'
import { defaultClientConditions, mergeConfig } from 'vite'
import { exampleSources } from './cut-examples.ts'
import { exportDocs } from './read-exports.ts'
import { writeGuidePages } from './write-guide-pages.ts'

// Storybook has no setting for the name in the window's title.
const KEEP_TITLE = `new MutationObserver(() => {
  if (/Storybook$/.test(document.title)) document.title = document.title.replace(/Storybook$/, 'Callgate')
}).observe(document.head, { subtree: true, childList: true })`

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['./pages/*.mdx', writeGuidePages(), '../packages/react/src/**/*.stories.tsx'],
  typescript: { reactDocgen: false },
  features: { sidebarOnboardingChecklist: false },
  managerHead: (head) => `${head}<script>${KEEP_TITLE}</script>`,
  // Long lines of an example wrap, where they would be cut off at the edge of the page.
  previewHead: (head) => `${head}<style>.sbdocs .prismjs > div { white-space: pre-wrap !important }</style>`,
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true, enableCrashReports: false },
  viteFinal: (vite) =>
    mergeConfig(vite, {
      plugins: [exampleSources(), exportDocs()],
      resolve: { conditions: ['@callgate/source', ...defaultClientConditions] },
      // A dependency that Vite finds late reloads the page, and fails the story that was running.
      optimizeDeps: {
        include: [
          'react/jsx-dev-runtime',
          'axe-core',
          'tailwindcss',
          '@callgate/react > zod',
          '@callgate/core > unbash',
          'react-dom',
          'react-dom/client',
          '@callgate/react > @radix-ui/react-dialog',
          '@callgate/react > diff',
          '@callgate/core > zustand/vanilla',
        ],
      },
      build: {
        chunkSizeWarningLimit: 4000,
        // 'use client' is for a host's server, and means nothing here.
        rolldownOptions: {
          checks: { pluginTimings: false, moduleLevelDirective: false, ineffectiveDynamicImport: false },
        },
      },
    }),
}

export default config
