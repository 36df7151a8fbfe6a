// Ten times the rules should make a decision take at most twelve times as long.
import assert from 'node:assert/strict'
import { createGate } from '@callgate/core'
import { shellMatcher } from '@callgate/core/shell'
import { createWorkspace } from '@callgate/core/workspace'
import { race } from './support/measure.js'
import { figure, machine, paragraphs, spread, table, verdict } from './support/report.js'

const MOST = 12
const SIZES = [100, 1000, 10_000]
const LINE = { command: 'cd app && npm run other | tail -5' }
const FILE = { path: 'src/other/a.ts' }

const command = (index) => ({ command: { command: `npm run task${index}` } })
/** No rule holds, so every one is read. */
const WORKLOADS = {
  'Command prefixes': { args: LINE, rule: (index) => ({ action: 'allow', match: command(index) }) },
  'Command denies': { args: LINE, rule: (index) => ({ action: 'deny', match: command(index) }) },
  'Closed commands, in a workspace': {
    args: LINE,
    workspace: createWorkspace({ root: '/srv/app' }),
    rule: (index) => ({ action: 'allow', match: command(index), closed: true }),
  },
  Folders: {
    args: FILE,
    rule: (index) => ({ action: 'allow', match: { path: { path: `src/part${index}` } } }),
  },
  'Glob denies': {
    args: FILE,
    rule: (index) => ({ action: 'deny', match: { path: { glob: `**/part${index}/*.ts` } } }),
  },
}

function entry({ args, rule, workspace }, size) {
  const rules = Array.from({ length: size }, (_, index) => ({ tool: 't', ...rule(index) }))
  const gate = createGate({
    tools: [{ name: 't', kind: 'shell' }],
    matchers: [shellMatcher],
    rules,
    workspace,
  })
  return {
    run: () => gate.explain({ name: 't', args }),
    check: (found) => assert.deepEqual(found, { action: 'ask' }),
  }
}

export default async function rulesSection() {
  const rows = []
  for (const [name, workload] of Object.entries(WORKLOADS)) {
    const entries = Object.fromEntries(SIZES.map((size) => [size, entry(workload, size)]))
    const times = await race(entries, { rounds: 21, warmUps: 5 })
    const worst = Math.max(
      ...SIZES.slice(1).map((size, index) => times[size].median / times[SIZES[index]].median),
    )
    rows.push([
      name,
      ...SIZES.map((size) => spread(times[size])),
      `${figure(worst)}×, ${verdict(worst <= MOST)}`,
    ])
  }
  const head = [
    'One decision, in ms',
    ...SIZES.map((size) => `${figure(size)} rules`),
    `Worst step (at most ${MOST}×)`,
  ]
  return paragraphs(table(head, rows), machine())
}
