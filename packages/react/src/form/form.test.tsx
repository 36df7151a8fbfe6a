import { act, render, screen, within } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { createRef, StrictMode, useState } from 'react'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { german } from '../../examples/translations/german.js'
import { GateContext } from '../provider/context.js'
import { button, hasButton } from '../test-support/render-gate.js'
import { Form } from './form.js'
import type { FormHandle, FormProps, Secrets } from './props.js'

type Setup = Partial<Omit<FormProps, 'text'>> & { strings?: object }

async function open(start: unknown, { strings, ...props }: Setup = {}) {
  const handle = createRef<FormHandle>()
  const drafts = [typeof start === 'string' ? start : JSON.stringify(start)]
  function Owner(more: Setup) {
    const [text, setText] = useState(drafts.at(-1)!)
    const [secrets, onSecretsChange] = useState<Secrets>(new Map())
    const onChange = (next: string) => (drafts.push(next), setText(next))
    return (
      <GateContext.Provider value={{ strings }}>
        <Form {...props} {...more} {...{ text, onChange, secrets, onSecretsChange }} ref={handle} />
      </GateContext.Provider>
    )
  }
  const view = render(<Owner />, { wrapper: StrictMode })
  await expect
    .poll(() => act(async () => !document.querySelector('[aria-busy=true]')), { timeout: 20_000 })
    .toBe(true)
  function check() {
    let text: string | undefined
    act(() => void (text = handle.current!.check()))
    return text
  }
  return {
    drafts,
    check,
    user: userEvent.setup(),
    sent: () => JSON.parse(check()!),
    show: (more: Setup) => view.rerender(<Owner {...more} />),
    /** Mounts afresh, with nothing but the draft's text. */
    reload: () => view.rerender(<Owner key={drafts.length} />),
  }
}

const box = (name: string | RegExp) => screen.getByRole<HTMLInputElement>('textbox', { name })
const tick = (name: string | RegExp) => screen.getByRole<HTMLInputElement>('checkbox', { name })
const radio = (name: string | RegExp) => screen.getByRole<HTMLInputElement>('radio', { name })
const group = (name: string) => screen.getByRole('group', { name })
const errorOf = (field: HTMLElement) =>
  document.getElementById(field.getAttribute('aria-describedby')!.split(' ')[0]!)!.textContent
const object = (properties: object, required = Object.keys(properties)) => ({
  type: 'object',
  properties,
  required,
})

describe('with no schema', () => {
  test('each value gets a control of its type, and what is not touched is sent as it was written', async () => {
    const text =
      '{"to":"a@example.com","body":"Hi\\nthere","id":12345678901234567890,"rate":1.0,"urgent":false,"cc":["x"],"meta":{"a":1},"none":null}'
    const { user, check } = await open(text)
    expect(check()).toBe(text)
    expect(box('id').value).toBe('12345678901234567890')
    await user.type(box('body'), '{Enter}Bye')
    await user.click(tick('urgent'))
    await user.type(within(group('meta')).getByRole('textbox', { name: 'a' }), '5')
    await user.click(button('Add: cc'))
    await user.keyboard('y')
    expect(check()!.replace(/\s/g, '')).toBe(
      '{"to":"a@example.com","body":"Hi\\nthere\\nBye","id":12345678901234567890,"rate":1.0,"urgent":true,"cc":["x","y"],"meta":{"a":15},"none":null}',
    )
  })

  test('keys such as __proto__ and constructor are fields like any other', async () => {
    const { user, check } = await open('{"__proto__":"a","constructor":"b"}', { fields: {} })
    await user.type(box('__proto__'), '1')
    expect(check()!.replace(/\s/g, '')).toBe('{"__proto__":"a1","constructor":"b"}')
  })

  test('a JSON field stays one while its value changes type', async () => {
    const { user, sent } = await open({ value: null })
    await user.clear(box('value'))
    await user.keyboard('"12" ')
    expect(box('value').value).toBe('"12" ')
    expect(sent()).toEqual({ value: '12' })
  })

  test('a large list is one JSON field', async () => {
    await open({ rows: Array.from({ length: 5000 }, (_, id) => ({ id })) })
    expect(screen.getAllByRole('textbox')).toHaveLength(1)
  })
})

describe('a draft', () => {
  test.each(['-', '1e', '1.', '', '1"2', '1.50'])(
    'keeps %j in a number field across a reload',
    async (typed) => {
      const { user, reload } = await open({ amount: 5, note: '?number"1" \\ 2' })
      await user.clear(box('amount'))
      if (typed) await user.keyboard(typed)
      reload()
      expect([box('amount').value, box('note').value]).toEqual([typed, '?number"1" \\ 2'])
    },
  )

  test('with a half-typed value is not JSON, and is not sent', async () => {
    const { user, drafts, check, reload } = await open({ filter: {}, limit: 1 })
    await user.clear(box('filter'))
    await user.paste('{"a": ')
    reload()
    expect(box('filter').value).toBe('{"a": ')
    expect(() => JSON.parse(drafts.at(-1)!)).toThrow()
    expect(check()).toBeUndefined()
    expect(errorOf(box('filter'))).toMatch(/not valid JSON/)
  })

  test.each(['{"a": ', '{1: 2}', '{"a":1,"a":2}', '{"a":01}'])(
    'that reads %s opens as JSON, and is refused',
    async (text) => {
      const { check } = await open(text)
      expect(box('Arguments, as JSON').value).toBe(text)
      expect(check()).toBeUndefined()
      expect(errorOf(box('Arguments, as JSON'))).toMatch(/not valid JSON/)
    },
  )

  test('goes to JSON and back, and looking changes nothing', async () => {
    const { user, drafts, sent } = await open({ path: 'a\u202e' })
    await user.click(button('Edit as JSON'))
    expect(box('Arguments, as JSON').value).toBe('{\n  "path": "a\\u202E"\n}')
    expect(drafts).toHaveLength(1)
    await user.clear(box('Arguments, as JSON'))
    await user.paste('{"path": "b", ')
    await user.click(button('Edit as JSON'))
    expect(errorOf(box('Arguments, as JSON'))).toMatch(/not valid JSON/)
    await user.paste('"force": true}')
    await user.click(button('Edit as JSON'))
    expect([box('path').value, tick('force').checked]).toEqual(['b', true])
    expect(sent()).toEqual({ path: 'b', force: true })
  })
})

describe('text', () => {
  test('keeps CRLF line ends, and mixed ones are edited as JSON', async () => {
    const { user, sent } = await open({ windows: 'a\r\nb', mixed: 'a\r\nb\nc' })
    await user.type(box('windows'), '{Enter}c')
    expect(box('mixed').value).toBe('"a\\r\\nb\\nc"')
    expect(sent()).toEqual({ windows: 'a\r\nb\r\nc', mixed: 'a\r\nb\nc' })
  })

  test('shows its hidden characters below its box', async () => {
    await open({ path: 'a\u200bb' })
    expect(screen.getByText('U+200B')).toBeTruthy()
  })

  test('Enter does not submit a form around it', async () => {
    const { user } = await open({ name: 'a' })
    let prevented = false
    document.addEventListener('keydown', (event) => (prevented = event.defaultPrevented), { once: true })
    await user.type(box('name'), '{Enter}')
    expect(prevented).toBe(true)
  })
})

test.each([
  ['+5', 5],
  [' .5 ', 0.5],
  ['007', 7],
  ['5.', 5],
  ['١٢٫٥', 12.5],
  ['−3', -3],
])('the number %j is sent as %d', async (typed, value) => {
  const { user, sent } = await open({ n: 0 })
  await user.clear(box('n'))
  await user.paste(typed)
  expect(sent()).toEqual({ n: value })
})

describe('with a schema', () => {
  test('follows references and nullable types, as Pydantic writes them', async () => {
    const schema = {
      ...object(
        {
          address: { $ref: '#/$defs/Address', description: 'Where it goes' },
          billing: { anyOf: [{ $ref: '#/$defs/Address' }, { type: 'null' }], title: 'Billing' },
          note: { type: ['string', 'null'], title: 'Note' },
          speed: { allOf: [{ $ref: '#/$defs/Speed' }] },
          gift: { type: 'string', title: 'Gift' },
        },
        ['address', 'billing', 'note', 'speed'],
      ),
      $defs: {
        Address: { ...object({ city: { type: 'string', title: 'City' } }), title: 'Address' },
        Speed: { enum: ['slow', 'fast'], title: 'Speed' },
      },
    }
    const { user, sent } = await open(
      { address: { city: 'Oslo' }, billing: null, note: 'x', speed: 'slow', gift: 'y' },
      { schema },
    )
    await user.clear(box('Note'))
    await user.clear(box('Gift'))
    await user.click(radio('fast'))
    await user.click(button('Add: Billing'))
    await user.keyboard('Bergen')
    expect(sent()).toEqual({
      address: { city: 'Oslo' },
      billing: { city: 'Bergen' },
      note: null,
      speed: 'fast',
    })
    await user.click(button('Remove: Billing'))
    expect(sent().billing).toBeNull()
  })

  test('edits a list of objects from Zod, and keeps focus in it', async () => {
    const line = z.object({ sku: z.string(), count: z.number().int().default(1) })
    const schema = z.toJSONSchema(z.object({ lines: z.array(line).max(3) }), { io: 'input' })
    const { user, sent } = await open({ lines: [{ sku: 'a' }, { sku: 'b' }] }, { schema })
    await user.click(button('Add: lines'))
    await user.keyboard('c')
    expect(hasButton('Add: lines')).toBe(false)
    await user.click(button('Remove: lines 1'))
    expect((document.activeElement as HTMLInputElement).value).toBe('b')
    expect(sent()).toEqual({ lines: [{ sku: 'b' }, { sku: 'c', count: 1 }] })
  })

  test.each([
    ['a reference to itself', { $ref: '#' }],
    ['a required child of its own kind', object({ a: { $ref: '#' }, b: { $ref: '#' }, c: { $ref: '#' } })],
    ['a union of itself', object({ a: { anyOf: Array(9).fill({ $ref: '#/properties/a' }) } })],
    [
      'keywords of the wrong type',
      { type: 7, properties: { a: { enum: 1, title: {}, pattern: '(', items: 3 } }, required: 'a' },
    ],
    ['a remote reference', object({ a: { $ref: 'other.json#/a' } })],
  ])('a schema with %s still shows the value', async (_, schema) => {
    await open({ a: 'kept' }, { schema })
    expect(screen.getAllByDisplayValue(/kept/)).toHaveLength(1)
    expect(screen.queryByText(/could not be loaded/)).toBeNull()
  })

  test.each([
    [{ type: 'number' }, '1,5', 'Enter a number, such as 12 or 12.5.'],
    [{ type: 'integer' }, '1.5', 'Enter a whole number.'],
    [{ type: 'number', maximum: 5 }, '6', 'Enter 5 or less.'],
    [{ type: 'number', minimum: 0, exclusiveMinimum: true }, '0', 'Enter more than 0.'],
    [{ type: 'number', multipleOf: 0.01 }, '0.125', 'Enter a multiple of 0.01.'],
    [{ type: 'number', multipleOf: 0.01 }, '19.99', ''],
    [{ type: 'string', maxLength: 2 }, '😀😀', ''],
    [{ type: 'string', minLength: 3 }, 'ab', 'Use at least 3 characters.'],
    [{ type: 'string', format: 'email' }, 'a', 'Enter an e-mail address, such as name@example.com.'],
    [{ type: 'string', format: 'date' }, '2030-02-30', 'Enter a date, such as 2030-01-31.'],
    [{ type: 'string', pattern: '^a' }, 'b', 'This is not in the form that is expected.'],
    [{ type: 'object' }, '[]', 'Enter an object, in curly brackets.'],
  ])('%j, given %s, says %j', async (field, typed, error) => {
    const { user, check } = await open(
      { first: 'a' },
      { schema: object({ first: { type: 'string' }, field }) },
    )
    await user.click(box('field'))
    await user.paste(typed)
    await user.click(box('first'))
    expect(errorOf(box('field'))).toBe('')
    expect(check() === undefined).toBe(!!error)
    expect(errorOf(box('field'))).toBe(error)
    expect(document.activeElement).toBe(box(error ? 'field' : 'first'))
  })

  test('errors are translated, and go once they are corrected', async () => {
    const { user, check } = await open({}, { schema: object({ n: { type: 'number' } }), strings: german })
    check()
    expect(errorOf(box('n'))).toBe(german.formRequired)
    await user.keyboard('1')
    expect(errorOf(box('n'))).toBe('')
  })

  test('a value of another type, or one that is no option, is shown and reported', async () => {
    const schema = object({ tags: { type: 'array', items: { type: 'string' } }, size: { enum: ['s', 'm'] } })
    const { check } = await open({ tags: 'a', size: 'xl' }, { schema })
    expect([box('tags').value, radio('xl').checked]).toEqual(['"a"', true])
    check()
    expect([errorOf(box('tags')), errorOf(group('size'))]).toEqual([
      'Enter a list, in square brackets.',
      'Choose one of the options.',
    ])
  })

  test('a key that the schema forbids is reported, and can be removed', async () => {
    const schema = { ...object({ a: { type: 'number' } }), additionalProperties: false }
    const { user, check, sent } = await open({ a: 1, b: 2 }, { schema })
    check()
    expect(errorOf(box('b'))).toMatch(/not accepted/)
    await user.click(button('Remove: b'))
    expect(sent()).toEqual({ a: 1 })
  })
})

describe('what the tool says of its fields', () => {
  const fields = {
    order: { label: 'Order', editable: false },
    cents: { label: 'Amount, in cents', text: '€99.00' },
    key: { label: 'API key', sensitive: true },
  }
  const args = { order: 'A-1', cents: 9900, key: '[hidden]' }

  test('a label beats the title, and a fixed field has no input', async () => {
    await open(args, { fields, schema: object({ cents: { type: 'integer', title: 'Cents' } }) })
    expect(screen.getAllByRole('textbox')).toEqual([box('Amount, in cents')])
    expect(group('Order').textContent).toMatch(/Can’t be changed.*A-1/)
    expect(screen.getByText('Originally €99.00')).toBeTruthy()
  })

  test('a secret is kept unless it is replaced, and its replacement stays out of the draft', async () => {
    const schema = object({ key: { type: 'string', pattern: '^sk-' } })
    const { user, sent, drafts, check } = await open(args, { fields, schema })
    const secret = screen.getByLabelText<HTMLInputElement>('API key')
    expect([secret.type, secret.value]).toEqual(['password', ''])
    expect(sent()).toEqual(args)
    await user.type(secret, 's')
    expect(check()).toBeUndefined()
    await user.type(secret, 'k-new')
    expect(sent()).toEqual({ ...args, key: 'sk-new' })
    expect(drafts.length).toBeGreaterThan(1)
    expect(drafts.join()).not.toContain('sk-')
    await user.clear(secret)
    expect(sent()).toEqual(args)
  })
})

describe('the gate’s issues', () => {
  const issues: FormProps['issues'] = [
    { path: ['to', 1], message: 'No such mailbox' },
    { path: ['extra'], message: 'Unrecognized key', code: 'dropped' },
    { path: [], message: 'Too many recipients today' },
  ]

  test('sit beside their fields, each until its value changes', async () => {
    const { user, show, sent } = await open({ to: ['a', 'b'], extra: 1 })
    show({ issues })
    expect(document.activeElement).toBe(box('to 2'))
    expect(errorOf(box('to 2'))).toBe('No such mailbox')
    expect(screen.getByRole('alert').textContent).toBe('Too many recipients today')
    await user.keyboard('c')
    expect([errorOf(box('to 2')), errorOf(box('extra'))]).toEqual([
      '',
      'The tool would ignore this. Remove it.',
    ])
    await user.click(button('Remove: extra'))
    expect(Object.keys(sent())).toEqual(['to'])
  })

  test('are listed, with their places, in the JSON view', async () => {
    const { user } = await open({ to: ['a', 'b'], extra: 1 }, { issues })
    await user.click(button('Edit as JSON'))
    expect(errorOf(box('Arguments, as JSON'))).toMatch(
      /Too many.*to\.1: No such mailbox.*extra: The tool would ignore/,
    )
  })
})

describe('a reply', () => {
  const kind = 'reply'
  const options = [
    { const: 'No', title: 'Decline' },
    { const: 'r', title: 'Refund', description: 'In five days' },
  ]

  test('starts from the defaults of an MCP elicitation, and says no for a box that was not ticked', async () => {
    const schema = object(
      {
        name: { type: 'string' },
        age: { type: 'integer', default: 30 },
        agree: { type: 'boolean' },
        plan: { type: 'string', enum: ['a', 'b'], enumNames: ['Basic', 'Best'], default: 'a' },
        extras: { type: 'array', minItems: 1, items: { anyOf: options } },
        country: { type: 'string', enum: [...'abcdefgh'] },
      },
      ['name', 'agree', 'extras', 'country'],
    )
    const { user, check, sent } = await open('', { schema, kind, autoFocus: true })
    expect(document.activeElement).toBe(box('name'))
    expect([radio('Basic').checked, hasButton('Edit as JSON')]).toEqual([true, false])
    expect(check()).toBeUndefined()
    expect([errorOf(box('name')), errorOf(group('extras'))]).toEqual([
      'Fill this in.',
      'Give at least 1 item.',
    ])
    await user.keyboard('Support')
    await user.click(tick(/Refund/))
    await user.selectOptions(screen.getByRole('combobox', { name: 'country' }), 'c')
    await user.click(button('Clear: plan'))
    expect(sent()).toEqual({ name: 'Support', age: 30, agree: false, extras: ['r'], country: 'c' })
  })

  test('may be an option or the person’s own words, even ones that begin like an option', async () => {
    const schema = object({ answer: { anyOf: [...options, { type: 'string' }] } })
    const { user, check, sent, reload } = await open('', { schema, kind })
    await user.click(radio(/Refund In five days/))
    expect(sent()).toEqual({ answer: 'r' })
    await user.click(radio('Other'))
    expect(check()).toBeUndefined()
    await user.keyboard('No idea')
    reload()
    expect([radio('Other').checked, box('Your answer: other').value]).toEqual([true, 'No idea'])
    expect(sent()).toEqual({ answer: 'No idea' })
  })

  test('may be several options and own words', async () => {
    const schema = object({ answer: { type: 'array', items: { anyOf: [...options, { type: 'string' }] } } })
    const { user, sent } = await open('', { schema, kind })
    await user.click(tick('Decline'))
    await user.type(box('Your answer: other'), 'No idea')
    await user.click(tick(/Refund/))
    expect(sent()).toEqual({ answer: ['No', 'No idea', 'r'] })
  })

  test('may be a single value', async () => {
    const { user, check, sent } = await open('', { schema: { type: 'number', title: 'Seats' }, kind })
    expect(check()).toBeUndefined()
    await user.type(box('Seats'), '4')
    expect(sent()).toBe(4)
  })
})
