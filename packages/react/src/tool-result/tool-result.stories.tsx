import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, userEvent, waitFor } from 'storybook/test'
import { sampleCall } from '../test-support/sample-calls.js'
import { CallOutput } from './call-output.js'
import { ToolResult } from './tool-result.js'

const meta = { title: 'Components/ToolResult', component: ToolResult } satisfies Meta<typeof ToolResult>
export default meta
type Story = StoryObj<typeof meta>

const returning = (result: unknown): Story => ({ args: { call: { name: 'search', result } } })

const CHART = btoa(
  '<svg xmlns="http://www.w3.org/2000/svg" width="240" height="120"><path fill="#eef2ff" d="M0 0h240v120H0z"/>' +
    '<path fill="#4f6bed" d="M24 70h32v50H24zM77 44h32v76H77zM130 58h32v62h-32zM183 20h32v100h-32z"/></svg>',
)

export const Text = returning('src/retry.js:9:  while (true) {\nsrc/queue.js:41:  // retry budget')
export const Json = returning({ matches: 3, files: ['src/retry.js', 'src/queue.js'], truncated: false })
export const Zero = returning(0)
export const False = returning(false)
export const EmptyText = returning('')
export const Nothing = returning(undefined)
export const Image = returning({ content: [{ type: 'image', mimeType: 'image/svg+xml', data: CHART }] })

export const McpParts = returning({
  content: [
    { type: 'text', text: 'Orders rose in each quarter but the third.' },
    { type: 'image', mimeType: 'image/svg+xml', data: CHART },
    { type: 'resource', resource: { uri: 'file:///reports/orders.csv', text: 'quarter,orders\n1,50\n2,76' } },
    { type: 'resource', resource: { uri: 'file:///reports/orders.pdf', blob: 'JVBERi0=' } },
    { type: 'resource_link', name: 'Full report', uri: 'https://reports.example.com/orders' },
  ],
  structuredContent: { quarters: 4 },
})

/** An address can carry data to its owner, so the image loads only when the person asks. */
export const RemoteImage = returning([
  { type: 'image', mimeType: 'image/png', url: 'https://charts.example/orders.png?q=2026' },
])

export const McpError = returning({
  isError: true,
  content: [{ type: 'text', text: 'No such table: order' }],
})
export const Failed: Story = { args: { call: sampleCall({ status: 'failed' }) } }

export const Long = returning(Array.from({ length: 400 }, (_, test) => `ok ${test + 1} - retries`).join('\n'))

/** The result is made in the story, since the controls panel would freeze on it. */
export const TenMegabytes: Story = {
  render: () => <ToolResult call={{ name: 'read_file', result: 'all on one line; '.repeat(600_000) }} />,
  async play({ canvas, canvasElement }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Show all 10,200,000 characters' }))
    await expect(canvasElement.querySelector('[data-cg-part=result]')!.textContent.length).toBeLessThan(
      20_000,
    )
  },
}

const tinted: Story['play'] = ({ canvasElement }) =>
  waitFor(() => expect(canvasElement.querySelector('[data-cg-tint]')).not.toBeNull())
const palette = (first: number): string =>
  ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white']
    .map((name, index) => `\x1b[${first + index}m${name}\x1b[0m`)
    .join(' ')
const TERMINAL = `\x1b[32m12 passed\x1b[0m, \x1b[1;31m1 failed\x1b[0m \x1b[2m(0.4 s)\x1b[0m\n${[30, 90, 40].map(palette).join('\n')}`

export const Terminal: Story = { ...returning({ stdout: TERMINAL, exitCode: 1 }), play: tinted }
export const TerminalError: Story = {
  ...returning({ isError: true, content: [{ type: 'text', text: TERMINAL }] }),
  play: tinted,
}

export const SourceFile: Story = {
  args: {
    call: {
      name: 'read_file',
      args: { path: 'retry.py' },
      result:
        'def retry(call, times=3):\n    # The last error is raised.\n    return Retry("send", times).run(call)',
    },
  },
  play: tinted,
}

export const RunningOutput: Story = {
  render: () => (
    <div data-cg-root="">
      <CallOutput call={{ output: `${'compiling a module\n'.repeat(20)}${TERMINAL}`, outputCut: true }} />
    </div>
  ),
  play: tinted,
}
