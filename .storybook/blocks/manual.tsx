import { Markdown } from '@storybook/addon-docs/blocks'
import type { ReactElement } from 'react'
import { sanitize } from 'storybook/internal/csf'
import { sectionOf, titleOf } from '../manual.js'

const fromRoot = (files: Record<string, string>): Record<string, string> =>
  Object.fromEntries(Object.entries(files).map(([path, value]) => [path.replace('../../', ''), value]))

export const PAGES = fromRoot(
  import.meta.glob<string>(['../../README.md', '../../docs/**/*.md'], {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
)
const IMAGES = fromRoot(
  import.meta.glob<string>('../../docs/**/*.{png,svg}', { query: '?url', import: 'default', eager: true }),
)

/** Points a page's links at Storybook's pages. A link to a source file becomes its path in the repository. */
function relink(text: string, page: string): string {
  const link = /```[^]*?```|(!?)\[([^\]]*)\]\((?!https?:)([^)]*)\)/g
  return text.replace(link, (whole, image: string, label: string, href?: string) => {
    if (href === undefined) return whole
    const { pathname, hash } = new URL(href, `file:///${page}`)
    const path = pathname.slice(1)
    if (image) return `![${label}](${IMAGES[path]})`
    if (!PAGES[path]) return `${label} (\`${path}\`)`
    const title =
      path === 'README.md' && /^#(install|quick-start)$/.test(hash) ? 'Install' : titleOf(path, PAGES[path])
    return `[${label}](?path=/docs/${sanitize(title)}--docs${hash})`
  })
}

/** Shows a page of the manual, or one section: `docs/theming.md#variables`. */
export function Manual({ from, firstParagraph }: { from: string; firstParagraph?: boolean }): ReactElement {
  const [page, anchor] = from.split('#') as [string, string?]
  const text = sectionOf(PAGES[page]!, anchor)
  if (text === undefined) throw new Error(`There is no section ${from}.`)
  const shown = firstParagraph ? text.split('\n\n')[0]! : text
  return <Markdown>{relink(shown.replace(/^<!--.*-->$/gm, ''), page)}</Markdown>
}
