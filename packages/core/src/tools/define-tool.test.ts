import * as v from 'valibot'
import { expect, test, vi } from 'vitest'
import { z } from 'zod'
import { createGate, defineTool } from '../index.js'
import { start } from '../test-support/gates.js'

const schemas = {
  zod: z.object({ euros: z.number().transform((euros) => euros * 100), note: z.string().default('none') }),
  valibot: v.object({
    euros: v.pipe(
      v.number(),
      v.transform((euros) => euros * 100),
    ),
    note: v.optional(v.string(), 'none'),
  }),
}

test.each(Object.entries(schemas))(
  'with %s, the person sees the very value that runs',
  async (_library, input) => {
    const checkAutoAction = vi.fn()
    const gate = createGate({
      tools: [defineTool({ name: 't', input, checkAutoAction, execute: (args) => args })],
    })
    const call = await start(gate, { euros: 2 })
    expect(call.args).toEqual({ euros: 200, note: 'none' })
    expect(checkAutoAction).toHaveBeenCalledWith(call.argsText)
    await gate.respond(call.key, { action: 'allow' })
    expect((await gate.settled())[0]!.result).toEqual(call.args)
  },
)

test.each(Object.entries(schemas))(
  'with %s, bad arguments fail unasked, with the path',
  async (_library, input) => {
    const gate = createGate({ tools: [defineTool({ name: 't', input, execute() {} })] })
    expect((await gate.run({ name: 't', args: { euros: 'two' } })).error!.message).toMatch(
      /^Invalid arguments: euros: /,
    )
  },
)

test('a value that JSON cannot hold reaches execute as the schema made it', async () => {
  const input = z.object({ at: z.string().transform(async (text) => new Date(text)) })
  const gate = createGate({
    defaultMode: 'always-allow',
    tools: [defineTool({ name: 't', input, execute: ({ at }) => at.getTime() })],
  })
  expect((await gate.run({ name: 't', args: { at: '1970-01-01T00:00:01Z' } })).result).toBe(1000)
})

test('an integer that a schema would round fails rather than run as another number', async () => {
  const gate = createGate({
    tools: [defineTool({ name: 't', input: z.object({ id: z.number() }), execute() {} })],
  })
  expect((await gate.run({ name: 't', args: '{"id":9007199254740993}' })).error!.message).toContain(
    '9007199254740993',
  )
})

test('long fractions, exponents and dates are ordinary input', async () => {
  const input = z.object({ numbers: z.array(z.number()), at: z.coerce.date() })
  const gate = createGate({
    defaultMode: 'always-allow',
    tools: [defineTool({ name: 't', input, execute() {} })],
  })
  const args = '{"numbers":[3.14159265358979323846,6.022e23,1e18],"at":"2020-01-01"}'
  expect((await gate.run({ name: 't', args })).status).toBe('succeeded')
})

test('the JSON Schema for the model comes from the input schema', () => {
  expect(defineTool({ name: 't', input: schemas.zod }).parameters).toMatchObject({
    type: 'object',
    required: ['euros'],
  })
})

test('the handler validates for itself when it is called outside a gate', async () => {
  const { handler } = defineTool({ name: 't', input: schemas.zod, execute: (args) => args.euros })
  expect(await handler!('{"euros":1}', {} as any)).toBe(100)
  await expect(handler!('{}', {} as any)).rejects.toThrow('euros')
})
