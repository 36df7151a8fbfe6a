import { expect, test, vi } from 'vitest'
import type { HistoryFormat } from './history-format.js'
import { checkToolCalls, patchToolCalls } from './patch-tool-calls.js'

type Line = { calls?: string[]; answers?: string; text?: string }

const format: HistoryFormat<Line> = {
  callsIn: ({ calls = [] }) => calls.map((id) => ({ id, name: 'read', argString: '{"n":1}' })),
  resultsIn: (line) => (line.answers ? [{ id: line.answers, content: line.text!, original: line }] : []),
  writeResults: (answers) => answers.map(({ call, text }) => ({ answers: call.id, text })),
  writeText: (text) => ({ text }),
  ids: { uniqueIn: 'history', write: (_line, calls) => ({ calls }) },
}
const dangling: Line[] = [{ calls: ['a', 'b'] }]

test('each change is reported, with the message at fault', async () => {
  const history: Line[] = [
    { answers: 'z', text: 'RZ' },
    { calls: ['a', 'b'] },
    { answers: 'a', text: 'OLD' },
    { text: 'well' },
    { answers: 'a', text: 'NEW' },
    { answers: 'a', text: 'NEW' },
    { calls: ['a'] },
    { answers: 'a', text: 'AGAIN' },
  ]
  const onChange = vi.fn()
  await patchToolCalls(history, { format, onChange })
  const changes = [
    { type: 'orphan', index: 0, id: 'z' },
    { type: 'placeholder', index: 1, id: 'b', name: 'read' },
    { type: 'superseded', index: 2, id: 'a', name: 'read' },
    { type: 'moved', index: 4, id: 'a', name: 'read' },
    { type: 'duplicate', index: 5, id: 'a', name: 'read' },
    { type: 'renamed', index: 6, id: 'a', name: 'read', newId: 'a_2' },
  ]
  expect(onChange.mock.calls.flat()).toEqual(changes)
  expect(checkToolCalls(history, { format })).toEqual(changes)
})

test('generate is asked in call order, and may give text, content or parts', async () => {
  const forms = ['one', { content: 'two' }, Promise.resolve({ parts: [{ type: 'text', text: 'three' }] })]
  const generate = vi.fn((_call: object) => forms.shift() as never)
  const repaired = await patchToolCalls([{ calls: ['a', 'b', 'c'] }] as Line[], { format, generate })
  expect(repaired.slice(1).map((line) => `${line.answers}=${line.text}`)).toEqual([
    'a=one',
    'b=two',
    'c=three',
  ])
  expect(generate.mock.calls[0]).toEqual([
    { name: 'read', id: 'a', argString: '{"n":1}', signal: expect.any(AbortSignal) },
  ])
})

test.each<[string, () => unknown]>([
  ['Broken', () => Promise.reject(new Error('Broken'))],
  ['is not a function', () => (null as any)()],
  ['both content and parts', () => ({ content: '', parts: [] })],
  ['no usable result', () => undefined],
  ['no usable result', () => ({ parts: [{ type: 'image' }] })],
])('a faulty generate rejects the whole patch and reports no change: %s', async (message, generate) => {
  const onChange = vi.fn()
  await expect(patchToolCalls(dangling, { format, generate: generate as never, onChange })).rejects.toThrow(
    message,
  )
  expect(onChange).not.toHaveBeenCalled()
})

test('an abort rejects the patch, even if generate never returns', async () => {
  const stop = new AbortController()
  const patched = patchToolCalls(dangling, {
    format,
    signal: stop.signal,
    generate: () => new Promise(() => {}),
  })
  stop.abort(new Error('Stopped'))
  await expect(patched).rejects.toThrow('Stopped')
})

test('a message that is added while generate runs is not half repaired', async () => {
  const history = [...dangling]
  const repaired = await patchToolCalls(history, {
    format,
    generate: () => String(history.push({ calls: ['c'] })),
  })
  expect(checkToolCalls(repaired, { format })).toEqual([])
})

test('an inline format rewrites the message that holds the call', async () => {
  const inline: HistoryFormat<Line> = {
    ...format,
    layout: 'inline',
    writeResults: (answers) => [{ text: `${answers.length} ended` }],
  }
  expect(await patchToolCalls([...dangling, { text: 'next' }], { format: inline })).toEqual([
    { text: '2 ended' },
    { text: 'next' },
  ])
})

test.each<[string, any, any]>([
  ['array of messages', undefined, { format }],
  ['which format', [], {}],
  ['Message 1 of the history is null', [{}, null], { format }],
])('bad input is named: %s', async (message, history, options) => {
  await expect(patchToolCalls(history, options)).rejects.toThrow(message)
})
