import type { WorkspaceFile } from './workspace.js'

/** The small project that each new chat begins with. */
export const STARTER_FILES: WorkspaceFile[] = Object.entries({
  'logs/build.log': 'build started\nbuild finished with 0 errors\n',
  'logs/debug.log': 'cart opened\ncart emptied\n',
  'notes/old-draft.md': '# Draft\n\nA first idea for the checkout page, since replaced.\n',
  'package.json': '{\n  "name": "teashop",\n  "version": "1.2.0",\n  "type": "module"\n}\n',
  'README.md': '# Teashop\n\nWorks out what a cart of tea costs.\n\nTODO: explain discounts.\n',
  'src/cart.js': `import { priceOf } from './prices.js'

export function total(items) {
  let sum = 0
  for (const item of items) {
    sum += priceOf(item.name)
  }
  return sum
}
`,
  'src/prices.js': `// TODO: load these from the shop's catalogue.
const PRICES = { assam: 450, sencha: 620, rooibos: 380 }

export const priceOf = (name) => PRICES[name]
`,
}).map(([path, content]) => ({ path, content }))
