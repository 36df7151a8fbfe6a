// `npm run bench -- [section...] [--write] [--no-build] [--cpu]`
// A section is a module whose default export gives Markdown, or several blocks and charts by name.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { parseArgs } from 'node:util'
import { pnpm } from '../scripts/pnpm.mjs'
import { writeFigure } from './support/docs.js'

const SECTIONS = {
  arguments: './arguments/index.js',
  scaling: './scaling.js',
  questions: './questions.js',
  rules: './rules.js',
  leaks: './leaks.js',
  stream: './browser/stream.js',
  chat: './browser/connect-chat.js',
  list: './browser/list.js',
  large: './browser/large.js',
  server: './server/index.js',
  size: './size/report.js',
}

const flag = { type: 'boolean' }
const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { write: flag, 'no-build': flag, cpu: flag },
})

const unknown = positionals.find((name) => !Object.hasOwn(SECTIONS, name))
if (unknown) {
  console.error(`There is no section "${unknown}". Choose from: ${Object.keys(SECTIONS).join(', ')}.`)
  process.exit(1)
}
if (!flags['no-build'] && pnpm(['--filter', './packages/*', 'build'])) process.exit(1)

/** A process of its own keeps one section's heap and compiled code out of the next one's figures. */
async function runSection(name) {
  const child = fork(
    new URL('./support/section.js', import.meta.url),
    [new URL(SECTIONS[name], import.meta.url).href],
    {
      execArgv: ['--expose-gc'],
      env: { ...process.env, BENCH_CLOCK: flags.cpu ? 'cpu' : 'wall' },
    },
  )
  let output
  child.on('message', (message) => (output = message))
  await once(child, 'close')
  return typeof output === 'string' ? { [name]: output } : output
}

for (const name of positionals.length ? positionals : Object.keys(SECTIONS)) {
  console.log(`\n## ${name}\n`)
  const figures = await runSection(name)
  if (!figures) {
    console.error(`The section "${name}" failed.`)
    process.exitCode = 1
    continue
  }
  for (const [figure, text] of Object.entries(figures)) {
    if (!figure.endsWith('.svg')) console.log(`${text}\n`)
    if (flags.write) await writeFigure(figure, text)
  }
}
