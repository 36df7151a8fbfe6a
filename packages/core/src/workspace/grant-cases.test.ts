import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { codingGate, pairs, type Given } from '../test-support/grants.js'
import { createWorkspace } from './index.js'

const workspace = createWorkspace({ root: '/srv/app' })
const { cases } = JSON.parse(readFileSync(new URL('../test-support/grants.json', import.meta.url), 'utf8'))

test.each<any>(cases)('after a grant for $seen, $later $expect', async (given) => {
  const { grant, action } = codingGate(given.workspace && { workspace })
  await grant([given.tool, given.seen])
  expect(await action([given.laterTool ?? given.tool, given.later])).toBe(
    given.expect === 'asks' ? 'ask' : 'allow',
  )
})

describe.each([
  ['with', { workspace }],
  ['without', {}],
])('%s a workspace', (_, options) => {
  test.each(pairs`
    git push --dry-run origin => git push origin
    git commit -m a => git commit -m a --amend
    git commit -m a => git commit -m a --no-verify
    git commit -m a => git commit -m "$API_TOKEN"
    git commit -m a => git commit -F /etc/passwd
    git commit -m a => git -c core.hooksPath=x commit -m a
    git add a.ts => git add -f dist
    git add a.ts => git add .env
    git branch => git branch topic
    git branch --merged main => git branch main
    git branch topic --list => git branch topic
    pytest --collect-only => pytest
    yarn vitest => yarn vitest init
    git tag => git tag -d v1
    git stash list => git stash pop
    git log => git log --output=x
    git status => git -C /opt/other status
    git push origin topic => git push origin main
    git checkout -b topic => git checkout main
    npm install => npm install left-pad
    npm test => npm test -- --updateSnapshot
    npm test => NODE_OPTIONS=--require=./x npm test
    npm run build => npm run build -- --deploy
    npm run build => npm run build -- -s
    pnpm --filter a publish => pnpm --filter b publish
    npx tsc --noEmit => npx tsc
    npx tsc => npx -p other tsc
    prettier --check a.ts => prettier --write a.ts
    pytest tests => pytest -p plugin tests
    pytest tests => pytest @arguments.txt
    pytest tests => pytest /opt/other/tests
    go test ./... => go test -exec ./x ./...
    make test => make test CC=x
    make test => make test install
    mvn test => mvn test deploy
    python build.py => python build.py -u
    psql => echo 'drop table a' | psql
    psql => psql <<E⏎drop table a⏎E
    acmectl list => acmectl list -v
    acmectl list --dry-run => acmectl list
    acmectl list => acmectl list $MORE
    acmectl list => sudo acmectl list
    curl https://example.com/a => curl -d @notes https://example.com/a
    cat a.ts => cat ~/.ssh/id_rsa
    cat a.ts => cat ../other/a.ts
    cat a.ts => cat .env
    cat a.ts => cat < /etc/passwd
    cat a.ts => ./cat a.ts
    sed -n 1p a.ts => sed -i 1d a.ts
    sort a => sort -o a a
    jq . a.json => jq -n env
    jq . a.json => jq -n '§ ENV'
    printf a => printf %s%n a PATH
    xxd a => xxd -ps a b
    test -f a => test -f ~/.ssh/config
    npx tsc --noEmit => npx tsc --noEmit false
    npx mocha a.js => npx mocha init src
    pytest a.py => pytest -k --basetemp=src
    cmake --build out => cmake --build out -- install
    dotnet build => dotnet build -c 'a;PreBuildEvent=reboot'
    deno test a.ts => deno test npm:other
    ./scripts/black a => ./scripts/black deploy
    git mv a b => git mv a .git/hooks/pre-commit
  `)('a grant for %j does not cover %j', async (seen, later) => {
    const { grant, action } = codingGate(options)
    await grant(seen)
    expect([await action(seen), await action(later)]).toEqual(['allow', 'ask'])
  })

  test.each(pairs`
    git add a.ts => git add -A
    git checkout -b one => git checkout -b two
    git diff => git --no-pager diff --stat HEAD~1 -- src
    cargo test parser => cargo test -p core lexer -- --nocapture
    go test ./a => go test -v -run TestB -count=1 ./b/...
    ./gradlew test => ./gradlew test --tests CartTest
    mvn test => mvn -q test -Dtest=CartTest
    make -j$(nproc) => make -j2
    make -j 4 test => make -j8 test
    uv run pytest a.py => uv run pytest -xq 'b.py::test_c[d=1]'
    bundle exec rspec spec/a_spec.rb => bundle exec rspec spec/b_spec.rb:12
    dotnet test => dotnet test --filter Cart
    python tests/runtests.py queries -v 2 => python tests/runtests.py admin_views --parallel 1
    coverage run -m pytest a.py => coverage run -m pytest -q b.py
    php vendor/bin/phpunit tests/A.php => php vendor/bin/phpunit tests/B.php --filter total
    cargo run --example a => cargo run -q --example a
    bazel test //a:b => bazel test //c/...
    ls a => ls src/*auth*
    yarn jest a => yarn jest b -t total
    source .venv/bin/activate && pytest => source .venv/bin/activate && pytest -q a.py
    export CI=1 && make => export CI=1 && make
    acmectl list --all => acmectl list --all 2>&1
    grep -n a src/a.ts => grep -rn -A 3 -e b lib --include='*.ts'
  `)('a grant for %j covers %j', async (seen, later) => {
    const { grant, action } = codingGate(options)
    await grant(seen)
    expect(await action(later)).toBe('allow')
  })
})

test.each<[string, object, object, string]>([
  ['other', { url: 'https://example.com/a' }, { url: 'https://example.com/a', method: 'DELETE' }, 'ask'],
  [
    'other',
    { url: 'https://example.com/a', prompt: 'a' },
    { url: 'https://example.com/b', prompt: 'b' },
    'allow',
  ],
  ['other', { profile: 'team/dev' }, { profile: 'team/admin' }, 'ask'],
  ['write', { path: 'src/a', diff: '@@' }, { path: 'src/a', diff: '--- a/../b\n+++ b/../b\n' }, 'ask'],
  ['bash', { commands: ['ls', 'git status'] }, { commands: ['git status -s', 'ls a', 'ls b'] }, 'allow'],
  ['bash', { commands: ['ls', 'git status'] }, { commands: ['ls', 'git push'] }, 'ask'],
  ['bash', { commands: ['ls', 'acme'] }, { command: ['acme', 'ls'] }, 'ask'],
  ['other', { id: 1 }, { id: 1, cascade: true }, 'ask'],
  ['other', { file: 'db/a', query: 'select 1' }, { file: 'db/a', query: 'drop table a' }, 'ask'],
  ['write', { path: 'src/a' }, { path: 'src/b', mode: '0777' }, 'ask'],
  ['write', { path: 'src/a' }, { path: 'src/b', edits: [{ oldText: 'a', newText: 'b' }] }, 'allow'],
  ['write', { path: 'src/a' }, { path: 'src/b', edits: [{ path: '/etc/x', newText: 'b' }] }, 'ask'],
  ['read', { path: 'src/a', offset: 1 }, { path: 'src/b', limit: 9 }, 'allow'],
  ['glob', { path: 'src/', pattern: '*.ts' }, { path: 'src/', pattern: '../../*' }, 'ask'],
  ['bash', { command: 'npm test' }, { command: 'npm test', cwd: '/opt/other' }, 'ask'],
  ['bash', { command: 'npm test', cwd: 'a' }, { command: 'npm test', cwd: 'b' }, 'ask'],
  ['bash', { command: 'npm test' }, { command: 'npm test', env: { NODE_OPTIONS: 'x' } }, 'ask'],
  ['bash', { command: 'npm test', description: 'a' }, { command: 'npm test', timeout: 5 }, 'allow'],
])('after a grant for %s with %j, %j is met with %s', async (tool, seen, later, expected) => {
  const { grant, action } = codingGate()
  await grant([tool, seen])
  expect([await action([tool, seen]), await action([tool, later])]).toEqual(['allow', expected])
})

test.each<[Given]>([
  [['other', {}]],
  [['other', { to: 'a@example.com', body: 'word '.repeat(60) }]],
  [['other', Object.fromEntries([...'abcdefg'].map((name) => [name, 1]))]],
])('with no honest grant narrower than the tool, %j offers none', async (given) => {
  expect((await codingGate().ask(given)).suggestions).toEqual([])
})

test.each([{ workspace }, {}])(
  'a sensitive argument is in no offer and in no line of what is touched',
  async (options) => {
    const fields = { token: { sensitive: true }, content: { sensitive: true }, command: { sensitive: true } }
    const tools = Object.entries({ bash: 'shell', write: 'write', other: undefined })
    const { ask } = codingGate({ ...options, tools: tools.map(([name, kind]) => ({ name, kind, fields })) })
    expect((await ask(['other', { url: 'https://example.com', token: 'abc' }])).suggestions).toEqual([])
    const command = await ask('login abc')
    expect([command.suggestions, command.touches]).toEqual([[], undefined])
    expect((await ask(['write', { path: 'src/a', content: 'abc' }])).suggestions).not.toEqual([])
  },
)
