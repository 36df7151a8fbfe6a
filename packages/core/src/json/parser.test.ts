import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { readShared } from '../../../../test-support/shared-data.js'
import { createParser, ExactNumber, JsonError, parseExact } from './parser.js'

function parse(pieces: Iterable<string>, maxDepth = 256): unknown {
  const parser = createParser(maxDepth)
  for (const piece of pieces) parser.push(piece)
  return parser.finish()
}

function failureOf(pieces: Iterable<string>, maxDepth?: number): JsonError | undefined {
  try {
    parse(pieces, maxDepth)
  } catch (error) {
    if (error instanceof JsonError) return error
    throw error
  }
}

/** Whole, cut in two at each place, and one code unit at a time. */
function* splits(text: string): Generator<string[]> {
  for (let at = 0; at <= text.length; at++) yield [text.slice(0, at), text.slice(at)]
  yield text.split('')
}

function cut(text: string, lengths: number[]): string[] {
  const pieces = []
  for (let at = 0; at < text.length;)
    pieces.push(text.slice(at, (at += lengths[pieces.length % lengths.length]!)))
  return pieces
}

function partial(text: string): unknown {
  const parser = createParser(256)
  parser.push(text)
  return parser.value
}

const suite = readShared('cases/valid-json.json')

describe('whole values', () => {
  test.skipIf(!suite)('each valid file of JSONTestSuite, split anywhere, gives what JSON.parse gives', () => {
    const { cases } = JSON.parse(suite!) as { cases: { name: string; text: string }[] }
    expect(cases.length).toBeGreaterThan(50)
    for (const { name, text } of cases) {
      for (const pieces of splits(text)) {
        if (name === 'y_object_duplicated_key.json') expect(failureOf(pieces)?.message).toMatch(/twice/)
        else expect(parse(pieces), name).toStrictEqual(JSON.parse(text))
      }
    }
  })

  test.each([
    '-0',
    ' 12 ',
    'null',
    '""',
    '1e400',
    '9007199254740993',
    '\r\n{\t"a" : [ 1 , { } , [ ] , -1.5E+3 ] }\n',
    String.raw`{"\u00e9\\":"\ud83d\ude00 😀 \ud800 \\\" \\u1234 \/\b\f\n\r\t"}`,
    String.raw`["\\u\n\\\\\u0041\\"]`,
    '[{"a":"x:y","b":{"c":"\\":"}},{"a":"}]","b":[[],{}]}]',
  ])('%j, split anywhere, gives what JSON.parse gives', (text) => {
    for (const pieces of splits(text)) expect(parse(pieces)).toStrictEqual(JSON.parse(text))
  })

  test('__proto__ and constructor are plain data', () => {
    const text = '{"__proto__":{"admin":true},"constructor":{"prototype":{"__proto__":"x"}},"toString":1}'
    for (const pieces of splits(text)) {
      const value = parse(pieces) as Record<string, unknown>
      expect(JSON.stringify(value)).toBe(text)
      expect(Object.getPrototypeOf(value)).toBe(Object.prototype)
      expect(value.admin).toBeUndefined()
    }
  })
})

describe('partial values', () => {
  test.each([
    [' ', undefined],
    ['{"pa', {}],
    ['{"path":"', { path: '' }],
    ['{"path":"src/a', { path: 'src/a' }],
    ['{"path":"a\\u00', { path: 'a' }],
    ['{"count":12', {}],
    ['{"rows":[{"id":1},{"id":2,"ok":tr', { rows: [{ id: 1 }, { id: 2 }] }],
  ])('%j shows as %j', (text, value) => {
    expect(partial(text)).toStrictEqual(value)
  })

  test('the value grows in place', () => {
    const parser = createParser(256)
    parser.push('{"rows":[{"id":1}')
    const first = parser.value as { rows: unknown[] }
    const { rows } = first
    parser.push(',{"id":2}]}')
    expect(parser.finish()).toBe(first)
    expect(rows).toEqual([{ id: 1 }, { id: 2 }])
  })
})

describe('bad arguments', () => {
  test('an object cut short anywhere is incomplete, never completed by guessing', () => {
    const text = String.raw`{"command":"rm -rf ./build\u00e9\n","n":[-1.5e3,true,null],"o":{}}`
    for (let at = 0; at < text.length; at++) {
      expect(failureOf([text.slice(0, at)])?.code).toBe('incomplete-arguments')
    }
  })

  test.each([
    ...['{"a":1}{"a":1}', '{}]', '1,2', '[1,]', '{"a":1,}', '{"a" 1}', '{"a":}', '{a:1}', "{'a':1}", '[1}'],
    ...[
      '{"a":1]',
      '[01]',
      '[1.]',
      '[+1]',
      '[.5]',
      '[0x1]',
      '[NaN]',
      '[truth]',
      '[1 2]',
      '[1"a"]',
      '\ufeff{}',
    ],
    ...['["a\nb"]', '["\\x"]', '["\\u12"]', '[\u00a01]', '```json', '[[1,],2]', '[{"a":1]]'],
  ])('%j, split anywhere, is invalid', (text) => {
    for (const pieces of splits(text)) expect(failureOf(pieces)?.code).toBe('invalid-arguments')
  })

  test('the message quotes the text that leads up to the fault', () => {
    expect(failureOf(['{"path":"a.txt",', ' mode:1}'])?.message).toContain('near {"path":"a.txt", m')
  })

  test('a parser that has failed does not finish', () => {
    const parser = createParser(256)
    expect(() => parser.push('{} and more')).toThrow(JsonError)
    expect(() => parser.finish()).toThrow(JsonError)
  })

  test('nesting may reach the limit, but not pass it', () => {
    for (const pieces of splits('[[],{"a":[1]}]')) {
      expect(parse(pieces, 3)).toEqual([[], { a: [1] }])
      expect(failureOf(pieces, 2)?.code).toBe('limit')
    }
  })

  test('deep nesting does not use the call stack', () => {
    const deep = '['.repeat(100_000) + ']'.repeat(100_000)
    expect(failureOf([`{"a":${deep},"a":${deep}}`], Infinity)).toBeUndefined()
  })
})

describe('a key given twice', () => {
  test.each([
    '{"path":"a","path":"b"}',
    '{"path":"a","p\\u0061th":"b"}',
    '{"path":"a","path":"b","path":"a"}',
    '{"rows":[{"id":1},{"path":1,"path":"1"}]}',
    '{"path":[],"path":{}}',
    '{"path":{"a":1},"path":{"a":1,"b":2}}',
    '{"path":{"__proto__":{}},"path":{"b":{}}}',
    '{"path":{"id":[9007199254740993]},"path":{"id":[9007199254740992]}}',
    '{"path":9007199254740993,"path":{"text":"9007199254740993"}}',
  ])('fails when the values differ: %s', (text) => {
    for (const pieces of splits(text)) {
      expect(failureOf(pieces)).toMatchObject({
        code: 'invalid-arguments',
        message: expect.stringContaining('the key "path" twice'),
      })
    }
  })

  test.each([
    '{"a":"x","a":"\\u0078"}',
    '{"a":1,"b":2,"a":1.0}',
    '{"a":{"x":1,"y":[null]},"a":{"y":[null],"x":1}}',
    '[{"a":9007199254740993,"a":9007199254740993}]',
    '{"__proto__":1,"__proto__":1}',
  ])('is fine when they are the same: %s', (text) => {
    for (const pieces of splits(text)) {
      expect(JSON.stringify(parse(pieces))).toBe(JSON.stringify(JSON.parse(text)))
    }
  })
})

describe('parseExact', () => {
  test.each([
    '9007199254740993',
    '-123456789012345678901234567890',
    '1e400',
    '1e-400',
    '0.1234567890123456789',
  ])('keeps the digits of %s', (text) => {
    expect(parseExact(text)).toStrictEqual(new ExactNumber(text))
    expect(parseExact(`{"a":[{"n":${text}}]}`)).toStrictEqual({ a: [{ n: new ExactNumber(text) }] })
  })

  test('leaves other values as JSON.parse gives them', () => {
    const text = '[9007199254740991,0.30000000000000004,0,-0.0,0e5,1.50,1e3,"9007199254740993"]'
    expect(parseExact(text)).toStrictEqual(JSON.parse(text))
  })
})

describe('against JSON.parse', () => {
  const settings = { seed: 20_251, numRuns: 3000 }
  const lengths = fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1, maxLength: 5 })
  const texts = fc
    .tuple(
      fc.oneof(fc.jsonValue({ stringUnit: 'binary' }), fc.jsonValue({ depthSize: 'medium' })),
      fc.constantFrom('', '\t', ' '),
    )
    .map(([value, indent]) => JSON.stringify(value, null, indent))

  test('random values, cut at random, parse the same', () => {
    fc.assert(
      fc.property(texts, lengths, (text, sizes) => {
        expect(JSON.stringify(parse(cut(text, sizes)))).toBe(JSON.stringify(JSON.parse(text)))
      }),
      settings,
    )
  })

  test('damaged text is accepted only where JSON.parse accepts it, and with the same value', () => {
    const damage = fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom('', ...'{}[]:,"\\u0-+.eEtn \n\0'))
    fc.assert(
      fc.property(texts, lengths, damage, (whole, sizes, [place, removed, inserted]) => {
        const at = place % whole.length
        const text = whole.slice(0, at) + inserted + whole.slice(at + removed)
        const failure = failureOf(cut(text, sizes))
        if (!failure) expect(JSON.stringify(parse(cut(text, sizes)))).toBe(JSON.stringify(JSON.parse(text)))
        else if (!failure.message.includes('twice')) expect(() => JSON.parse(text)).toThrow(SyntaxError)
      }),
      { ...settings, numRuns: 10_000 },
    )
  })
})
