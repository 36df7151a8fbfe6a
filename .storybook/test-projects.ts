import { readdirSync } from 'node:fs'
import { join, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { TestProjectInlineConfiguration } from 'vitest/config'
import { parseCLI } from 'vitest/node'
// @ts-expect-error -- a script, with no types
import { launchOptions } from '../scripts/chromium.mjs'

const configDir = fileURLToPath(new URL('.', import.meta.url))

/** Storybook takes seconds to load, which a run that names only other tests need not wait for. */
function wantsStories(): boolean {
  const { filter, options } = parseCLI(['vitest', ...process.argv.slice(2)], { allowUnknownOptions: true })
  if (options.project && !String(options.project).match(/stor|[*!]/)) return false
  const source = join(configDir, '../packages/react/src')
  const stories = readdirSync(source, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.stories.tsx'))
    .map((file) => join(source, file).toLowerCase())
  const names = filter.map((name) => name.replace(/^\.\//, '').replaceAll('/', sep).toLowerCase())
  return names.length === 0 || names.some((name) => stories.some((story) => story.includes(name)))
}

/** Vitest projects that run every story in Chromium, then axe: one in light and one in dark. */
export async function storyProjects(): Promise<TestProjectInlineConfiguration[]> {
  if (!wantsStories()) return []
  const { storybookTest } = await import('@storybook/addon-vitest/vitest-plugin')
  const { playwright } = await import('@vitest/browser-playwright')
  // Storybook's own test panel takes one project.
  const themes = process.env.VITEST_STORYBOOK === 'true' ? ['light'] : ['light', 'dark']
  return themes.map((theme) => ({
    extends: true,
    plugins: [
      storybookTest({ configDir, initialGlobals: { theme } }),
      // The two projects run at once, and would write over each other's bundled dependencies.
      {
        name: 'own-cache',
        enforce: 'post',
        config: () => ({ cacheDir: `node_modules/.cache/stories-${theme}` }),
      },
    ],
    test: {
      name: `stories-${theme}`,
      browser: {
        enabled: true,
        headless: true,
        provider: playwright({ launchOptions: launchOptions() }),
        instances: [{ browser: 'chromium' }],
      },
    },
  }))
}
