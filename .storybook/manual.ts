/** Pages of the manual that Storybook shows with live examples, by title. Each other one gets a plain page. */
export const LIVE_PAGES: Record<string, string> = {
  'README.md': 'Introduction',
  'docs/theming.md': 'Theming',
  'docs/translation.md': 'Translation',
}

/** Where a page of the manual sits in the sidebar. */
export function titleOf(path: string, text: string): string {
  const heading = /^# (.*)/.exec(text)![1]!.replaceAll('/', ' or ').replaceAll('`', '')
  if (path === 'docs/getting-started.md') return heading
  return LIVE_PAGES[path] ?? `${path.includes('/integrations/') ? 'Integrations' : 'Guides'}/${heading}`
}

const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\w\- ]/g, '')
    .replaceAll(' ', '-')

/** The text under a heading, without it. The page's own heading gives its opening, and no anchor all of the page. */
export function sectionOf(page: string, anchor?: string): string | undefined {
  // A line in a code block may begin with #.
  const headings = [...page.matchAll(/^```[^]*?^```|^(#+) (.*)/gm)].filter(([, marks]) => marks)
  const found = anchor ? headings.find(([, , heading]) => anchorOf(heading!) === anchor) : headings[0]
  if (!found) return undefined
  const level = Math.max(found[1]!.length, anchor ? 2 : 1)
  const next = headings.find(({ index, 1: marks }) => index > found.index && marks!.length <= level)
  return page.slice(found.index + found[0].length, next?.index).trim()
}

/** The rows of the theming page's table of parts that have these names, under its header. */
export function partsTable(theming: string, names: string[]): string {
  const [header, rule, ...rows] = sectionOf(theming, 'parts')!.match(/^\|.*/gm)!
  const rowOf = (name: string): string => {
    const row = rows.find((one) => one.split('|')[1]!.trim() === name)
    if (!row) throw new Error(`The table of parts in docs/theming.md has no row "${name}".`)
    return row
  }
  return [header, rule, ...names.map(rowOf)].join('\n')
}
