// Fails if an import loads more at once than its budget, or loads a part that should cost nothing until used.
// `--source` skips the need for a build. `--modules` lists what each import loads.
import { BUDGETS } from './budgets.js'
import { bundle, BUNDLERS } from './bundle.js'
import { OPTIONAL_PARTS } from './optional-parts.js'

const options = { fromSource: process.argv.includes('--source') }

function fail(message) {
  console.error(`✗ ${message}`)
  process.exitCode = 1
}

for (const { name, limit, source } of BUDGETS) {
  for (const bundler of BUNDLERS) {
    const { gzipped, modules } = await bundle(bundler, source, options)
    const report = gzipped > limit ? fail : console.log
    report(`${name}, ${bundler}: ${gzipped} of ${limit} bytes`)
    if (process.argv.includes('--modules') && bundler === 'esbuild') {
      for (const { path, bytes } of modules.toSorted((a, b) => b.bytes - a.bytes))
        console.log(`  ${bytes}\t${path}`)
    }
    for (const part of OPTIONAL_PARTS) {
      const found = modules.find(({ path }) => part.pattern.test(path))
      if (found)
        fail(`${part.name} should cost nothing until used, but ${name} loads ${found.path} under ${bundler}.`)
    }
  }
}

// A pattern that matches nothing would pass the check above for ever.
for (const { name, pattern, source } of OPTIONAL_PARTS) {
  const { allModules } = await bundle('esbuild', source, options)
  if (!allModules.some(({ path }) => pattern.test(path))) {
    fail(`${name}: no module matches ${pattern}. Update bench/size/optional-parts.js.`)
  }
}
