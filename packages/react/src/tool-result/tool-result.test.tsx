import { act, render, screen } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { createRef } from 'react'
import { expect, test, vi } from 'vitest'
import { GateProvider } from '../provider/gate-provider.js'
import { sampleCall } from '../test-support/sample-calls.js'
import { sampleGate } from '../test-support/sample-gate.js'
import { ToolResult } from './tool-result.js'

const view = (result: unknown) => <ToolResult call={{ name: 'search', result }} />
const shown = (result: unknown): string =>
  render(view(result)).container.textContent.replace(/^Copy/, '').replace(/\s+/g, ' ')
const text = (text: string) => ({ type: 'text', text })

test.each([
  [0, '0'],
  [false, 'false'],
  [null, 'null'],
  ['', '"" empty text'],
  [' \n', '" \\n" '],
  [[], '[]'],
  [undefined, 'The tool returned nothing.'],
  [{ content: [] }, 'The tool returned nothing.'],
  ['<b>bold</b>', '<b>bold</b>'],
  ['{"id":12345678901234567891}', '{ "id": 12345678901234567891 }'],
  ['[not json', '[not json'],
  [{ content: [text('one'), { type: 'chart' }], cursor: 2 }, 'one{ "type": "chart" }{ "cursor": 2 }'],
  [{ content: [text('{"a": 1}')], structuredContent: { a: 1 } }, '{ "a": 1 }'],
  [{ content: [text('one')], structuredContent: { a: 1 } }, 'one{ "a": 1 }'],
  [{ content: [text('No table')], isError: true }, 'ErrorNo table'],
  [{ content: [], isError: true }, 'Error'],
  [{ content: [{ type: 'error', data: 'No table' }] }, 'ErrorNo table'],
  [{ content: 'a file', size: 6 }, '{ "content": "a file", "size": 6 }'],
  [
    [{ type: 'file', url: 'https://example.com/a' }],
    '[ { "type": "file", "url": "https://example.com/a" } ]',
  ],
  [
    [{ type: 'text', text: 'Hi', author: 'guest' }],
    '[ { "type": "text", "text": "Hi", "author": "guest" } ]',
  ],
])('the result %j reads %j', (result, expected) => {
  expect(shown(result)).toBe(expected)
})

test.each([
  ['MCP', { content: [{ type: 'image', mimeType: 'image/png', data: 'AAAA' }] }],
  ['Theia', { content: [{ type: 'image', mimeType: 'image/png', base64data: 'AAAA' }] }],
  ['Anthropic', [{ type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'AAAA' } }]],
  ['OpenAI', [{ type: 'image_url', image_url: { url: 'data:image/png;base64,AAAA' } }]],
  ['the AI SDK', { type: 'content', value: [{ type: 'image-data', mediaType: 'image/png', data: 'AAAA' }] }],
  ['a data URL', 'data:image/png;base64,AAAA'],
])('an image from %s is shown', (_, result) => {
  render(view(result))
  expect(screen.getByRole('img')).toHaveAttribute('src', 'data:image/png;base64,AAAA')
})

test('asking for one remote image does not load the one that replaces it', async () => {
  const remote = (name: string) => view([{ type: 'image', url: `https://images.example/${name}` }])
  const { rerender } = render(remote('a'))
  await userEvent.click(screen.getByRole('button', { name: 'Load image from images.example' }))
  expect(screen.getByRole('img')).toHaveAttribute('referrerpolicy', 'no-referrer')
  rerender(remote('b'))
  expect(screen.queryByRole('img')).toBeNull()
})

test.each(['javascript:void 0', 'data:text/html,a', 'file:///a.txt', '//example.com', 'app://open'])(
  '%s is text, not a link',
  (uri) => {
    expect(shown([{ type: 'resource_link', uri }])).toBe(uri)
    expect(screen.queryByRole('link')).toBeNull()
  },
)

test('many parts come a page at a time, and Copy takes them all', async () => {
  const user = userEvent.setup()
  const lines = Array.from({ length: 30 }, (_, index) => `part ${index}`)
  render(view({ content: lines.map(text) }))
  await user.click(screen.getByRole('button', { name: 'Copy' }))
  expect(await navigator.clipboard.readText()).toBe(lines.join('\n'))
  await user.click(screen.getByRole('button', { name: 'Show more (10 left)' }))
  expect(screen.getByText('part 29')).toBeVisible()
})

test('a copy that the browser refuses says so', async () => {
  const user = userEvent.setup()
  vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValueOnce(new Error('Not allowed'))
  render(view('text'))
  await user.click(screen.getByRole('button', { name: 'Copy' }))
  expect(await screen.findByText('Could not copy')).toBeVisible()
})

test('given a key, it shows nothing until the call ends, and passes on its ref and class', async () => {
  const gate = sampleGate([sampleCall({ status: 'running' })])
  const ref = createRef<HTMLDivElement>()
  render(
    <GateProvider gate={gate}>
      <ToolResult callKey="call-1" ref={ref} className="mine" />
    </GateProvider>,
  )
  expect(ref.current).toBeNull()
  await act(async () => gate.put(sampleCall({ status: 'failed', revision: 2 })))
  expect(ref.current).toHaveClass('mine')
  expect(ref.current).toHaveTextContent('ErrorThe index is still being built.')
})
