import { expect, test } from 'vitest'
import { createGate, type Match, type Rule } from '../index.js'
import { codingGate, lines, pairs } from '../test-support/grants.js'

const rule = (action: Rule['action'], value: Match): Rule => ({ action, tool: 'other', match: { value } })
const command = (action: Rule['action'], text: string): Rule => ({
  action,
  tool: 'bash',
  match: { command: { command: text } },
})

/** What a match does as an allow when calls ask, and as a deny when they run. */
async function outcomes(match: Match, value: unknown): Promise<string> {
  const allowing = codingGate({ rules: [rule('allow', match)] })
  const denying = codingGate({ rules: [rule('deny', match)], defaultMode: 'always-allow' })
  const allows = (await allowing.action(['other', { value }])) === 'allow'
  const denial = await denying.action(['other', { value }])
  return allows ? `holds, ${denial}` : denial
}

const HOLDS = 'holds, deny'
const DENY_ONLY = 'deny'
const UNSURE = 'ask'
const MISSES = 'allow'

test.each<[Match, unknown, string]>([
  [{ glob: '**/.env' }, '.env', HOLDS],
  [{ glob: '**/.env' }, './services/api/../.env', HOLDS],
  [{ glob: '**/.env' }, '/srv/app/.env', DENY_ONLY],
  [{ glob: '**/.env' }, '../.env', DENY_ONLY],
  [{ glob: '**/.env' }, 'a/.ENV', UNSURE],
  [{ glob: '**/.env' }, 'a/.env. ', UNSURE],
  [{ glob: '**/.env' }, 'a/.e*', UNSURE],
  [{ glob: '**/.env' }, '{.env,a}', UNSURE],
  [{ glob: '**/.env' }, 'a/env', MISSES],
  [{ glob: '**/.env' }, 'app/[id]/page.tsx', MISSES],
  [{ glob: 'src/**/*.{ts,tsx}' }, 'src\\a\\b.tsx', HOLDS],
  [{ glob: 'src/**' }, 'src/../a', MISSES],
  [{ glob: 'src/**' }, '/srv/app/src/a', UNSURE],
  [{ glob: 'app/(shop)/*' }, 'app/(shop)/a', HOLDS],
  [{ glob: 'app/(shop)/*' }, 'app/shop/a', MISSES],
  [{ glob: '*.pem' }, 'certs/a.pem', UNSURE],
  [{ glob: '**/vault' }, 'a/vault/key', DENY_ONLY],
  [{ path: '**/.env' }, 'api/.env', HOLDS],
  [{ path: 'packages/*/src' }, 'packages/a/src/b.ts', HOLDS],
  [{ path: 'src' }, 'src/{..,a}/.env', DENY_ONLY],
  [{ path: 'src' }, 'src/[.][.]/.env', DENY_ONLY],
  [{ path: 'src' }, 'src/@(..)/.env', DENY_ONLY],
  [{ path: 'src' }, 'src/[...slug]/[id].tsx', HOLDS],
  [{ path: 'secrets' }, '{secrets,a}/x', UNSURE],
  [{ path: 'secrets' }, '[s]ecrets/x', UNSURE],
  [{ path: 'secrets' }, '[id]/x', MISSES],
  [{ path: 'a/b/secrets' }, '**/x', UNSURE],
  [{ max: 50 }, 50, HOLDS],
  [{ max: 50 }, 50.01, MISSES],
  [{ max: 50 }, '5', UNSURE],
  [{ max: 50 }, undefined, UNSURE],
  [{ domain: 'example.com' }, 'a.b+c@EXAMPLE.com', HOLDS],
  [{ domain: 'bücher.example' }, 'a@xn--bcher-kva.example', HOLDS],
  [{ domain: 'example.com' }, 'a@mail.example.com', DENY_ONLY],
  [{ domain: 'example.com' }, 'a@example.com.other.test', MISSES],
  [{ domain: 'example.com' }, 'a@notexample.com', MISSES],
  [{ domain: 'example.com' }, 'a@other.test, b@example.com', UNSURE],
  [{ domain: 'example.com' }, 'a%other.test@example.com', UNSURE],
  [{ domain: 'example.com' }, 'a@example.com\nBcc: b@other.test', UNSURE],
  [{ domain: 'example.com' }, ['a@example.com', 'b@example.com'], HOLDS],
  [{ domain: 'example.com' }, ['a@example.com', 'b@other.test'], DENY_ONLY],
  [{ domain: 'example.com' }, [1, 'b@other.test'], UNSURE],
  [{ domain: 'example.com' }, [], MISSES],
  [{ equals: 'live' }, ['preview', 'live'], DENY_ONLY],
  [{ equals: ['a', 'b'] }, ['a', 'b'], HOLDS],
  [{ command: 'git status' }, ['git status', 'git status -s'], HOLDS],
  [{ command: 'git push' }, ['git', 'push'], DENY_ONLY],
])('%j against %j: %s', async (match, value, expected) => {
  expect(await outcomes(match, value)).toBe(expected)
})

test.each<object>([
  rule('deny', { glob: '!src/**' }),
  rule('deny', { glob: '+(a|b)' }),
  rule('deny', { glob: '' }),
  rule('allow', { max: '50' } as never),
  rule('allow', { domain: '@example.com' }),
  { action: 'deny', tool: '*', match: { path: { glob: '**/.env' } } },
  { action: 'ask', tool: 'mcp_*' },
  { action: 'deny', tool: '*', workspace: { root: '/srv/app', effect: 'read' } },
  { action: 'allow', tool: '*', workspace: { root: '/srv/app', effect: 'read', dir: 'src' } },
])('the rule %j is refused, and named', (given) => {
  expect(() => createGate({ rules: [given as Rule] })).toThrow(JSON.stringify(given))
})

test('an ask rule beats every mode and grant, offers no grant, and loses to a deny', async () => {
  const rules = [command('allow', 'git'), command('ask', 'git push'), command('deny', 'git push --force')]
  const { gate, ask, action } = codingGate({ rules, defaultMode: 'always-allow' })
  expect([await action('git status'), await action('git push --force')]).toEqual(['allow', 'deny'])
  expect(await ask('git status && git -C app push')).toMatchObject({ status: 'pending', scopes: ['once'] })
  expect(await gate.explain({ name: 'bash', args: { command: 'git push' } })).toMatchObject({
    by: 'rule',
    rules: [rules[1]],
  })
})

test('a tool can offer a limit, which the person can revoke', async () => {
  const upTo50: Rule = {
    action: 'allow',
    tool: 'refund',
    match: { cents: { max: 5000 } },
    closed: true,
    free: ['order'],
  }
  const tools = [{ name: 'refund', handler: () => 'ok', suggestRules: () => [{ rules: [upTo50] }] }]
  const { gate, grant, action } = codingGate({ tools })
  await grant(['refund', { order: 1, cents: 100 }])
  const later = [{ order: 2, cents: 5000 }, { cents: 5001 }, { cents: 1, currency: 'BTC' }]
  expect(await Promise.all(later.map((args) => action(['refund', args])))).toEqual(['allow', 'ask', 'ask'])
  await gate.revoke(upTo50)
  expect(await action(['refund', later[0]!])).toBe('ask')
})

test.each(pairs`
  make test => make test CC='touch x'
  make test => make test -f other.mk
  cargo test => cargo test --config 'target.x.runner="x"'
  curl => curl --stderr f https://example.test
  curl => curl -w '%output{f}' https://example.test
  git clean => git clean -fdx
  git reset => git reset --hard
  git push => git push -f
  git push => git push origin :main
  git checkout => git checkout -- .
  git checkout => git checkout src/a.ts
  git stash => git stash clear
  git remote => git remote set-url origin a
  gh api => gh api a -X DELETE
  npm install => npm install -g a
  terraform state => terraform state rm a
  pnpm => pnpm -r exec rm -rf dist
`)('the prefix %j does not cover %j, which launches, writes or destroys', async (prefix, line) => {
  const { action } = codingGate({ rules: [command('allow', prefix)] })
  expect([await action(`${prefix} a`), await action(line)]).toEqual(['allow', 'ask'])
})

const denying = () => codingGate({ rules: [command('deny', 'git push')], defaultMode: 'always-allow' })

test.each(lines`
  pnpm --filter web exec git push
  npm -w a exec -- git push
  npm x -- git push
  uv -q run git push
  poetry -C app run git push
  conda run -n base git push
`)('a deny sees through the launcher in %j', async (line) => {
  expect(await denying().action(line)).toBe('deny')
})

test.each(lines`
  uv --unheard-of a run git push
  yarn workspace web exec git push
  docker exec web git push
  acme-run --fast -- git push
`)('a deny cannot clear %j, which may launch it', async (line) => {
  expect(await denying().action(line)).toBe('ask')
})
