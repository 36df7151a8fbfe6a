// Streaming one call's arguments: the whole gate against bare parsers.
import assert from 'node:assert/strict'
import { DELTAS_PER_FRAME, SHAPES, toDeltas, toEvents } from '../support/inputs.js'
import { race } from '../support/measure.js'
import { figure, machine, paragraphs, spread, table, verdict } from '../support/report.js'
import { barChart } from './chart.js'
import * as contestants from './contestants.js'
import { OWNERS, profile } from './profile.js'
import { safeguarded } from './safeguards.js'

const CALLGATE = 'Callgate, whole gate'
const AI_SDK = 'AI SDK `parsePartialJson`, per delta'

// Those that are `quadratic` on some input take seconds at 100 KB, and are left out at 1 MB.
const FIELD = [
  { name: CALLGATE, parse: contestants.callgate },
  { name: 'jsonriver, per frame', parse: contestants.jsonriverPerFrame, fed: 'frame' },
  { name: '@streamparser/json, per frame', parse: contestants.streamparserPerFrame, fed: 'frame' },
  {
    name: 'jsonriver, per frame, with safeguards',
    parse: safeguarded(contestants.jsonriverPerFrame),
    fed: 'safe',
  },
  {
    name: '@streamparser/json, per frame, with safeguards',
    parse: safeguarded(contestants.streamparserPerFrame),
    fed: 'safe',
  },
  { name: 'jsonriver, per delta', parse: contestants.jsonriverPerDelta, fed: 'delta' },
  { name: '@streamparser/json, per delta', parse: contestants.streamparserPerDelta, fed: 'delta' },
  {
    name: 'assistant-stream, per delta',
    parse: contestants.assistantStream,
    fed: 'delta',
    quadratic: ['rows'],
  },
  { name: AI_SDK, parse: contestants.aiSdk, quadratic: ['file', 'rows'] },
  { name: 'Floor: the iterator and one `JSON.parse`', parse: contestants.floor, isBlind: true },
]

const INPUTS = [
  { title: '100 KB file', shape: 'file', size: 1e5, rounds: 41 },
  { title: '100 KB rows', shape: 'rows', size: 1e5, rounds: 41 },
  { title: '1 MB file', shape: 'file', size: 1e6, rounds: 11 },
  { title: '1 MB rows', shape: 'rows', size: 1e6, rounds: 11 },
]

function prepare(shape, size) {
  const text = SHAPES[shape](size)
  const deltas = toDeltas(text)
  return { text, deltas, events: toEvents(deltas) }
}

function enter({ name, parse, isBlind }, input) {
  return {
    async run() {
      let seen = 0
      let growths = 0
      const value = await parse(input, (args) => {
        const length = (args?.content ?? args?.rows)?.length ?? 0
        if (length > seen) growths++
        seen = length
      })
      return { value, growths }
    },
    check({ value, growths }) {
      assert.ok(JSON.stringify(value) === input.text, `${name} gave a different value`)
      const frames = input.deltas.length / DELTAS_PER_FRAME
      assert.ok(isBlind || growths > frames * 0.9, `${name} grew in only ${growths} of ${frames} frames`)
    },
  }
}

async function measure({ shape, size, rounds }) {
  const input = prepare(shape, size)
  const isSlow = ({ quadratic }) => quadratic?.includes(shape)
  const entries = (field, more) =>
    Object.fromEntries(field.map((one) => [one.name, { ...enter(one, input), ...more?.(one) }]))
  const fast = await race(entries(FIELD.filter((one) => !isSlow(one))), {
    rounds,
    warmUps: size > 1e5 ? 1 : 10,
  })
  if (size > 1e5) return fast
  const slow = entries(FIELD.filter(isSlow), (one) => ({ warmUp: enter(one, prepare(shape, 1e4)).run }))
  return { ...fast, ...(await race(slow, { rounds: 3, warmUps: 2 })) }
}

const fastest = (times, fed) =>
  Math.min(...FIELD.filter((one) => one.fed === fed).map(({ name }) => times[name]?.median ?? Infinity))

const TARGETS = [
  [
    'At most 0.5 of the fastest parser fed per delta',
    (times) => times[CALLGATE].median / fastest(times, 'delta'),
    (ratio) => ratio <= 0.5,
  ],
  [
    'At most 1.0 of the fastest parser fed per frame',
    (times) => times[CALLGATE].median / fastest(times, 'frame'),
    (ratio) => ratio <= 1,
  ],
  [
    'At least 500 times faster than the AI SDK',
    (times) => times[AI_SDK]?.median / times[CALLGATE].median,
    (ratio) => ratio >= 500,
  ],
  [
    'For comparison: the best library, per frame with safeguards and no gate, against the 0.5',
    (times) => fastest(times, 'safe') / fastest(times, 'delta'),
    (ratio) => ratio <= 0.5,
  ],
]

function range(values) {
  const known = values.filter(Number.isFinite)
  return `${figure(Math.min(...known))} to ${figure(Math.max(...known))}`
}

export default async function section() {
  const results = []
  for (const input of INPUTS) results.push(await measure(input))
  const shares = []
  for (const { shape, size } of INPUTS) shares.push(await profile(enter(FIELD[0], prepare(shape, size)).run))
  const titles = INPUTS.map(({ title }) => title)
  const charted = FIELD.filter(({ fed, quadratic }) => !quadratic && fed !== 'safe')
  const [versusLinear, , versusAiSdk] = TARGETS.map(([, ratio]) => results.map(ratio))

  return {
    arguments: paragraphs(
      table(
        ['Milliseconds', ...titles],
        FIELD.map(({ name }) => [
          name,
          ...results.map((times) => (times[name] ? spread(times[name]) : 'not run')),
        ]),
      ),
      table(
        ['Target', ...titles],
        TARGETS.map(([target, ratio, isMet]) => [
          target,
          ...results
            .map(ratio)
            .map((value) => (Number.isNaN(value) ? '' : `${figure(value)}, ${verdict(isMet(value))}`)),
        ]),
      ),
      machine(),
    ),
    profile: table(
      ['Share of Callgate’s time', ...titles],
      OWNERS.map(([name], owner) => [name, ...shares.map((share) => `${Math.round(share[owner] * 100)}%`)]),
    ),
    headline:
      `From delta to store subscriber, the gate streams 100 KB of arguments ${range(versusAiSdk)} times faster than ` +
      `the AI SDK's parse of each delta. At 100 KB and 1 MB it takes ${range(versusLinear)} of the time of the ` +
      'fastest linear parser fed the same deltas.',
    'performance.svg': barChart({
      title: 'Milliseconds to stream one call’s arguments (median; shorter is better)',
      labels: charted.map(({ name, isBlind }) => (isBlind ? 'Floor: iterator and JSON.parse' : name)),
      panels: [2, 3].map((index) => ({
        title: titles[index],
        values: charted.map(({ name }) => results[index][name].median),
      })),
    }),
  }
}
