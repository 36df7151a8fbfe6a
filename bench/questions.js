// Replays recorded runs for a person who takes the first grant on offer, and counts the questions.
// The commands are only judged: no handler runs anything.
import assert from 'node:assert/strict'
import { existsSync, readFileSync } from 'node:fs'
import { createGate, isEnded } from '@callgate/core'
import { shellMatcher } from '@callgate/core/shell'
import { createWorkspace } from '@callgate/core/workspace'
import { paragraphs, table, verdict } from './support/report.js'

const MOST_PER_100 = 8
const RUNS = process.env.RUNS ?? new URL('../../shared/runs/coding-agent.json', import.meta.url)
const KINDS = { bash: 'shell', read: 'read', write: 'write', edit: 'write' }

/** Resolves with the next call once it has ended, or a person is asked. */
const nextStop = (gate) =>
  new Promise((resolve) => {
    const stop = gate.store.subscribe(({ calls, changed }) => {
      const call = changed.map((key) => calls[key]).find((one) => one.status === 'pending' || isEnded(one))
      if (!call) return
      stop()
      resolve(call)
    })
  })

/** The questions of one run, which starts with no grants. */
async function replay(run, { root, kinds, withWorkspace }) {
  const tools = [...new Set(run.map(({ name }) => name))].map((name) => ({
    name,
    kind: kinds[name],
    handler: () => 'ok',
  }))
  const workspace = withWorkspace ? createWorkspace({ root }) : undefined
  const gate = createGate({ tools, matchers: [shellMatcher], workspace })
  const questions = []
  for (const input of run) {
    const stopped = nextStop(gate)
    const ended = gate.run(input)
    const call = await stopped
    if (call.status === 'pending') {
      const rule = call.suggestions[0]?.rules
      questions.push(call)
      const { accepted } = await gate.respond(call.key, {
        action: 'allow',
        ...(rule && { scope: 'session', rule }),
      })
      assert.ok(accepted)
    }
    assert.equal((await ended).status, 'succeeded')
  }
  gate.dispose()
  return questions
}

function reasonFor({ touches = [], suggestions: [first] }) {
  const offered = (effect) => first?.rules.some(({ workspace }) => workspace?.effect === effect)
  if (touches.some((touch) => touch.outside)) return 'A path is outside the project'
  if (touches.some((touch) => touch.protected)) return 'A path is protected'
  if (touches.some((touch) => !touch.target)) return 'A path or a command cannot be told'
  if (!first) return 'No grant is offered: inline code, discarding changes, or deleting at the top'
  if (offered('delete')) return 'The first deletion in a folder'
  return first.rules.some(({ match }) => match) ? 'The first use of a command' : 'The first read or edit'
}

export default async function questionsSection() {
  if (!existsSync(RUNS)) {
    console.log(`Skipped: there are no recorded runs at ${RUNS}. Set RUNS to a file of them.`)
    return {}
  }
  const { runs, root = '/srv/app', kinds = KINDS } = JSON.parse(readFileSync(RUNS, 'utf8'))
  const calls = runs.flat().length
  const asked = async (withWorkspace) => {
    const questions = []
    for (const run of runs) questions.push(...(await replay(run, { root, kinds, withWorkspace })))
    return questions
  }
  const [inside, bare] = [await asked(true), await asked(false)]
  const per100 = ({ length }) => (100 * length) / calls
  const row = (name, questions, target) => [
    name,
    questions.length,
    per100(questions).toFixed(1),
    questions.filter(({ suggestions }) => !suggestions.length).length,
    target,
  ]
  const reasons = new Map()
  for (const reason of inside.map(reasonFor)) reasons.set(reason, (reasons.get(reason) ?? 0) + 1)
  return paragraphs(
    table(
      [
        `${calls} calls in ${runs.length} runs`,
        'Questions',
        'For each 100 calls',
        'With no grant on offer',
        `At most ${MOST_PER_100}`,
      ],
      [row('With a workspace', inside, verdict(per100(inside) <= MOST_PER_100)), row('Without', bare, '')],
    ),
    table(
      ['Why it asks, with a workspace', 'Questions'],
      [...reasons].sort((a, b) => b[1] - a[1]),
    ),
  )
}
