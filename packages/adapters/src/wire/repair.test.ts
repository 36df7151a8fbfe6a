import { checkToolCalls, patchToolCalls, type HistoryChange } from '@callgate/core'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import cases from './test-support/histories.json' with { type: 'json' }
import { answersIn, deepFreeze, historyOf } from './test-support/histories.js'
import { formatNames, formats } from './test-support/play.js'
import { providerFaults } from './test-support/provider-rules.js'

const PLACEHOLDER = 'no result was recorded'

const id = fc.constantFrom('a', 'b', 'c', 'a_2', 'x.y', '_')
const line = fc.oneof(
  fc.constantFrom('user:#', 'text:#'),
  fc.array(id, { minLength: 1, maxLength: 3 }).map((ids) => `calls:${ids}`),
  {
    weight: 3,
    arbitrary: fc.tuple(id, fc.constantFrom('#', '#', 'SAME')).map(([id, text]) => `result:${id}=${text}`),
  },
)
const anyLines = fc
  .array(fc.tuple(fc.constantFrom('', '+'), line), { maxLength: 14, size: 'max' })
  .map((lines) => lines.map(([joins, text], at) => joins + text.replace('#', `<${at}>`)))

describe.each(formatNames)('repair of %s', (name) => {
  const format = formats[name]
  const repair = (lines: string[]) => patchToolCalls(deepFreeze(historyOf(name, lines)), { format })

  test.each(cases.cases)('$name', async ({ history: lines, answers, keeps = [], same = false }) => {
    const history = deepFreeze(historyOf(name, lines))
    const repaired = await patchToolCalls(history, { format })
    expect(providerFaults[name](repaired)).toEqual([])
    expect(answersIn(name, repaired)).toEqual(
      answers.map((text) => expect.stringContaining(text ?? PLACEHOLDER)),
    )
    for (const text of keeps) expect(JSON.stringify(repaired)).toContain(text)
    if (same) expect(repaired).toBe(history)
  })

  test('any history comes out valid, with its content, and a second pass changes nothing', async () => {
    const property = fc.asyncProperty(anyLines, async (lines) => {
      const history = deepFreeze(historyOf(name, lines))
      const changes: HistoryChange[] = []
      const repaired = await patchToolCalls(history, { format, onChange: (change) => changes.push(change) })
      expect(providerFaults[name](repaired)).toEqual([])
      const text = JSON.stringify(repaired)
      expect(text.match(/<\d+>/g)?.sort()).toEqual(lines.join().match(/<\d+>/g)?.sort())
      expect(text.includes('SAME')).toBe(lines.join().includes('SAME'))
      expect(answersIn(name, repaired)).toHaveLength(
        JSON.stringify(history).split('"read"').length - 1 - responseCount(history),
      )
      expect(await patchToolCalls(repaired, { format })).toBe(repaired)
      expect(checkToolCalls(history, { format })).toEqual(changes)
      expect(repaired === history).toBe(changes.length === 0)
    })
    await fc.assert(property, { seed: 4, numRuns: 500 })
  })

  test('a sound beginning keeps its very objects, whatever follows it', async () => {
    const sound = historyOf(name, [
      'user:hi',
      'calls:p,q',
      'result:q=RQ',
      '+result:p=RP',
      'text:ok',
      'user:more',
    ])
    const property = fc.asyncProperty(anyLines, async (lines) => {
      const repaired = await patchToolCalls(
        [
          ...sound,
          ...historyOf(
            name,
            lines.filter((text) => !text.includes('_=')),
          ),
        ],
        { format },
      )
      sound.forEach((message, at) => expect(repaired[at]).toBe(message))
    })
    await fc.assert(property, { seed: 4, numRuns: 200 })
  })

  test('of two results that differ, the later is the result and the earlier stays as text', async () => {
    const repaired = await repair(['calls:a', 'result:a=FIRST', 'result:a=SECOND'])
    expect(answersIn(name, repaired)).toEqual([expect.stringContaining('SECOND')])
    expect(JSON.stringify(repaired.at(-1))).toContain('FIRST')
  })

  test('a late result goes to the nearest earlier turn that lacks it', async () => {
    const repaired = await repair(['calls:a', 'text:one', 'calls:a', 'user:two', 'result:a=LATE'])
    expect(answersIn(name, repaired)).toEqual([
      expect.stringContaining(PLACEHOLDER),
      expect.stringContaining('LATE'),
    ])
  })

  test('a real result that comes after a repair replaces the placeholder', async () => {
    const saved = await repair(['calls:a', 'user:next'])
    const repaired = await patchToolCalls([...saved, ...historyOf(name, ['result:a=REAL'])], { format })
    expect(repaired).toEqual(historyOf(name, ['calls:a', 'result:a=REAL', 'user:next']))
  })

  test('derived ids stay the same as the history grows', async () => {
    const lines = ['calls:a,a', 'result:a=R1', '+result:a=R2', 'user:on']
    const before = await repair(lines)
    expect((await repair([...lines, 'calls:a_2,a'])).slice(0, before.length)).toEqual(before)
  })

  test("a generated image takes the format's own form, or is named in text", async () => {
    const parts = [
      { type: 'text', text: 'See' },
      { type: 'image', mimeType: 'image/png', data: 'AAAA' },
    ] as const
    const repaired = await patchToolCalls(historyOf(name, ['calls:a']), {
      format,
      generate: () => ({ parts: [...parts] }),
    })
    expect(providerFaults[name](repaired)).toEqual([])
    expect(answersIn(name, repaired)[0]).toContain('See')
    const image = name === 'openaiChat' ? 'An image (image/png) cannot be shown here' : 'AAAA'
    expect(JSON.stringify(repaired)).toContain(image)
    const asOrphan = await patchToolCalls(repaired.slice(1), { format })
    expect(providerFaults[name](asOrphan)).toEqual([])
    expect(JSON.stringify(asOrphan)).toContain(image)
  })

  test.each(['calls:a', 'calls:a user:next', 'result:a=R', 'calls:a result:a=R result:a=R'])(
    'the validator refuses "%s" before repair',
    (lines) => {
      expect(providerFaults[name](historyOf(name, lines.split(' ')))).not.toEqual([])
    },
  )
})

// Gemini's responses name their tool too.
const responseCount = (history: unknown[]): number =>
  JSON.stringify(history).split('"functionResponse"').length - 1
