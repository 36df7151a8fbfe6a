import { createGate, type GateOptions } from '@callgate/core'
import { shellMatcher } from '@callgate/core/shell'
import { GateProvider, ToolCallList } from '@callgate/react'
import { useState } from 'react'

interface AskProps {
  name: string
  kind?: string
  /** A value, or the model's own JSON text. */
  args: unknown
  options?: GateOptions
}

/** Asks about one call. The tool's kind and the arguments' names pick the view. */
function Ask({ name, kind, args, options }: AskProps) {
  const [gate] = useState(() => {
    const gate = createGate({ tools: [{ name, kind, handler: (text) => JSON.parse(text) }], ...options })
    void gate.run({ name, args })
    return gate
  })
  return (
    <GateProvider gate={gate}>
      <ToolCallList />
    </GateProvider>
  )
}

const lines = (count: number, line: (number: number) => string) =>
  Array.from({ length: count }, (_, index) => `${line(index + 1)}\n`).join('')

const SOURCE = `export async function retry(task) {
  let attempt = 0
  let lastError

  while (true) {
    try {
      return await task(attempt++)
    } catch (error) {
      lastError = error
    }
  }
}
`

export function Fields() {
  const args = {
    title: 'Retries ignore the budget',
    body: 'A failed request is retried for ever.\nIt should stop after three tries.',
    labels: ['bug', 'networking'],
    milestone: '12',
    estimate: 3,
    draft: false,
    assignee: null,
    project: { board: 'Platform', column: 'Next' },
  }
  return <Ask name="create_issue" args={args} />
}

export function None() {
  const args = {}
  return <Ask name="list_files" args={args} />
}

export function Command() {
  const args = { command: 'git status && rm -rf build', cwd: 'packages/web', timeout: 30 }
  return (
    <Ask
      name="run"
      kind="shell"
      args={args}
      options={{
        matchers: [shellMatcher],
        rules: [{ action: 'allow', tool: 'run', match: { command: { command: 'git status' } } }],
      }}
    />
  )
}

export function Edit() {
  const args = {
    path: 'src/retry.js',
    old_string: SOURCE,
    new_string: SOURCE.replace('(true)', '(attempt < 3)').replace(/}\n$/, '  throw lastError\n}\n'),
    replace_all: false,
  }
  return <Ask name="edit_file" kind="write" args={args} />
}

export function SeveralEdits() {
  const args = {
    path: 'package.json',
    edits: [
      { oldText: '"version": "1.4.0",', newText: '"version": "1.5.0",' },
      { oldText: '"private": true,', newText: '"private": false,\n"license": "MIT",' },
    ],
  }
  return <Ask name="edit_file" args={args} />
}

export function Patch() {
  const args = {
    path: 'greeting.txt',
    diff: '--- a/greeting.txt\n+++ b/greeting.txt\n@@ -1,2 +1,2 @@\n-hello\n+goodbye\n world\n',
    outsideSandbox: true,
  }
  return <Ask name="write" kind="write" args={args} />
}

export function LongDiff() {
  const args = {
    path: 'src/limits.js',
    old_string: lines(2500, (line) => `export var limit${line} = ${line}`),
    new_string: lines(2500, (line) => `export const limit${line} = ${line}`),
  }
  return <Ask name="edit_file" args={args} />
}

export function Url() {
  const args = { url: 'https://docs.example.com/guides/retries?lang=en#budget', method: 'GET' }
  return <Ask name="fetch" kind="url" args={args} />
}

export function MisleadingUrl() {
  const args = { url: 'https://docs.example.com@example.net/login', referrer: 'https://\u0430pp.example/' }
  return <Ask name="fetch" kind="url" args={args} />
}

export function NothingHidden() {
  const args = '{"file":"report\\u202efdp.exe","to\\u200b":"savings ","account":12345678901234567891}'
  return <Ask name="transfer" args={args} />
}

export function LongFile() {
  const args = {
    path: 'data/cities.csv',
    content: lines(240, (line) => `${line},City ${line},${line * 1731}`),
  }
  return <Ask name="write_file" kind="write" args={args} />
}

export function ManyRows() {
  const args = { table: 'orders', rows: Array.from({ length: 2000 }, (_, id) => ({ id, total: id * 3 })) }
  return <Ask name="insert_rows" args={args} />
}
