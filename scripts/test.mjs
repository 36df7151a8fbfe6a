// `npm test`: makes sure of a browser and a build, then runs Vitest with any further arguments.
// With none, it leaves out the slowest browser tests. `npm run test:browser` runs those, as `--slow`.
import { ensureChromium } from './chromium.mjs'
import { pnpm } from './pnpm.mjs'

const projects = (...names) => names.map((name) => `--project=${name}`)
const QUICK = projects('node', 'dom', 'e2e')
const SLOW = projects('e2e-demo', 'stories-light', 'stories-dark')

const given = process.argv.slice(2)
const args = given.length === 0 ? QUICK : given.flatMap((arg) => (arg === '--slow' ? SLOW : arg))

ensureChromium()
process.exit(pnpm(['--filter', './packages/*', 'build']) || pnpm(['exec', 'vitest', 'run', ...args]))
