// `npm test`: makes sure of a browser and a build, then runs Vitest with any further arguments.
import { ensureChromium } from './chromium.mjs'
import { pnpm } from './pnpm.mjs'

ensureChromium()
process.exit(
  pnpm(['--filter', './packages/*', 'build']) || pnpm(['exec', 'vitest', 'run', ...process.argv.slice(2)]),
)
