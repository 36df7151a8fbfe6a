import { render, screen, waitFor } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { renderToStaticMarkup } from 'react-dom/server'
import { describe, expect, test } from 'vitest'
import { button } from '../test-support/render-gate.js'
import { CallOutput } from './call-output.js'
import { ToolResult } from './tool-result.js'

const RUN = '\x1b[32m12 passed\x1b[0m, \x1b[1;31m1 failed\x1b[0m'
const expectTint = (text: string, look: string) =>
  waitFor(() => expect(screen.getByText(text).dataset.cgTint).toBe(look), { timeout: 20_000 })

test('a terminal’s text is plain on a server', () => {
  expect(renderToStaticMarkup(<ToolResult call={{ name: 'shell', result: RUN }} />)).toContain(
    '12 passed, 1 failed',
  )
})

test.each([
  ['text', { result: RUN }],
  ['a content part', { result: { content: [{ type: 'text', text: RUN }] } }],
  ['a record’s field', { result: { stdout: RUN, exitCode: 1 } }],
  ['an error', { error: { code: 'handler', message: RUN } as never }],
])('a terminal’s colours show in %s', async (_, ending) => {
  const { container } = render(<ToolResult call={{ name: 'shell', ...ending }} />)
  await expectTint('1 failed', 'red bold')
  expect(container.textContent).toContain('12 passed, 1 failed')
})

test.each([[{ steps: [{ log: RUN }] }], [JSON.stringify({ log: RUN })]])(
  'codes inside JSON are dropped',
  (result) => {
    const { container } = render(<ToolResult call={{ name: 'shell', result }} />)
    expect(container.textContent).toContain('"log": "12 passed, 1 failed"')
  },
)

test('a long text keeps its colours, and no code shows where it is cut into pieces', async () => {
  const { container } = render(
    <ToolResult call={{ name: 'shell', result: '\x1b[38;5;196mx\x1b[0m.'.repeat(5000) }} />,
  )
  await waitFor(() => expect(container.querySelector('[data-cg-tint=red]')).not.toBeNull(), {
    timeout: 20_000,
  })
  await userEvent.click(screen.getByText(/^Show all/))
  expect(container.querySelector('[data-cg-part=viewer]')!.textContent).toMatch(/^(x\.){400,}x?$/)
})

test('Copy takes the text without its codes', async () => {
  const user = userEvent.setup()
  render(<ToolResult call={{ name: 'shell', result: RUN }} />)
  await user.click(button('Copy'))
  expect(await navigator.clipboard.readText()).toBe('12 passed, 1 failed')
})

test('a file that was read is coloured as code, and another tool’s remark about it is not', async () => {
  const args = { path: 'a.py' }
  render(<ToolResult call={{ name: 'write_file', args, result: 'Saved as is' }} />)
  render(<ToolResult call={{ name: 'read_file', args, result: 'import os' }} />)
  await expectTint('import', 'magenta')
  expect(screen.getByText('Saved as is').children).toHaveLength(0)
})

describe('a running tool’s output', () => {
  const lines = Array.from({ length: 3000 }, (_, line) => `step ${line};\n`).join('')

  test('shows its last lines in colour, and all of it on request', async () => {
    const { container } = render(<CallOutput call={{ output: lines + RUN }} />)
    await expectTint('12 passed', 'green')
    expect(container.textContent.match(/step \d+/g)).toHaveLength(7)
    await userEvent.click(button('Show all'))
    expect(container.textContent).toContain('step 0;')
  })

  test('shows a progress bar’s latest state, and nothing of a code that is half sent', () => {
    const { container } = render(<CallOutput call={{ output: '10%\r20%\x1b[3' }} />)
    expect(container.textContent).toBe('20%')
  })

  test('says when its start was dropped, and shows no piece of the code that was cut', () => {
    const { container } = render(<CallOutput call={{ output: '1;31mold\nnew', outputCut: true }} />)
    expect(container.textContent).toBe('Earlier output was dropped.new')
  })
})
