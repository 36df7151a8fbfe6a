// Prints the names that a host's CSS may use, from a release's theming page:
// `node release/record-styling.mjs ../checkout > packages/react/released/styling.json`
import { readFileSync } from 'node:fs'

const page = readFileSync(`${process.argv[2]}/docs/theming.md`, 'utf8')
const rowsUnder = (heading) =>
  page
    .split(`\n## ${heading}\n`)[1]
    .split('\n## ')[0]
    .split('\n')
    .filter((line) => line.startsWith('|'))
    .map((line) => line.split('|').slice(1))
const namesIn = (cell) => [...cell.matchAll(/`([\w-]+)`/g)].map(([, name]) => name)

const attributes = {}
for (const [name, , values] of rowsUnder('Data attributes').slice(2)) {
  ;(attributes[namesIn(name)] ??= []).push(...(values.startsWith(' `') ? namesIn(values) : []))
}
const variables = rowsUnder('Variables').flatMap(([name]) => namesIn(name))
const parts = rowsUnder('Parts').flatMap(([, names]) => namesIn(names))
const words = (names) => names.join(' ')
console.log(
  JSON.stringify(
    {
      variables: words(variables),
      parts: words(parts),
      attributes: Object.fromEntries(
        Object.entries(attributes).map(([name, values]) => [name, words(values)]),
      ),
    },
    null,
    2,
  ),
)
