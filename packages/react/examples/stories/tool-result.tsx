import { createGate } from '@callgate/core'
import { GateProvider, ToolCallList, ToolResult } from '@callgate/react'
import { useState } from 'react'

const CHART = btoa(
  '<svg xmlns="http://www.w3.org/2000/svg" width="240" height="120"><path fill="#eef2ff" d="M0 0h240v120H0z"/>' +
    '<path fill="#4f6bed" d="M24 70h32v50H24zM77 44h32v76H77zM130 58h32v62h-32zM183 20h32v100h-32z"/></svg>',
)

export function Text() {
  const result = 'src/retry.js:9:  while (true) {\nsrc/queue.js:41:  // retry budget'
  return <ToolResult call={{ name: 'search', result }} />
}

export function Json() {
  const result = { matches: 3, files: ['src/retry.js', 'src/queue.js'], truncated: false }
  return <ToolResult call={{ name: 'search', result }} />
}

export function McpParts() {
  const result = {
    content: [
      { type: 'text', text: 'Orders rose in each quarter but the third.' },
      { type: 'image', mimeType: 'image/svg+xml', data: CHART },
      {
        type: 'resource',
        resource: { uri: 'file:///reports/orders.csv', text: 'quarter,orders\n1,50\n2,76' },
      },
      { type: 'resource', resource: { uri: 'file:///reports/orders.pdf', blob: 'JVBERi0=' } },
      { type: 'resource_link', name: 'Full report', uri: 'https://reports.example.com/orders' },
    ],
    structuredContent: { quarters: 4 },
  }
  return <ToolResult call={{ name: 'search', result }} />
}

export function RemoteImage() {
  const result = [{ type: 'image', mimeType: 'image/png', url: 'https://charts.example/orders.png?q=2026' }]
  return <ToolResult call={{ name: 'search', result }} />
}

export function McpError() {
  const result = { isError: true, content: [{ type: 'text', text: 'No such table: order' }] }
  return <ToolResult call={{ name: 'search', result }} />
}

export function Long() {
  const result = Array.from({ length: 400 }, (_, test) => `ok ${test + 1} - retries`).join('\n')
  return <ToolResult call={{ name: 'search', result }} />
}

export function TenMegabytes() {
  const result = 'all on one line; '.repeat(600_000)
  return <ToolResult call={{ name: 'search', result }} />
}

export function NearlyNothing() {
  return [0, false, '', undefined].map((result, index) => (
    <ToolResult key={index} call={{ name: 'search', result }} />
  ))
}

export function Failed() {
  const error = { code: 'tool-error', message: 'The index is still being built.' } as const
  return <ToolResult call={{ name: 'search', status: 'failed', error }} />
}

const palette = (first: number) =>
  ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white']
    .map((name, index) => `\x1b[${first + index}m${name}\x1b[0m`)
    .join(' ')

const OUTPUT = `\x1b[32m12 passed\x1b[0m, \x1b[1;31m1 failed\x1b[0m \x1b[2m(0.4 s)\x1b[0m\n${[30, 90, 40].map(palette).join('\n')}`

export function Terminal() {
  return <ToolResult call={{ name: 'run_tests', result: { stdout: OUTPUT, exitCode: 1 } }} />
}

export function TerminalError() {
  return (
    <ToolResult
      call={{ name: 'run_tests', result: { isError: true, content: [{ type: 'text', text: OUTPUT }] } }}
    />
  )
}

export function SourceFile() {
  const result =
    'def retry(call, times=3):\n    # The last error is raised.\n    return Retry("send", times).run(call)'
  return <ToolResult call={{ name: 'read_file', args: { path: 'retry.py' }, result }} />
}

export function RunningOutput() {
  const [gate] = useState(() => {
    const gate = createGate({
      modes: { run_tests: 'always-allow' },
      tools: [
        {
          name: 'run_tests',
          async handler(_args, ctx) {
            for (let test = 1; test <= 200 && !ctx.signal.aborted; test++) {
              ctx.output(`\x1b[32mok\x1b[0m ${test} - retries a failed call\n`)
              await new Promise((resolve) => setTimeout(resolve, 400))
            }
            return '200 passed'
          },
        },
      ],
    })
    void gate.run({ name: 'run_tests', args: {} })
    return gate
  })
  return (
    <GateProvider gate={gate}>
      <ToolCallList />
    </GateProvider>
  )
}
