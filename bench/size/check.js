// Writes the bundles that size-limit weighs, and fails if an optional part has got into the base bundle.
import { mkdirSync, writeFileSync } from 'node:fs'
import { BUDGETS, bundlePath } from './budgets.js'
import { bundle } from './bundle.js'
import { OPTIONAL_PARTS } from './optional-parts.js'

function fail(message) {
  console.error(message)
  process.exitCode = 1
}

for (const budget of BUDGETS) {
  const { code, modules } = await bundle(budget.source)
  const file = new URL(`../../${bundlePath(budget)}`, import.meta.url)
  mkdirSync(new URL('.', file), { recursive: true })
  writeFileSync(file, code)
  for (const { name, pattern } of OPTIONAL_PARTS) {
    const found = modules.find(({ path }) => pattern.test(path))
    if (found) fail(`${name} should cost nothing until used, but ${found.path} is in "${budget.name}".`)
  }
}

// A pattern that matches nothing would pass the check above for ever.
for (const { name, pattern, source } of OPTIONAL_PARTS) {
  const { modules } = await bundle(source, { withDeferred: true })
  if (!modules.some(({ path }) => pattern.test(path))) {
    fail(`${name}: no module matches ${pattern}. Update bench/size/optional-parts.js.`)
  }
}
