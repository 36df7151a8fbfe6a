import { describe, test } from 'vitest'
import { readShared } from '../../../../test-support/shared-data.js'
import { nodeAgent } from '../test-support/node-agent.js'
import { FORECAST, jsonLines, windowsEvents } from '../test-support/recordings.js'
import { FORMAT_NAMES } from './model.js'

describe.each(FORMAT_NAMES)('a recording in the %s format', (format) => {
  const chunks = FORECAST[format]
  test.concurrent.for([
    ['JSON lines', jsonLines(chunks)],
    ['JSON lines with a BOM and CRLF', `\uFEFF${jsonLines(chunks).replaceAll('\n', '\r\n')}\r\n`],
    ['events with a BOM and CRLF', windowsEvents(chunks)],
    ['an indented array', JSON.stringify(chunks, null, 2)],
  ] as const)('as %s runs its call once each time that it is replayed', async ([, text], { expect }) => {
    const { run, file } = nodeAgent()
    for (const times of [1, 2]) {
      const last = await run({ type: 'replay', name: 'forecast.txt', text })
      expect(last).toMatchObject({
        status: 'done',
        text: expect.stringContaining(`valid \`${format}\` history`),
      })
      expect(file('stand-in-runs.log')?.replaceAll(' ', '')).toBe('forecast{"city":"Oslo"}\n'.repeat(times))
    }
    expect((await run({ type: 'send', text: 'Hello' })).text).toContain('I’m a script')
  })
})

test('a file that is no recording is refused, and the chat is left as it was', async ({ expect }) => {
  const { agent, chat } = nodeAgent()
  await expect(agent.handle({ type: 'replay', name: 'notes.txt', text: 'milk' })).rejects.toThrow(
    'notes.txt is not a recorded stream',
  )
  expect(chat.getState().entries).toEqual([])
})

test('a recording that is cut short in a call fails, and nothing runs', async ({ expect }) => {
  const { run, file } = nodeAgent()
  const last = await run({
    type: 'replay',
    name: 'cut.txt',
    text: jsonLines(FORECAST.openaiChat.slice(0, 3)),
  })
  expect(last).toMatchObject({
    status: 'failed',
    error: expect.stringContaining('before the reply was complete'),
  })
  expect(file('stand-in-runs.log')).toBeUndefined()
})

const cases: { file: string; format: string; calls: any[] }[] = JSON.parse(
  readShared('streams/expected.json') ?? '{"cases":[]}',
).cases

test.concurrent.for(cases)(
  'the real recording $file replays to a valid history',
  async ({ file, format, calls }, { expect }) => {
    const { run, gate } = nodeAgent()
    const last = await run({ type: 'replay', name: file, text: readShared(`streams/recorded/${file}`)! })
    expect(last).toMatchObject({ status: 'done', format })
    expect(gate.getCalls()).toMatchObject(
      calls.map(({ name, args, remote }) => ({ name, args, ...(!remote && { status: 'succeeded' }) })),
    )
  },
)
