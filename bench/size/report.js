// Each budget's size, and what it is made of.
import { figure, paragraphs, table, verdict } from '../support/report.js'
import { BUDGETS } from './budgets.js'
import { bundle } from './bundle.js'

const PARTS = [
  ['Gate: deciding, running, remote calls, restore', /core\/dist\/gate\//],
  ['Policy, rules, path and host matchers', /core\/dist\/policy\//],
  ['Standing choices and their storage', /core\/dist\/grants\//],
  ['Argument parser', /core\/dist\/json\//],
  ['Call reducer, tool registry, zustand', /core\/dist\/|^zustand\//],
  ['Argument and result views', /react\/dist\/(arguments|long-text|tool-result)\//],
  ['Provider, cards, questions and their words', /react\/dist\//],
  ['Radix Dialog and its dependencies', /./],
]

const kilobytes = (bytes) => figure(bytes / 1000)

export default async function section() {
  const bundles = await Promise.all(BUDGETS.map(({ source }) => bundle(source)))
  const bytesByPart = new Map(PARTS.map(([name]) => [name, 0]))
  for (const { path, bytes } of bundles.at(-1).modules) {
    const [name] = PARTS.find(([, pattern]) => pattern.test(path))
    bytesByPart.set(name, bytesByPart.get(name) + bytes)
  }
  return paragraphs(
    table(
      ['Import', 'Gzipped, KB', 'Target, KB', 'CI fails past, KB'],
      BUDGETS.map(({ name, target, heldAt = target }, index) => [
        name,
        kilobytes(bundles[index].gzipped),
        `${kilobytes(target)}, ${verdict(bundles[index].gzipped <= target)}`,
        kilobytes(heldAt),
      ]),
    ),
    table(
      ['Part of the last bundle', 'Minified, before gzip, KB'],
      [...bytesByPart].map(([name, bytes]) => [name, kilobytes(bytes)]),
    ),
  )
}
