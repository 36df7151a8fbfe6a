import { expect, test } from 'vitest'
import { decide } from './decide.js'
import type { Rule } from './rule.js'

const rule = (action: Rule['action'], match: Rule['match']): Rule => ({ action, tool: 't', match })

test.each<[Rule['match'], unknown, string]>([
  [{ a: { equals: { x: 1, y: [2] } } }, { a: { y: [2], x: 1 } }, 'allow'],
  [{ a: { equals: 1 } }, { a: '1' }, 'ask'],
  [{ a: { equals: null } }, {}, 'ask'],
  [{ a: { equals: null } }, { a: Infinity }, 'ask'],
  [{ a: { equals: 2 ** 53 } }, { a: 2 ** 53 }, 'ask'],
  [{ a: { equals: 1 }, path: { path: 'src' } }, { a: 1, path: 'src/x' }, 'allow'],
  [{ a: { equals: 1 }, path: { path: 'src' } }, { a: 2, path: 'src/x' }, 'ask'],
  [{ path: { path: 'src' } }, { path: ['src/x'] }, 'allow'],
  [{ command: { command: 'ls' } }, { command: 'ls' }, 'ask'],
])('an allow rule on %j meets %j: %s', (match, args, action) => {
  expect(decide({ toolId: 't', args }, { rules: [rule('allow', match)] }).action).toBe(action)
})

test.each<[Rule['match'], unknown, string]>([
  [{ path: { path: 'secrets' } }, { path: 'secrets/key' }, 'deny'],
  [{ path: { path: 'secrets' } }, { path: 'src/a' }, 'allow'],
  [{ path: { path: 'secrets' } }, { path: ['secrets/key'] }, 'deny'],
  [{ path: { path: 'secrets' } }, {}, 'ask'],
  [{ path: { path: 'secrets' }, force: { equals: true } }, { path: 1 }, 'allow'],
  [{ command: { command: 'git push' } }, { command: 'ls' }, 'ask'],
])('under always-allow, a deny rule on %j meets %j: %s', (match, args, action) => {
  expect(
    decide({ toolId: 't', args }, { defaultMode: 'always-allow', rules: [rule('deny', match)] }).action,
  ).toBe(action)
})
