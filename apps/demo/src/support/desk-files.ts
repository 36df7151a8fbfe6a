import type { WorkspaceFile } from '../tools/workspace.js'

/** The support desk's records. Its tools add to them, so that each effect can be seen. */
export const DESK_FILES: WorkspaceFile[] = [
  {
    path: 'orders.csv',
    content: `order,customer,item,cents,state
1181,cafe@example.com,Sencha sampler,1850,delivered
1182,office@example.com,Cast-iron teapot,9900,arrived cracked
1183,hotel@example.com,Tea room fit-out,240000,cancelled
`,
  },
  { path: 'tickets/1182.md', content: '# Order 1182\n\nThe teapot arrived with a crack in its lid.\n' },
]
