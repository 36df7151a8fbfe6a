// Ten times the rules, or ten times the line, should make a decision take at most twelve times as long.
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

/** A piece that is repeated, between a start and an end. */
const LONG_LINES = {
  Commands: ['', 'ls; ', 'ls'],
  Paths: ['cat', ' src/a.ts', ''],
  'Braces and globs': ['cat {a,b}{a,b}{a,b}', 'a*', ''],
  Folders: ['', 'cd a && ', 'ls'],
  Launchers: ['eval eval eval timeout 5 acme', ' a', ''],
}
const LENGTHS = [3000, 30_000]

function longLine([start, piece, end], length) {
  const workspace = createWorkspace({ root: '/srv/app' })
  const gate = createGate({ tools: [{ name: 't', kind: 'shell' }], matchers: [shellMatcher], workspace })
  const line = start + piece.repeat(length / piece.length) + end
  let round = 0
  return {
    // The latest line's parse is kept, so each round has a line of its own.
    run: () => gate.explain({ name: 't', args: { command: `${line} # ${round++}` } }),
    check: ({ action }) => assert.equal(action, 'ask'),
  }
}

async function growthTable(workloads, sizes, unit, entryOf) {
  const rows = []
  for (const [name, workload] of Object.entries(workloads)) {
    const entries = Object.fromEntries(sizes.map((size) => [size, entryOf(workload, size)]))
    const times = await race(entries, { rounds: 21, warmUps: 5 })
    const worst = Math.max(
      ...sizes.slice(1).map((size, index) => times[size].median / times[sizes[index]].median),
    )
    rows.push([
      name,
      ...sizes.map((size) => spread(times[size])),
      `${figure(worst)}×, ${verdict(worst <= MOST)}`,
    ])
  }
  const head = sizes.map((size) => `${figure(size)} ${unit}`)
  return table(['One decision, in ms', ...head, `Worst step (at most ${MOST}×)`], rows)
}

export default async function rulesSection() {
  return paragraphs(
    await growthTable(WORKLOADS, SIZES, 'rules', entry),
    await growthTable(LONG_LINES, LENGTHS, 'characters', longLine),
    machine(),
  )
}
