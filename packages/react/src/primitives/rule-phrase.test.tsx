import type { Rule } from '@callgate/core'
import { render } from '@testing-library/react'
import { expect, test } from 'vitest'
import { RulePhrase } from './rule-phrase.js'

const inLogs = { path: { path: 'logs' } }

test.each<[string, string | undefined, Rule['match'], string]>([
  ['write_file', 'write', inLogs, 'writes in logs/'],
  ['format_file', 'write', inLogs, 'writes in logs/'],
  ['read_file', 'read', inLogs, 'reads in logs/'],
  ['delete_file', 'write', inLogs, 'delete_file calls in logs/'],
  ['removeFolder', 'write', inLogs, 'removeFolder calls in logs/'],
  ['fs_rm', 'write', inLogs, 'fs_rm calls in logs/'],
  ['upload', undefined, inLogs, 'upload calls in logs/'],
  ['copy', 'write', { from: { path: 'a' }, to: { path: 'b' } }, 'calls where from is in a/ and to is in b/'],
  ['refund', undefined, { cents: { max: 5000 } }, 'calls where cents is at most 5000'],
  [
    'mail',
    undefined,
    { to: { domain: 'a.test' }, file: { glob: '*.pdf' } },
    'calls where to is an address at a.test and file matches *.pdf',
  ],
  ['add', undefined, { a: { equals: 1 }, b: { equals: '2' } }, 'calls where a is 1 and b is "2"'],
])('a rule for %s (%s) on %j reads “%s”', (tool, kind, match, words) => {
  const { container } = render(<RulePhrase rules={[{ action: 'allow', tool, match }]} kind={kind} />)
  expect(container.textContent).toBe(words)
})
