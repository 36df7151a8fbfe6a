import { defineTool } from '@callgate/core'
import { z } from 'zod'
import { labelBy } from './short-label.js'

const PAGES = new Map([
  [
    'https://docs.example.com/style-guide',
    '# Style guide\n\n- Keep prices in whole cents.\n- Name a function for what it returns.\n- Give every fix a test.',
  ],
  [
    'https://docs.example.com/releasing',
    '# Releasing\n\nUpdate the changelog, then publish the next version.',
  ],
])

export const webTool = defineTool({
  name: 'open_url',
  description: 'Opens one of the demo’s built-in web pages. It makes no network request.',
  providerName: 'Web',
  kind: 'url',
  parallel: true,
  getArgumentsShortLabel: labelBy('url'),
  input: z.object({ url: z.url().describe(`One of ${[...PAGES.keys()].join(', ')}`) }),
  execute({ url }) {
    const { origin, pathname } = new URL(url)
    const page = PAGES.get(origin + pathname)
    if (!page)
      throw new Error(`Error: the demo stays offline. Its only pages are ${[...PAGES.keys()].join(' and ')}.`)
    return page
  },
})
