import { expect, test } from 'vitest'
import { createChatStore, newChat } from '../../chat/chat.js'
import { STARTER_FILES } from '../starter-files.js'
import { workspaceOf } from '../workspace.js'
import { runLine } from './run-line.js'

function shell(signal = new AbortController().signal) {
  const workspace = workspaceOf(createChatStore(newChat()))
  return { workspace, run: (line: string) => runLine(line, { workspace, signal, progress() {} }) }
}

test.for([
  ['ls src', 'src/cart.js\nsrc/prices.js\n'],
  ['wc -l src/*.js 2>&1', '13\n'],
  ['echo "*.md" \'a && b\'', '*.md a && b\n'],
  ['cat README.md | head -n 1', '# Teashop\n'],
  ['grep -in todo README.md', 'README.md:5:TODO: explain discounts.\n'],
  ['echo a > x; echo b >> x; cat x', 'a\nb\n'],
  ['cat x && echo no || echo yes', 'there is no file at x.\nyes\n'],
  [
    'rm -r logs && mv README.md a.md && git status',
    'deleted: logs/build.log\ndeleted: logs/debug.log\ndeleted: README.md\nnew file: a.md\n',
  ],
  ['mv README.md ./README.md && git status', 'nothing to commit, working tree clean\n'],
])('%s', async ([line, output]) => {
  expect(await shell().run(line!)).toEqual({ output, ok: true })
})

test.for(['rm README.md; echo $(ls)', 'rm README.md &', 'rm README.md; echo "open', 'A=1 rm README.md'])(
  'none of %s runs, since the shell does not understand all of it',
  async (line) => {
    const { run, workspace } = shell()
    await expect(run(line)).rejects.toThrow('Nothing ran')
    expect(workspace.list()).toEqual(STARTER_FILES)
  },
)

test.for(['echo a > ../x', 'echo a > src', 'rm src', 'rm -i README.md', 'constructor'])(
  '%s fails and changes nothing',
  async (line) => {
    const { run, workspace } = shell()
    expect((await run(line)).ok).toBe(false)
    expect(workspace.list()).toEqual(STARTER_FILES)
  },
)

test('a stopped line runs no further command', async () => {
  const controller = new AbortController()
  const { run, workspace } = shell(controller.signal)
  const running = run('sleep 60; rm README.md')
  controller.abort()
  await expect(running).rejects.toThrow('aborted')
  expect(workspace.list()).toEqual(STARTER_FILES)
})
