import type { Call } from '@callgate/core'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, userEvent } from 'storybook/test'
import { sampleCall } from '../test-support/sample-calls.js'
import { ArgumentsView } from './arguments-view.js'

const meta = { title: 'Components/Arguments', component: ArgumentsView } satisfies Meta<typeof ArgumentsView>
export default meta
type Story = StoryObj<typeof meta>

const showing = (fields: Partial<Call>): Story['args'] => ({ call: sampleCall(fields) })
const numbered = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => `${line(index + 1)}\n`).join('')

/** Each argument under its own name. Text that could pass for another type keeps its quotes. */
export const Fields: Story = {
  args: showing({
    name: 'create_issue',
    args: {
      title: 'Retries ignore the budget',
      body: 'A failed request is retried for ever.\nIt should stop after three tries.',
      labels: ['bug', 'networking'],
      milestone: '12',
      estimate: 3,
      draft: false,
      assignee: null,
      project: { board: 'Platform', column: 'Next' },
    },
  }),
}

/** The exact text that will run is one click away. */
export const RawText: Story = {
  args: Fields.args,
  async play({ canvas, args }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Raw text' }))
    await expect(canvas.getByText(args.call.argsText)).toBeVisible()
  },
}

export const None: Story = { args: showing({ name: 'list_files', args: {} }) }

export const Streaming: Story = {
  args: showing({
    name: 'write_file',
    status: 'streaming',
    args: { path: 'notes/plan.md', content: '# Plan\n\nFirst, measure how lo' },
    argsText: '{"path":"notes/plan.md","content":"# Plan\\n\\nFirst, measure how lo',
  }),
}

/** The part of a command that no allow rule covers is marked. */
export const Command: Story = {
  args: showing({
    name: 'run',
    kind: 'shell',
    args: { command: 'git status && rm -rf build && git log --oneline', cwd: 'packages/web', timeout: 30 },
    uncovered: [{ argument: 'command', start: 14, end: 26 }],
  }),
  async play({ canvas }) {
    await expect(canvas.getByRole('mark')).toHaveTextContent(/^rm -rf build$/)
  },
}

const SOURCE = `import { sleep } from './sleep.js'

/** Calls a task until it succeeds. */
export async function retry(task, options = {}) {
  const { delay = 100 } = options
  let attempt = 0
  let lastError

  while (true) {
    try {
      return await task(attempt++)
    } catch (error) {
      lastError = error
      await sleep(delay)
    }
  }
}
`

export const Edit: Story = {
  args: showing({
    name: 'edit_file',
    kind: 'write',
    args: {
      path: 'src/retry.js',
      old_string: SOURCE,
      new_string: SOURCE.replace('(true)', '(attempt < 3)').replace(/}\n$/, '  throw lastError\n}\n'),
      replace_all: false,
    },
  }),
  async play({ canvas }) {
    await expect(await canvas.findByText('2 lines added, 1 removed')).toBeVisible()
    await expect(canvas.getByText('replace_all')).toBeVisible()
  },
}

export const SeveralEdits: Story = {
  args: showing({
    name: 'edit_file',
    args: {
      path: 'package.json',
      edits: [
        { oldText: '"version": "1.4.0",', newText: '"version": "1.5.0",' },
        { oldText: '"private": true,', newText: '"private": false,\n"license": "MIT",' },
      ],
    },
  }),
  async play({ canvas }) {
    await expect(await canvas.findAllByRole('group', { name: 'Changes' })).toHaveLength(2)
  },
}

export const Patch: Story = {
  args: showing({
    name: 'write',
    kind: 'write',
    args: {
      path: 'greeting.txt',
      diff: '--- a/greeting.txt\n+++ b/greeting.txt\n@@ -1,2 +1,2 @@\n-hello\n+goodbye\n world\n',
      outsideSandbox: true,
    },
  }),
  async play({ canvas }) {
    await expect(await canvas.findByText('1 line added, 1 removed')).toBeVisible()
  },
}

/** Only the lines near the view are in the page. */
export const LongDiff: Story = {
  args: showing({
    name: 'edit_file',
    args: {
      path: 'src/limits.js',
      old_string: numbered(2500, (line) => `export var limit${line} = ${line}`),
      new_string: numbered(2500, (line) => `export const limit${line} = ${line}`),
    },
  }),
  async play({ canvas }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Show all 5,000 lines' }))
    await expect(canvas.getAllByRole('img', { name: 'Removed' }).length).toBeLessThan(300)
  },
}

export const Url: Story = {
  args: showing({
    name: 'fetch',
    kind: 'url',
    args: { url: 'https://docs.example.com/guides/retries?lang=en#budget', method: 'GET' },
  }),
}

/** A user name that looks like a host, and a Cyrillic letter that looks like a Latin one. */
export const MisleadingUrl: Story = {
  args: showing({
    name: 'fetch',
    kind: 'url',
    args: { url: 'https://docs.example.com@example.net/login', referrer: 'https://\u0430pp.example/' },
  }),
}

/** Hidden characters are spelled out, in names too, and a large integer keeps its digits. */
export const NothingHidden: Story = {
  args: showing({
    name: 'transfer',
    argsText: '{"file":"report\\u202efdp.exe","to\\u200b":"savings ","account":12345678901234567891}',
  }),
}

export const LongFile: Story = {
  args: showing({
    name: 'write_file',
    kind: 'write',
    args: {
      path: 'data/cities.csv',
      content: numbered(240, (line) => `${line},City ${line},${line * 1731}`),
    },
  }),
}

export const ManyRows: Story = {
  args: showing({
    name: 'insert_rows',
    args: { table: 'orders', rows: Array.from({ length: 2000 }, (_, id) => ({ id, total: id * 3 })) },
  }),
}
