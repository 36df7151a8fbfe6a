import type { Call } from '@callgate/core'
import { render, screen } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { describe, expect, test } from 'vitest'
import { sampleCall } from '../test-support/sample-calls.js'
import { ArgumentsView } from './arguments-view.js'

const view = (fields: Partial<Call>) => <ArgumentsView call={sampleCall(fields)} />
const show = (fields: Partial<Call>) => render(view(fields))
const texts = (role: string): string[] => screen.queryAllByRole(role).map((element) => element.textContent)
const press = (name: string | RegExp) => userEvent.click(screen.getByRole('button', { name }))
const findDiff = () => screen.findByRole('group', { name: 'Changes' }, { timeout: 30_000 })

describe('fields', () => {
  test('each argument is shown under its name, and the raw text is one click away', async () => {
    show({ argsText: '{ "path": "a.txt", "force": false, "limit": 0, "tags": [], "owner": null }' })
    expect(texts('term')).toEqual(['path', 'force', 'limit', 'tags', 'owner'])
    expect(texts('definition')).toEqual(['a.txt', 'false', '0', '[]', 'null'])
    await press('Raw text')
    expect(screen.getByText(/^\{ "path": "a.txt", "force"/)).toBeVisible()
  })

  test('text that could pass for another type, or that hides a space, is quoted', () => {
    show({ args: { a: '', b: 'true', c: '12', d: '/ ', e: '"12"', f: 'plain' } })
    expect(texts('definition')).toEqual(['""', '"true"', '"12"', '"/ "', '""12""', 'plain'])
  })

  test('large integers keep their digits, in fields and in JSON', () => {
    const big = '12345678901234567891'
    show({ argsText: `{"id":${big},"deep":[[[[${big}]]]]}` })
    expect(texts('definition').map((text) => text.replace(/[\s[\]]/g, ''))).toEqual([big, big])
  })

  test.each(['12345678901234567891', '0.10000000000000000001', '1E400'])(
    '%s is exact beside a large text',
    (id) => {
      const argsText = `{"id":${id},"content":"${'x'.repeat(100_000)}"}`
      show({ argsText, args: JSON.parse(argsText) })
      expect(texts('definition')[0]).toBe(id)
    },
  )

  test('hidden characters are spelled out in names, values, JSON and the raw text', async () => {
    const { container } = show({ args: { 'to\u200b': 'a\u202eb', deep: [[[[{ '\u2066': 1 }]]]] } })
    const revealed = () => container.textContent.match(/U\+\w{4}|[\u200b\u202e\u2066]/g)
    expect(revealed()).toEqual(['U+200B', 'U+202E', 'U+2066'])
    await press('Raw text')
    expect(revealed()).toEqual(['U+200B', 'U+202E', 'U+2066'])
  })

  test('names that objects inherit are ordinary names', () => {
    show({ argsText: '{"__proto__":"a","constructor":"b","toJSON":"c","length":1}' })
    expect(texts('term')).toEqual(['__proto__', 'constructor', 'toJSON', 'length'])
    expect(texts('definition')).toEqual(['a', 'b', 'c', '1'])
  })

  test('arguments that never parsed are shown as the text that arrived', () => {
    show({ status: 'failed', args: { path: 'a' }, argsText: '{"path":"a' })
    expect(screen.getByText('{"path":"a')).toBeVisible()
  })

  test('arguments that grow in place are drawn again', () => {
    const args = { content: 'one' }
    const { rerender } = show({ status: 'streaming', args })
    args.content = 'one two'
    rerender(view({ status: 'streaming', args, argsVersion: 2 }))
    expect(texts('definition')).toEqual(['one two'])
  })

  test('the last delta of large arguments is in the question', () => {
    const content = 'x'.repeat(200_000)
    const { rerender } = show({ status: 'streaming', args: { content } })
    rerender(view({ args: { content, force: true }, argsVersion: 2 }))
    expect(texts('term')).toEqual(['content', 'force'])
  })

  test.each([
    ['Show all 41 lines', { text: `${'line\n'.repeat(40)}last` }],
    ['Show all 2,004 characters', { text: `${' '.repeat(2000)}last` }],
    ['Show 11 more fields', { ...Array.from({ length: 40 }, () => 1), text: 'last' }],
    ['Show all 501 items', { rows: [...Array.from({ length: 500 }, () => 'row'), 'last'] }],
  ])('what is folded says so: %s', async (label, args) => {
    const { container } = show({ args })
    expect(container).not.toHaveTextContent('last')
    await press(label)
    await expect.poll(() => container.textContent).toContain('last')
  })
})

describe('a command', () => {
  const shell = (command: string, ...spans: [number, number][]): Partial<Call> => ({
    kind: 'shell',
    args: { command, sudo: true },
    uncovered: spans.map(([start, end]) => ({ argument: 'command', start, end })),
  })

  test('marks what no rule covers, even where the ranges overlap, beside the other arguments', () => {
    show(shell('ls; rm $(pwd); id', [15, 17], [4, 13], [9, 12]))
    expect(texts('mark')).toEqual(['rm $(pwd)', 'id'])
    expect(texts('definition')).toEqual(['ls; rm $(pwd); idNo rule allows the marked part.', 'true'])
  })

  test('does not fold a marked part away', () => {
    show(shell(`ls${'\n'.repeat(50)}rm x`, [52, 56]))
    expect(texts('mark')).toEqual(['rm x'])
  })
})

describe('a URL', () => {
  test.each([
    ['https://example.com/a?b=https://example.org', 'example.com', undefined],
    ['HTTP://Example.com:8080', 'Example.com:8080', undefined],
    ['https://example.com:443/', 'example.com:443', undefined],
    ['https://example.com@example.net/', 'example.net', 'example.net'],
    ['https://example.net\\@example.com/', 'example.net', undefined],
    ['https://\u0430pp.example/', '\u0430pp.example', 'xn--pp-6kc.example'],
    ['https://example.com\t.example.net/', 'example.com\t.example.net', 'example.com.example.net'],
    ['https://example%2Enet/', 'example%2Enet', 'example.net'],
  ])('%j stresses its host, and names the real one if that differs', (url, stressed, real) => {
    show({ args: { url } })
    expect(texts('strong')).toEqual([stressed])
    expect(texts('definition')).toEqual([url + (real ? `This address goes to ${real}` : '')])
    expect(screen.queryByRole('link')).toBeNull()
  })
})

describe('an edit', () => {
  test.each([
    ['old_string', 'new_string'],
    ['oldString', 'newString'],
    ['old_str', 'new_str'],
    ['oldText', 'newText'],
    ['oldContent', 'newContent'],
    ['OldText', 'NewText'],
    ['original', 'modified'],
    ['search', 'replace'],
    ['before', 'after'],
  ])('spelled %s and %s is a diff, beside the other arguments', async (before, after) => {
    show({ name: 'edit', args: { path: 'a.txt', [after]: 'two', [before]: 'one', all: true } })
    expect(await findDiff()).toHaveTextContent('1 line added, 1 removed−one+two')
    expect(texts('term')).toEqual(['path', `${before} → ${after}`, 'all'])
  })

  test('a rename and a range of dates are not edits', async () => {
    show({ args: { old_path: 'a', new_path: 'b', before: 'May', after: 'March', old: 'x', new: 'y' } })
    await findDiff()
    expect(texts('term')).toEqual(['old_path', 'new_path', 'before', 'after', 'old → new'])
  })

  test.each([
    ['a hidden character', 'a\n', 'a\u200b\n', '−a+aU+200B'],
    ['a final line break', 'a\n', 'a', '−a+aNo line break at the end'],
    ['the kind of line break', 'a\n', 'a\r\n', '−a+aU+000D'],
    ['a word in a CRLF file', 'a\r\n', 'b\r\n', '−a+b'],
  ])('a change of only %s can be seen', async (_, old_string, new_string, lines) => {
    show({ args: { old_string, new_string } })
    expect((await findDiff()).textContent).toBe(`1 line added, 1 removed${lines}`)
  })

  test('distant unchanged lines are counted, and shown on request', async () => {
    const context = Array.from({ length: 20 }, (_, line) => `line ${line}\n`).join('')
    show({ args: { old_string: `${context}a`, new_string: `${context}b` } })
    expect(await findDiff()).toHaveTextContent('17 unchanged lines')
    await press('Show unchanged')
    expect(screen.getByText('line 0')).toBeVisible()
  })

  test('a patch keeps every line', async () => {
    show({
      args: { input: '*** Begin Patch\n*** Delete File: b.txt\n*** Add File: a.txt\n+one\n*** End Patch' },
    })
    expect(await findDiff()).toHaveTextContent('*** Delete File: b.txt *** Add File: a.txt+one *** End Patch')
  })
})
