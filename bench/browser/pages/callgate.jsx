import { createGate } from '@callgate/core'
import { GateProvider, ToolCall, ToolCallList } from '@callgate/react'
import '@callgate/react/styles.css'
import { createRoot } from 'react-dom/client'
import { SHAPES, sourceLines, toDeltas } from '../../support/inputs.js'
import { afterPaint, CALLS_PER_MESSAGE, Composer, inputDelays, paced, smallArguments } from './chat.jsx'

let nextResult = 'ok'
const gate = createGate({
  tools: [
    { name: 'write', kind: 'write', handler: () => nextResult },
    { name: 'deploy', handler: () => 'deployed' },
  ],
  modes: { write: 'always-allow' },
})

const show = (content) =>
  createRoot(document.getElementById('root')).render(
    <GateProvider gate={gate}>
      <Composer />
      {content}
    </GateProvider>,
  )

async function addFinishedCalls(count) {
  for (let made = 0; made < count; made += CALLS_PER_MESSAGE) {
    const turn = Array.from({ length: Math.min(CALLS_PER_MESSAGE, count - made) }, (_, index) => [
      { type: 'start', ref: `${index}`, name: 'write' },
      { type: 'end', ref: `${index}`, text: JSON.stringify(smallArguments(index)) },
    ])
    await gate.ingest(turn.flat())
  }
}

const progress = { sent: 0, isStopped: false }
const { promise: released, resolve: release } = Promise.withResolvers()
let finished

/** Starts a call whose arguments wait for `bench.stream`. With `isEndless`, they never end. */
async function startCall(text, isEndless) {
  const deltas = toDeltas(text)
  const sent = Promise.withResolvers()
  async function* turn() {
    yield { type: 'start', ref: 'streamed', name: 'write' }
    await released
    for await (const delta of paced(deltas, progress)) yield { type: 'delta', ref: 'streamed', text: delta }
    if (isEndless) await new Promise(() => sent.resolve())
    if (!progress.isStopped) yield { type: 'end', ref: 'streamed' }
  }
  const ended = gate.ingest(turn()).then(([call]) => {
    if (progress.isStopped) return
    if (call.status !== 'succeeded' || call.argsText !== text) throw new Error('The call did not run as sent')
  })
  finished = isEndless ? sent.promise : ended
  await afterPaint()
}

const LAST_LINE = 'THE-LAST-LINE'

/** Calls with something large in them. Each ends in `LAST_LINE`. */
const LARGE = {
  text: () => ({ result: [...sourceLines(200_000), LAST_LINE].join('\n') }),
  json: () => ({ result: { ...JSON.parse(SHAPES.rows(1e7)), end: LAST_LINE } }),
  diff() {
    const lines = sourceLines(5000)
    const changed = lines.map((line, index) => (index % 5 === 1 ? line.replace('guest', 'visitor') : line))
    return {
      args: {
        path: 'src/handlers.js',
        old_string: lines.join('\n'),
        new_string: [...changed, LAST_LINE].join('\n'),
      },
    }
  },
}

globalThis.bench = {
  inputDelays,
  LAST_LINE,
  afterPaint,
  /** Every call has a card of its own: nothing is folded or left out. */
  async prepareStream({ calls, shape, size }) {
    await addFinishedCalls(calls)
    await startCall(SHAPES[shape](size))
    show(
      gate
        .getCalls()
        .map(({ key, status }) => (
          <ToolCall key={key} callKey={key} defaultOpen={status === 'streaming'} data-card />
        )),
    )
  },
  /** A question waits in the middle of the list. */
  async prepareList({ calls, size, fold }) {
    await addFinishedCalls(calls / 2)
    void gate.run({ name: 'deploy', args: { to: 'staging' } })
    await addFinishedCalls(calls / 2)
    await startCall(SHAPES.file(size), true)
    show(<ToolCallList fold={fold} />)
  },
  async prepareLarge(kind) {
    const { args = {}, result = 'ok' } = LARGE[kind]()
    nextResult = result
    const { key } = await gate.run({ name: 'write', args })
    show(<ToolCall callKey={key} />)
  },
  async stream(limitMs) {
    setTimeout(() => (progress.isStopped = true), limitMs)
    release()
    await finished
    await afterPaint()
    return progress.sent
  },
  statusOf: (name) => gate.getCalls().find((call) => call.name === name).status,
}
