import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { format, resolveConfig } from 'prettier'

const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url))

/** Saves a chart in docs/, or puts Markdown between `<!-- bench:NAME -->` and `<!-- /bench:NAME -->`. */
export async function writeFigure(name, text) {
  if (name.endsWith('.svg')) return writeFileSync(fromRoot(`docs/${name}`), text)
  const pages = ['README.md', ...readdirSync(fromRoot('docs')).map((page) => `docs/${page}`)]
  const block = new RegExp(`(<!-- bench:${name} -->)[^]*?(<!-- /bench:${name} -->)`)
  for (const filepath of pages.filter((page) => page.endsWith('.md')).map(fromRoot)) {
    const page = readFileSync(filepath, 'utf8')
    if (!block.test(page)) continue
    const filled = page.replace(block, (_, open, close) => `${open}\n\n${text}\n\n${close}`)
    return writeFileSync(filepath, await format(filled, { ...(await resolveConfig(filepath)), filepath }))
  }
  console.warn(
    `No page has the markers <!-- bench:${name} --> and <!-- /bench:${name} -->, so that was not saved.`,
  )
}
