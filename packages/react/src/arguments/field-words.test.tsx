import { render, screen, waitFor } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { describe, expect, test } from 'vitest'
import { button } from '../test-support/render-gate.js'
import { sampleCall } from '../test-support/sample-calls.js'
import { ArgumentsView } from './arguments-view.js'
import { Diff } from './diff.js'

const show = (args: object, more: object = {}) =>
  render(
    <ArgumentsView
      call={{ ...sampleCall({ name: 'tool', args }), argsText: JSON.stringify(args), ...more }}
    />,
  ).container
const texts = (role: string) => screen.getAllByRole(role).map((element) => element.textContent)
const expectTint = (text: string, look: string) =>
  waitFor(() => expect(screen.getAllByText(text)[0]!.dataset.cgTint).toBe(look), { timeout: 20_000 })

test('an argument has the tool’s label, or else the schema’s title, or else its name', () => {
  const schema = {
    properties: { a: { title: 'Unused' }, b: { title: 'Lines', items: { $ref: '#/$defs/line' } } },
    $defs: { line: { properties: { n: { title: 'Count' } } } },
  }
  show({ a: 1, b: [{ n: 2 }], constructor: 3 }, { schema, fields: { a: { label: 'Amount' } } })
  expect(texts('term')).toEqual(['Amount', 'Lines', 'Count', 'constructor'])
})

test('formatted text stands for the value, which is one click away', async () => {
  const container = show(
    { cents: 9900, note: 'kept' },
    { fields: { cents: { text: '€99.00\u202e' }, note: { text: '' } } },
  )
  expect(texts('definition')).toEqual(['€99.00U+202E', 'kept'])
  await userEvent.click(button('Raw text'))
  expect(container.textContent).toContain('"cents":9900')
})

test('a sensitive value is not drawn, in a field or in a diff', async () => {
  const fields = { key: { sensitive: true, text: 'sk-1' }, new_string: { sensitive: true } }
  const container = show({ key: 'sk-1', old_string: 'a', new_string: 'sk-2' }, { fields })
  expect(screen.getAllByRole('img', { name: 'Hidden' })).toHaveLength(2)
  expect(container.innerHTML).not.toContain('sk-')
})

test.each([
  ['a file’s content', { path: 'a.py', content: 'import os\npass' }, 'import'],
  ['an edit', { file_path: 'a.rs', edits: [{ old_string: 'fn a() {}\n', new_string: 'fn b() {}\n' }] }, 'fn'],
  ['a patch', { patch: '--- a/a.go\n+++ b/a.go\n@@ -1 +1 @@\n-func a\n+func b' }, 'func'],
  ['a query', { query: 'SELECT id FROM orders' }, 'SELECT'],
])('%s is coloured as code', async (_, args, keyword) => {
  show(args)
  await expectTint(keyword, 'magenta')
})

describe('a file’s change', () => {
  test.each([
    [null, 'a\n', 'New file', '1 line added, 0 removed'],
    ['a\n', null, 'Deletes the file', '0 lines added, 1 removed'],
    ['a\n', 'b\n', 'Replaces the file', '1 line added, 1 removed'],
  ])('from %j to %j says %s', async (before, after, words, summary) => {
    const { container } = render(<Diff path="a.txt" before={before} after={after} replaces />)
    await screen.findByText(summary, {}, { timeout: 20_000 })
    expect(container.textContent).toContain(`a.txt ${words}`)
  })

  test('shows both texts until the diff has loaded', async () => {
    const { renderToStaticMarkup } = await import('react-dom/server')
    const text = renderToStaticMarkup(<Diff path="a" before="old" after="new" />).replace(/<[^>]*>/g, '')
    expect(text).toBe('a Changes the fileBeforeoldAfternew')
  })
})
