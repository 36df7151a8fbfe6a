import { BUDGETS, bundlePath } from './bench/size/budgets.js'

export default BUDGETS.map((budget) => ({
  name: budget.name,
  path: bundlePath(budget),
  limit: `${budget.heldAt ?? budget.target} B`,
  gzip: true,
}))
