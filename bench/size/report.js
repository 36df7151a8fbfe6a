// What each budget's import loads at once, and what the largest is made of.
import { figure, paragraphs, table, verdict } from '../support/report.js'
import { BUDGETS } from './budgets.js'
import { bundle, BUNDLERS } from './bundle.js'

const PARTS = [
  ['Policy, rules, path and host matchers', /^core\/policy\//],
  ['Standing choices and their storage', /^core\/grants\//],
  ['Argument parser', /^core\/json\//],
  ['The rest of the gate', /^core\//],
  ['Argument and result views', /^react\/(arguments|long-text|tool-result)\//],
  ['Provider, cards, questions and their words', /^react\//],
  ['Dependencies', /./],
]

const kilobytes = (bytes) => figure(bytes / 1000)

export default async function section() {
  const rows = []
  for (const { name, limit, source } of BUDGETS) {
    const bundles = await Promise.all(BUNDLERS.map((bundler) => bundle(bundler, source)))
    const sizes = bundles.map(({ gzipped }) => gzipped)
    const budget = `${kilobytes(limit)}, ${verdict(Math.max(...sizes) <= limit)}`
    rows.push([name, ...sizes.map(kilobytes), budget, kilobytes(bundles[0].allGzipped)])
  }
  const bytesByPart = new Map(PARTS.map(([name]) => [name, 0]))
  for (const { path, bytes } of (await bundle('esbuild', BUDGETS.at(-1).source)).modules) {
    const [name] = PARTS.find(([, pattern]) => pattern.test(path))
    bytesByPart.set(name, bytesByPart.get(name) + bytes)
  }
  return paragraphs(
    table(
      [
        'Loaded at once, gzipped',
        ...BUNDLERS.map((bundler) => `${bundler}, KB`),
        'Budget, KB',
        'With every deferred part, Vite, KB',
      ],
      rows,
    ),
    table(
      ['Part of the last import', 'Minified, before gzip, KB'],
      [...bytesByPart].map(([name, bytes]) => [name, kilobytes(bytes)]),
    ),
  )
}
