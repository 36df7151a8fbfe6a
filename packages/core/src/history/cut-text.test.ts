import fc from 'fast-check'
import { expect, test } from 'vitest'
import { toolOutput } from '../index.js'
import { gateWith, start } from '../test-support/gates.js'
import { toOutput, type ContentPart } from './content.js'
import { cutParts } from './cut-text.js'

const NOTE = /\n\[… (\d+) characters were cut here …\]\n/
const long = (length: number) => `START${'x'.repeat(length - 8)}END`

test('cut text fits, keeps its start and its end with no character halved, and says how much is gone', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '🎉'), minLength: 1, maxLength: 90, size: 'max' })
  const property = fc.property(
    fc.array(text, { minLength: 1, maxLength: 4 }),
    fc.integer({ min: 45, max: 200 }),
    (texts, size) => {
      const parts = texts.map((each): ContentPart => ({ type: 'text', text: each }))
      const whole = texts.join('\n')
      const cut = cutParts(parts, size)
      if (whole.length <= size) return void expect(cut).toBe(parts)
      const read = toOutput(cut).text
      const [head, count, tail] = read.split(NOTE) as [string, string, string]
      expect([read.length <= size, whole.startsWith(head), whole.endsWith(tail)]).toEqual([true, true, true])
      // The count leaves out a line break, or half of a character, in a later part.
      expect(Math.abs(whole.length - head.length - tail.length - Number(count))).toBeLessThanOrEqual(3)
      expect(Math.abs(head.length - tail.length)).toBeLessThanOrEqual(3)
    },
  )
  fc.assert(property, { seed: 4, numRuns: 500 })
})

test.each<[string, object, object, number]>([
  ['by default', {}, {}, 2_000_000],
  ['as the gate says', { resultSize: 500 }, {}, 500],
  ['as the tool says', { resultSize: 500 }, { resultSize: 2_000_000 }, 2_000_000],
  ['not at all for Infinity', { resultSize: 500 }, { resultSize: Infinity }, 3_000_000],
])('a result is cut %s, for the model alone and after a reload too', async (_, limits, tool, size) => {
  const result = long(3_000_000)
  const { gate } = gateWith({ limits }, { ...tool, handler: () => result })
  await gate.respond((await start(gate)).key, { action: 'allow' })
  const [call] = JSON.parse(JSON.stringify(await gate.settled()))
  const { text } = toolOutput(call)
  expect([call.result === result, text.slice(0, 5), text.slice(-3)]).toEqual([true, 'START', 'END'])
  expect(text.length).toBeCloseTo(size, -1)
})

test.each<[string, () => unknown]>([
  ['JSON', () => ({ rows: long(900) })],
  ['an error', () => Promise.reject(new Error(long(900)))],
  ['parts', () => ({ parts: [long(450), long(450)].map((text) => ({ type: 'text', text })) })],
])('%s is cut like any text', async (_, handler) => {
  const { gate } = gateWith({ defaultMode: 'always-allow' }, { resultSize: 100, handler })
  const { text } = toolOutput(await gate.run({ name: 't' }))
  expect([text.length <= 100, text]).toEqual([true, expect.stringMatching(/START[^]*were cut[^]*END/)])
})

test('an image, a denial and the note of an edit are not cut', async () => {
  const image = { type: 'image', mimeType: 'image/png', data: 'A'.repeat(400) }
  const { gate } = gateWith({}, { resultSize: 10, handler: () => ({ parts: [image] }) })
  await gate.respond((await start(gate)).key, { action: 'allow', args: { n: 1 } })
  await gate.respond((await start(gate)).key, { action: 'deny' })
  const [edited, denied] = (await gate.settled()).map(toolOutput)
  expect(edited!.parts).toEqual([{ type: 'text', text: expect.stringContaining('{"n":1}') }, image])
  expect(denied!.text).toContain('denied by the user')
})
