import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { LIVE_PAGES, titleOf } from './manual.ts'

const root = new URL('..', import.meta.url)
const folder = new URL('guides/', import.meta.url)

/** Storybook takes pages only from MDX files, so each page of docs/ gets one that shows it. Returns their glob. */
export function writeGuidePages(): string {
  mkdirSync(folder, { recursive: true })
  const written = readdirSync(new URL('docs', root), { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => name.endsWith('.md') && !LIVE_PAGES[`docs/${name}`])
    .map((name) => {
      const title = titleOf(`docs/${name}`, readFileSync(new URL(`docs/${name}`, root), 'utf8'))
      const page = `import { Meta } from '@storybook/addon-docs/blocks'
import { Manual } from '../blocks/manual.tsx'

<Meta title=${JSON.stringify(title)} />

# ${title.split('/').at(-1)}

<Manual from="docs/${name}" />
`
      const stem = name.slice(0, -3).replaceAll('/', '-')
      writeFileSync(new URL(`${stem}.mdx`, folder), page)
      return `${stem}.mdx`
    })
  for (const name of readdirSync(folder))
    if (!written.includes(name)) rmSync(new URL(name, folder), { force: true })
  return './guides/*.mdx'
}
