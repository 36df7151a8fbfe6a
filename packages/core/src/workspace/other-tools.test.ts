import { expect, test } from 'vitest'
import type { Rule, Tool } from '../index.js'
import { codingGate } from '../test-support/grants.js'
import { createWorkspace } from './index.js'

const root = '/srv/app'
const workspace = createWorkspace({ root })
const rules = (['read', 'write', 'delete'] as const).map((effect): Rule => ({
  action: 'allow',
  tool: '*',
  workspace: { root, effect },
}))

/** The grants that let a call run when all are given, or "ask". */
async function needs(tool: Tool, args: object): Promise<string> {
  const { gate } = codingGate({ tools: [tool], workspace, rules })
  const found = await gate.explain({ name: tool.name, args })
  return found.action === 'allow' ? found.rules!.map((rule) => rule.workspace!.effect).join() : found.action
}

const diff = (path: string): string => `--- a/${path}\n+++ b/${path}\n@@ -1 +1 @@\n-a\n+b\n`

test.each<[string, string, object, string]>([
  [
    'read',
    'read_file',
    { target_file: 'a', should_read_entire_file: false, end_line_one_indexed: 9 },
    'read',
  ],
  ['read', 'read_file', { path: 'a', task_progress: '- [ ] Read' }, 'read'],
  ['read', 'list_directory', { dir_path: root, respect_git_ignore: true }, 'read'],
  ['read', 'ls', {}, 'read'],
  ['read', 'find', { pattern: '*.java' }, 'read'],
  ['search', 'search_file_content', { pattern: '/api/', include: '*.java' }, 'read'],
  ['search', 'Grep', { pattern: '../a', '-o': true, head_limit: 5 }, 'read'],
  ['search', 'search_files', { path: '.', pattern: '/etc/*' }, 'ask'],
  ['search', 'web_search', { query: 'a' }, 'ask'],
  ['read', 'find', { query: 'unpaid orders' }, 'ask'],
  ['read', 'get_user', { profile: 'admin' }, 'ask'],
  ['read', 'list_mail', { from: 'ann' }, 'ask'],
  ['read', 'read_file', { path: 'a', follow_symlinks: true }, 'ask'],

  ['write', 'str_replace_editor', { command: 'view', path: 'a', view_range: [1, 9] }, 'read'],
  [
    'write',
    'str_replace_editor',
    { command: 'insert', path: 'a', insert_line: 1, insert_text: 'b' },
    'write',
  ],
  ['write', 'write_file', { command: 'view', path: 'a', content: 'b' }, 'write'],
  ['write', 'edit_file', { target_file: 'a', instructions: 'Rename', code_edit: 'b' }, 'write'],
  ['write', 'apply_patch', { type: 'update_file', path: 'a', diff: '@@\n-a\n+b' }, 'write'],
  ['write', 'apply_patch', { type: 'delete_file', path: 'a' }, 'delete'],
  ['write', 'apply_patch', { patch: `diff --git a/a b/a\nindex 1..2 100644\n${diff('a')}` }, 'write'],
  ['write', 'apply_diff', { path: 'a', diff: diff('../b') }, 'ask'],
  ['write', 'apply_diff', { path: 'a', diff: diff('.git/config') }, 'ask'],
  ['write', 'apply_diff', { path: 'a', diff: '--- a/a\n+++ /dev/null\n' }, 'ask'],
  ['write', 'apply_diff', { path: 'a', diff: `diff --git a/a b/a\nnew mode 100755\n${diff('a')}` }, 'ask'],
  ['write', 'move_file', { from: 'a', to: 'b' }, 'write'],
  ['write', 'move_issue', { from: 'open', to: 'closed' }, 'ask'],
  ['write', 'send_file', { path: 'a', to: 'ann@example.com' }, 'ask'],
  ['write', 'write', { target: 'production' }, 'ask'],

  ['shell', 'exec_command', { cmd: 'ls', workdir: root, shell: 'bash', login: true, tty: false }, 'read'],
  ['shell', 'exec_command', { cmd: 'ls', shell: './other' }, 'ask'],
  ['shell', 'shell', { command: ['/bin/sh', '-c', 'ls'], sandbox_permissions: 'use_default' }, 'read'],
  ['shell', 'shell', { command: ['ls'], sandbox_permissions: 'require_escalated' }, 'ask'],
  ['shell', 'local_shell', { type: 'exec', command: ['ls'], env: {}, user: null }, 'read'],
  ['shell', 'shell', { commands: ['ls; echo "exit $?"', 'touch a'], max_output_length: 900 }, 'read,write'],
  ['shell', 'shell', { commands: ['cd src || exit', 'cat ../a'] }, 'ask'],
  ['shell', 'shell', { commands: ['cat <<E', 'reboot', 'E'] }, 'ask'],
  ['shell', 'shell', { command: 'ls', timeout_command: 'reboot' }, 'ask'],
])('the %s tool %s with %j needs: %s', async (kind, name, args, expected) => {
  expect(await needs({ name, kind }, args)).toBe(expected)
})

test.each([
  [{ command: {}, cwd: {} }, 'read'],
  [{ command: {} }, 'ask'],
])('a cwd counts only if the tool takes one: with %j, the call needs: %s', async (properties, expected) => {
  const tool = { name: 'bash', kind: 'shell', parameters: { type: 'object', properties } }
  expect(await needs(tool, { command: 'cat ../a', cwd: 'src' })).toBe(expected)
})
