import { createRequire } from 'node:module'
import { createGate, defineTool } from '@callgate/core'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { toStandardJsonSchema } from '@valibot/to-json-schema'
import fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, onTestFinished, test } from 'vitest'
import { z } from 'zod'
import { deepFreeze } from './test-support/histories.js'
import { formatNames, formats } from './test-support/play.js'
import type { FormatName } from './test-support/provider-rules.js'
import { declared, takes, toolFaults } from './test-support/tool-rules.js'

function write(name: FormatName, parameters: object) {
  const tools = formats[name].tools([
    { name: 'tool', parameters: deepFreeze(JSON.parse(JSON.stringify(parameters))) },
  ])
  expect(toolFaults(name, tools)).toEqual([])
  return declared(tools)[0]!.schema
}

const schemaOf = (input: any): object => defineTool({ name: 'tool', input }).parameters!
const object = (properties: object, more?: object) => ({ type: 'object', properties, ...more })
const tree: z.ZodType = z.object({ name: z.string(), children: z.array(z.lazy(() => tree)) })
const edit = z.discriminatedUnion('op', [
  z.object({ op: z.literal('move'), path: z.string(), to: z.string() }).describe('Moves a file'),
  z.object({ op: z.literal('remove'), path: z.string(), force: z.boolean().optional() }),
])

const pets = {
  oneOf: [{ $ref: '#/$defs/Cat' }, { $ref: '#/$defs/Dog' }],
  discriminator: { propertyName: 'kind', mapping: { cat: '#/$defs/Cat', dog: '#/$defs/Dog' } },
  $defs: { Cat: object({ kind: { const: 'cat' } }), Dog: object({ kind: { const: 'dog' } }) },
}

// Each has a value that the written schema must take, and one that it must still refuse.
const schemas: [string, object, good: object, bad: object][] = [
  [
    'a Zod tuple',
    schemaOf(z.object({ at: z.tuple([z.number(), z.string()]) })),
    { at: [1, 'a'] },
    { at: ['a', 1] },
  ],
  [
    'a Zod tuple with a rest',
    schemaOf(z.object({ at: z.tuple([z.string()], z.number()) })),
    { at: ['a', 1, 2] },
    { at: ['a', 'b'] },
  ],
  ['a Zod union', schemaOf(edit), { op: 'remove', path: 'a' }, { op: 'copy', path: 'a' }],
  [
    'a Zod intersection',
    schemaOf(z.object({ a: z.string() }).and(edit)),
    { a: '', op: 'remove', path: 'a' },
    { op: 'remove', path: 'a' },
  ],
  ['a nullable Zod object', schemaOf(z.object({ a: z.string() }).nullable()), { a: '' }, {}],
  [
    'a recursive Zod object',
    schemaOf(tree),
    { name: 'a', children: [{ name: 'b', children: [] }] },
    { name: 'a', children: [{}] },
  ],
  [
    'any JSON in Zod',
    schemaOf(z.object({ value: z.json().describe('Any') })),
    { value: { a: [1, { b: null }] } },
    {},
  ],
  ['a Zod record', schemaOf(z.record(z.string(), z.number())), { a: 1 }, { a: 'b' }],
  [
    'a Zod record of known keys',
    schemaOf(z.object({ r: z.record(z.enum(['a']), z.number()) })),
    { r: { a: 1 } },
    { r: {} },
  ],
  ['a Zod e-mail address', schemaOf(z.object({ to: z.email() })), { to: 'a@b.co' }, { to: 1 }],
  [
    'a Valibot record',
    schemaOf(toStandardJsonSchema(v.object({ r: v.record(v.string(), v.number()) }))),
    { r: { a: 1 } },
    { r: { a: '' } },
  ],
  ['a Zod emoji', schemaOf(z.object({ mark: z.emoji() })), { mark: '🎉' }, { mark: 1 }],
  [
    'a Valibot tuple',
    schemaOf(toStandardJsonSchema(v.object({ at: v.strictTuple([v.number(), v.number()]) }))),
    { at: [1, 2] },
    { at: [1, 2, 3] },
  ],
  [
    'a Valibot variant',
    schemaOf(
      toStandardJsonSchema(
        v.variant('op', [v.object({ op: v.literal('a'), n: v.number() }), v.object({ op: v.literal('b') })]),
      ),
    ),
    { op: 'b' },
    { op: 'a', n: 'x' },
  ],
  [
    'a Valibot intersection',
    schemaOf(toStandardJsonSchema(v.intersect([v.object({ a: v.string() }), v.object({ b: v.number() })]))),
    { a: '', b: 1 },
    { a: '' },
  ],
  [
    "Pydantic's optional, tuple and decimal",
    object({
      tags: { anyOf: [{ type: 'array' }, { type: 'null' }], default: null },
      at: { type: 'array', prefixItems: [{ type: 'integer' }, { type: 'string' }], minItems: 2, maxItems: 2 },
      price: {
        anyOf: [{ type: 'number' }, { type: 'string', pattern: '^(?!^[-+.]*$)[+-]?0*\\d*\\.?\\d*$' }],
      },
    }),
    { tags: null, at: [1, 'a'], price: '1.5' },
    { at: ['a', 1] },
  ],
  [
    "Pydantic's recursive model",
    {
      $ref: '#/$defs/Node',
      $defs: {
        Node: object(
          { next: { anyOf: [{ $ref: '#/$defs/Node' }, { type: 'null' }] } },
          { required: ['next'] },
        ),
      },
    },
    { next: { next: null } },
    { next: {} },
  ],
  ["Pydantic's tagged union", pets, { kind: 'cat' }, { kind: 'cow' }],
  [
    'a choice of required names',
    object({ id: { type: 'string' }, slug: {} }, { anyOf: [{ required: ['id'] }, { required: ['slug'] }] }),
    { slug: 1 },
    { id: 1 },
  ],
  [
    'a root that is a reference',
    { $ref: '#/definitions/A', definitions: { A: object({ a: { type: 'string' } }) } },
    { a: '' },
    { a: 1 },
  ],
  [
    'a root with not and enum',
    object({ a: { type: 'string' } }, { not: { required: ['b'] }, enum: [{ a: '' }] }),
    { a: '' },
    { a: 1 },
  ],
  ['an array with no items', object({ tags: { type: ['array', 'null'] } }), { tags: [1, 'a'] }, { tags: 1 }],
  [
    'prefixItems alone',
    object({ size: { type: 'array', prefixItems: [{ type: 'number' }], items: false } }),
    { size: [1] },
    { size: [1, 2] },
  ],
  [
    'a reference into a tuple',
    object({ a: { items: [{ type: 'number' }] }, b: { $ref: '#/properties/a/items/0' } }),
    { b: 1 },
    { b: '' },
  ],
  ['a reference to nowhere', object({ a: { $ref: '#/components/A', type: 'string' } }), { a: '' }, { a: 1 }],
  [
    "draft 4's bounds",
    object({ n: { type: 'number', minimum: 0, exclusiveMinimum: true } }),
    { n: 1 },
    { n: 0 },
  ],
  ["draft 3's required", object({ a: { type: 'string', required: true } }), { a: '' }, {}],
  [
    "Python's types",
    object({ n: { type: 'int' }, s: { type: 'STRING' }, x: { type: 'any' } }),
    { n: 1, s: '', x: [] },
    { s: 1 },
  ],
  [
    'null and stray values',
    object(
      { a: { description: null, enum: [], maxLength: '9', type: 'string' }, b: 'string' },
      { required: null },
    ),
    { a: '' },
    { a: 1 },
  ],
  [
    'odd argument names',
    object({ $top: { type: 'number' }, 'filter[id]': { type: 'string' } }, { required: ['$top'] }),
    { $top: 1, 'filter[id]': '' },
    { $top: 1, 'filter[id]': 1 },
  ],
  [
    'arguments named as keywords are',
    object({ id: { type: 'string' }, type: {}, items: {}, required: {} }),
    { id: '', items: 1 },
    { id: 1 },
  ],
]

const anySchema = fc.letrec((tie) => {
  const inner = fc.oneof(
    { depthSize: 'small', maxDepth: 3 },
    fc.constantFrom<unknown>(true, false, null, {}),
    tie('schema'),
    tie('schema'),
  )
  const list = fc.array(inner, { maxLength: 2 })
  const named = fc.dictionary(fc.constantFrom('a', 'b', '$top', '__proto__'), inner, { maxKeys: 2 })
  const one = (...choices: [string, fc.Arbitrary<unknown>][]) =>
    fc.oneof(...choices.map(([keyword, value]) => value.map((each) => [keyword, each] as const)))
  const keyword = one(
    ['type', fc.constantFrom('array', 'object', ['array', 'null'], 'dict', 'any', null)],
    ['properties', named],
    ['definitions', named],
    ['dependencies', named],
    ['items', fc.oneof(inner, list)],
    ['additionalItems', inner],
    ['additionalProperties', inner],
    ['prefixItems', list],
    ['anyOf', list],
    ['oneOf', list],
    ['allOf', list],
    ['not', inner],
    ['propertyNames', inner],
    ['required', fc.constantFrom(['a'], ['a', 'a', 'c'], true, 'a')],
    ['$ref', fc.constantFrom('#', '#/definitions/a', '#/properties/a', '#/anyOf/0', 'other.json', 7)],
    ['pattern', fc.constantFrom('^a$', '\\p{L}', '(?<a>b)', '(?!a)', '(')],
    ['exclusiveMinimum', fc.constantFrom(true, false, 1)],
    ['minItems', fc.constantFrom(1, -1, '1')],
    ['enum', fc.constantFrom([], [1], 'a')],
  )
  return { schema: fc.array(keyword, { maxLength: 4 }).map(Object.fromEntries) }
}).schema

describe.each(formatNames)('the tool list of %s', (name) => {
  const format = formats[name]

  test.each(schemas)('takes %s, and keeps its meaning', (_, parameters, good, bad) => {
    const schema = write(name, parameters)
    expect([takes(schema, good), takes(schema, bad)]).toEqual([true, false])
  })

  test('takes any schema of an object', () => {
    const property = fc.property(anySchema, anySchema, anySchema, (root, a, b) => {
      const parameters = { ...root, type: 'object', properties: { a, b }, required: ['a'] }
      try {
        write(name, parameters)
      } catch (error) {
        expect(error).toHaveProperty('message', expect.stringContaining('are not an object'))
        expect(Object.keys(root).join()).toMatch(/Of|\$ref/)
      }
    })
    fc.assert(property, { seed: 4, numRuns: 400 })
  })

  test('leaves a sound schema as it is', () => {
    const tags = { type: 'array', items: { type: 'string', pattern: '^[\\w-]+$' }, default: [], 'x-order': 1 }
    const parameters = object(
      { tags, id: { anyOf: [{ type: 'string' }, { type: 'null' }] } },
      { required: ['id'], additionalProperties: false },
    )
    expect(write(name, parameters)).toEqual(parameters)
  })

  test('leaves no discriminator to point at definitions that have gone', () => {
    expect(JSON.stringify(write(name, pets))).not.toContain('#/$defs')
  })

  test('says in words what a root union no longer can', () => {
    expect(write(name, schemaOf(edit)).description.split('\n')).toEqual([
      'The arguments take one of these forms:',
      '- op = "move", path, to: Moves a file',
      '- op = "remove", path, force (optional)',
    ])
  })

  test.each(['', 'read file', 'größe', 'files/read', 'n'.repeat(129)])(
    'refuses the name "%s" at once, with the rule',
    (tool) => {
      expect(() => format.tools([{ name: tool }])).toThrow(
        /refuses the tool name .* A name has 1 to \d+ letters/,
      )
      expect(declared(format.tools([{ name: tool }], { anyName: true }))[0]!.name).toBe(tool)
    },
  )

  test.each(['files.read', '3d', 'n'.repeat(65)])('takes the name "%s" only if the provider does', (tool) => {
    const attempt = expect(() => format.tools([{ name: tool }]))
    const isRefused = toolFaults(name, format.tools([{ name: tool }], { anyName: true })).length > 0
    ;(isRefused ? attempt : attempt.not).toThrow()
  })

  test('names a tool that it cannot write', () => {
    const circular = object({})
    Object.assign(circular.properties, { circular })
    expect(() => format.tools([{ name: 'a' }, { name: 'a' }])).toThrow('Two tools have the name "a"')
    expect(() => format.tools([{ name: 'a', parameters: { type: 'string' } }])).toThrow(
      '"a" are not an object',
    )
    expect(() => format.tools([{ name: 'a', parameters: circular }])).toThrow('"a" are not JSON')
  })

  test('leaves out tools that the request declares in another way', () => {
    const tools = ['shell', 'shells', 'billing.delete', 'delete'].map((tool) => ({ name: tool }))
    const names = (options: object) => declared(format.tools(tools, options)).map((tool) => tool.name)
    expect([names({ except: ['shell', 'billing'] }), names({ namespace: 'billing' })]).toEqual([
      ['shells', 'delete'],
      ['delete'],
    ])
  })
})

test.each<[FormatName, object, string]>([
  ['openaiChat', object({ tags: { type: 'array' } }), 'an array has no items'],
  ['openaiChat', object({ a: { pattern: '\\p{L}' } }), 'is not a regex'],
  ['openaiChat', object({ to: { pattern: '^(?!\\.).+@.+$' } }), 'a pattern has lookaround'],
  ['openaiChat', object({}, { propertyNames: { type: 'string' } }), 'propertyNames is not permitted'],
  ['anthropic', object({}, { anyOf: [{}] }), 'the root has anyOf'],
  ['anthropic', object({ at: { items: [{}] } }), 'the schema is not valid'],
  ['anthropic', object({ $top: {} }), 'a property name is not valid'],
  ['gemini', object({}, { required: ['a'] }), 'a required property is not defined'],
  ['gemini', object({ a: { $ref: '#' } }, { required: ['a'] }), 'required references loop'],
])('the validator of %s refuses a schema as it was given (%#)', (name, parameters, fault) => {
  expect(toolFaults(name, [{ name: 'tool', parameters }])).toEqual([expect.stringContaining(fault)])
})

test('OpenAI reads in words which keys a record takes', () => {
  const counts = { type: 'object', propertyNames: { $ref: '#/$defs/Colour' } }
  const parameters = object({ counts }, { $defs: { Colour: { type: 'string', enum: ['red', 'blue'] } } })
  expect(write('openaiChat', parameters).properties.counts).toEqual({
    type: 'object',
    description: 'Each key must match {"enum":["red","blue"]}',
  })
})

test('the gate validates with the original schema', async () => {
  const gate = createGate({
    tools: [defineTool({ name: 'edit', input: edit, execute: () => 'Done' })],
    defaultMode: 'always-allow',
  })
  const args = { op: 'move', path: 'a' }
  expect(takes(declared(formats.anthropic.tools(gate.getTools()))[0]!.schema, args)).toBe(true)
  expect((await gate.run({ name: 'edit', args })).error?.code).toBe('invalid-arguments')
})

test("every provider takes the tools of MCP's reference file server", async () => {
  const program = createRequire(import.meta.url).resolve(
    '@modelcontextprotocol/server-filesystem/dist/index.js',
  )
  const client = new Client({ name: 'callgate-test', version: '1' })
  onTestFinished(() => client.close())
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [program, import.meta.dirname],
      stderr: 'ignore',
    }),
  )
  const tools = (await client.listTools()).tools.map(({ name, inputSchema }) => ({
    name,
    parameters: inputSchema,
  }))
  for (const name of formatNames) expect(toolFaults(name, formats[name].tools(tools))).toEqual([])
})
