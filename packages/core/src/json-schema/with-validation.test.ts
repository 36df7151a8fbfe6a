import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { gate } from '../../examples/validation.js'
import type { Tool } from '../tools/tool.js'
import { withValidation } from './index.js'

async function errorOf(parameters: object, argString: string): Promise<string | undefined> {
  const tool = withValidation<Tool>({ name: 'save', parameters })
  return (await tool.validate!(JSON.parse(argString), argString)).error
}

const field = (schema: object, rest?: object): object => ({
  type: 'object',
  properties: { a: schema },
  ...rest,
})

test('each fault is reported with its path and reason', async () => {
  const schema = z.toJSONSchema(
    z.object({ name: z.string(), rows: z.array(z.object({ 'größe m': z.number().min(1) })) }),
  )
  expect(await errorOf(schema, '{"name":"a","rows":[{"größe m":1}]}')).toBeUndefined()
  expect((await errorOf(schema, '{"rows":[{"größe m":0},{"größe m":"1"}],"extra":1}'))?.split('\n')).toEqual([
    '/: Value does not have required property "name".',
    '/rows/0/größe m: 0 is less than 1.',
    '/rows/1/größe m: Value type "string" is invalid. Expected "number".',
    '/extra: Not allowed here.',
  ])
})

test.each([
  ['draft 4', field({ minimum: 1, exclusiveMinimum: true }), '2', '1'],
  [
    'draft 7',
    field({ items: [{ type: 'string' }] }, { $schema: 'http://json-schema.org/draft-07/schema#' }),
    '["a",1]',
    '[1]',
  ],
  ['draft 2020-12', field({ prefixItems: [{ type: 'string' }], items: false }), '["a"]', '["a",1]'],
  [
    '$ref with siblings',
    field({ $ref: '#/$defs/n', maximum: 5 }, { $defs: { n: { type: 'number' } } }),
    '5',
    '6',
  ],
  ['a recursive $ref', field({ $ref: '#' }), '{"a":{}}', '{"a":1}'],
  ['nullable', field({ type: 'string', nullable: true }), 'null', '1'],
  ['a needless escape', field({ pattern: '^a\\-\\_\\d\\.$' }), '"a-_1."', '"a-_1b"'],
  ['a format', field({ format: 'date' }), '"2024-02-29"', '"2023-02-29"'],
  ['maxProperties', field({ maxProperties: 0 }), '{}', '{"b":1}'],
  ['a frozen schema', Object.freeze(field(Object.freeze({ type: 'integer' }))), '9007199254740993', '1.5'],
])('%s is understood', async (_, schema, good, bad) => {
  expect(await errorOf(schema, `{"a":${good}}`)).toBeUndefined()
  expect(await errorOf(schema, `{"a":${bad}}`)).toMatch(/^\/a/)
})

test.each(['__proto__', 'constructor', 'toString'])('%s is a key like any other', async (key) => {
  const schema = JSON.parse(`{"properties":{"${key}":{"type":"number"}},"required":["${key}"]}`) as object
  expect(await errorOf(schema, `{"${key}":1}`)).toBeUndefined()
  expect(await errorOf(schema, '{}')).toContain('required')
  expect(await errorOf(schema, `{"${key}":"1"}`)).toContain(`/${key}: `)
  expect(await errorOf({ additionalProperties: false }, `{"${key}":1}`)).toBe(`/${key}: Not allowed here.`)
})

test.each([
  [field({ $ref: '#/$defs/missing' }), 'Unresolved $ref "#/$defs/missing".'],
  [field({ pattern: '(' }), 'Invalid regular expression'],
])('a broken schema fails the call and says why', async (schema, reason) => {
  expect(await errorOf(schema, '{"a":"b"}')).toContain(`"save", which may be broken: ${reason}`)
})

test('the report stays short however many faults there are', async () => {
  const schema = field({ items: { type: 'string' } })
  const zeros = (count: number): string => JSON.stringify({ a: Array.from({ length: count }, () => 0) })
  expect(await errorOf(schema, zeros(25))).toMatch(/^(.+\n){10}And 15 more\.$/)
  expect(await errorOf(schema, zeros(200_000))).toMatch(/^\/a\/0: .+$/)
})

test('a tool has one wrapper, and is itself untouched', () => {
  const tool: Tool = Object.freeze({ name: 'save', parameters: {} })
  const wrapper = withValidation(tool)
  expect(withValidation([tool])[0]).toBe(wrapper)
  expect(withValidation(wrapper)).toBe(wrapper)
  expect(tool.validate).toBeUndefined()
})

test('a class instance keeps its private state, and its own validate runs after the schema', () => {
  class Counter implements Tool {
    #count = 0
    parameters = { required: ['a'] }
    get name(): string {
      return 'count'
    }
    validate(): { value: number } {
      return { value: ++this.#count }
    }
    handler(): number {
      return this.#count
    }
  }
  const tool: Tool = { ...withValidation<Tool>(new Counter()) }
  expect(tool.validate!({}, '{}')).toHaveProperty('error')
  expect(tool.validate!({ a: 1 }, '{"a":1}')).toEqual({ value: 1 })
  expect([tool.name, tool.handler!('{}', undefined as never)]).toEqual(['count', 1])
})

test('the validator works where eval is forbidden', () => {
  const script = `import { Validator } from '@cfworker/json-schema'
    console.log(String(new Validator({ items: { pattern: '^a' } }).validate(['b']).valid))`
  const flags = ['--disallow-code-generation-from-strings', '--input-type=module', '-e', script]
  expect(execFileSync(process.execPath, flags, { cwd: import.meta.dirname, encoding: 'utf8' })).toBe(
    'false\n',
  )
})

test('a gate fails bad arguments without asking, and tells the model where and why', async () => {
  const call = await gate.run({ name: 'forecast', args: { days: 10 } })
  expect(call.status).toBe('failed')
  expect(call.error?.message).toContain(
    '/: Value does not have required property "city".\n/days: 10 is greater than 7.',
  )
})
