import { anyOf, flags, like, oneOf } from './finders.js'
import { letters, type Program, type Programs } from './program.js'

/** A test runner, checker or formatter: its operands pick files or tests, and do nothing else. */
const tool = (options = '', more?: Program): Program => ({ options, operands: ['use'], ...more })
/** Its operands are tasks, scripts or packages, so a grant names them. */
const tasks = (options = '', more?: Program): Program => ({ options, operands: ['named'], ...more })
const parent = (options = '', more?: Program): Program => ({ options, needsOperand: true, ...more })

const PACKAGES =
  '-s --silent -C=dir --cwd=dir --dir=dir --prefix=dir --filter=named --workspace=named --registry=named'
const NODE_MANAGER: Program = {
  changes: anyOf(flags('--global --location'), like(/^-g$/)),
  runs: flags('--script-shell --node-options'),
}
const INTERPRETER = parent('', { changes: (args) => like(/^-(\w*[eEpr]|-eval|-print)$/)(args.slice(0, 1)) })
const JS_TESTS = `-t= --bail --ci --coverage --no-color --no-coverage --passWithNoTests --run --runInBand --silent
  --testNamePattern= --testPathPattern= --testPathPatterns= --testTimeout= --verbose --detectOpenHandles --forceExit --maxWorkers= --no-watch --grep= --timeout= --no-cache
  --config=named --project=named --reporter=named --watchAll! -u!`
const PYTEST = `${letters('lqsvx')} ${letters('kmnr', '=')} --co! --collect-only! --color= --cov --disable-warnings
  --durations= --exitfirst --ff --ignore= --last-failed --lf --maxfail= --no-cov --no-header --quiet --tb= --timeout= --verbose
  --capture= --cov-branch --deselect= --dist= --failed-first --full-trace --log-cli-level= --log-level= --no-summary
  --showlocals --show-capture= --strict-markers --cov-report=named --doctest-modules! -W=named -c=named -o=named -p=named`
const CARGO = `-q -v -j= -p= --all --all-features --all-targets --bin= --bins --color= --doc --example= --examples --features=
  --lib --locked --manifest-path=use --message-format= --no-default-features --no-deps --no-fail-fast --no-run! --offline
  --package= --quiet --release --test= --tests --verbose --workspace`
const GO =
  '-v -race -short -cover -failfast -json -benchmem -bench= -benchtime= -covermode= -coverpkg= -coverprofile=named -list!= -mod=named -shuffle= -count= -p= -parallel= -run= -skip= -tags= -timeout='
/** A `;` in a configuration's name starts another property, which can be a command. */
const DOTNET = `-c=use -f=use -v=use --configuration=use --framework=use --verbosity=use --filter= --logger=named
  --no-build --no-restore --nologo`
const DJANGO = '-k= -v= --failfast --keepdb --noinput --parallel=number --settings=named --verbosity='

/** Interpreters, package managers, build tools and test runners. */
export const TOOLCHAINS: Programs = {
  'bash,sh,zsh,dash,ksh,ash,source,.,lua,osascript,rscript': parent(),
  'node,perl,ruby,ts-node,tsx': INTERPRETER,
  php: { ...INTERPRETER, delegates: true },
  'node --test,--check': tool(),
  'php -l': tool(),
  'ruby -c': tool(),
  python: parent('-B -u', { changes: (args) => like(/^-c$/)(args.slice(0, 1)) }),
  'python -m': parent('', { delegates: true }),
  'python -m py_compile,compileall': tool('-q'),
  'python -m unittest': tool('-b -f -q -v -k= -p= -s=use'),
  // Not plain: Python would load a `json` of the project's own first.
  'python -m json.tool': { operands: ['use', 'named'], options: '--indent= --sort-keys', input: true },
  'python manage.py test': tool(DJANGO),
  'python -m django test': tool(DJANGO),
  'django-admin,manage.py test': tool(DJANGO),
  'python runtests.py,./runtests.py,tests/runtests.py,./tests/runtests.py': tool(DJANGO),
  'runtests.py': tool(DJANGO),

  npm: parent(`${PACKAGES} -w=named --workspaces!`, NODE_MANAGER),
  'pnpm,yarn,bun': parent(`${PACKAGES} -F=named -r! -w! --parallel --recursive!`, {
    ...NODE_MANAGER,
    delegates: true,
  }),
  'npm run,run-script': tasks(`${PACKAGES} -w=named --if-present`, { needsOperand: true }),
  'pnpm,yarn,bun run': parent(PACKAGES),
  'npm test,t': tool(`${JS_TESTS} -w=named --workspace=named`),
  'pnpm,yarn,bun,deno test': tool(JS_TESTS),
  'npm,pnpm,yarn,bun run test': tool(JS_TESTS),
  'npm,pnpm,yarn,bun add,ci,i,install': tasks('--frozen-lockfile --no-audit --no-fund --silent'),
  'npm,pnpm,yarn list,ls,outdated,why': tool('--all --depth= --json'),
  'jest,mocha,vitest': tool(JS_TESTS, { operands: ['use'], changes: oneOf('init') }),
  'mocha,vitest init': {},
  'vitest run': tool(JS_TESTS),
  'playwright test': tool('-g= --grep= --project= --timeout= --workers='),
  'tsc,tsgo,vue-tsc': tool('-p=use --project=use --pretty --skipLibCheck --strict --noEmit! -b! --build!'),
  'eslint,oxlint,stylelint': tool('--cache --ext= --max-warnings= --quiet --fix!'),
  prettier: tool('--log-level= -c! -l! -w! --check! --write!'),
  'biome check,format,lint': tool('--write!'),
  'deno check,fmt,lint': tool('--check!'),

  'pytest,py.test': tool(PYTEST),
  'mypy,pyright,basedpyright,pylint,flake8,pyflakes,pycodestyle': tool(
    '--disable= --ignore= --ignore-missing-imports --max-line-length= --no-error-summary --select= --strict',
  ),
  'ty,pyrefly check': tool(),
  'coverage run -m': parent('', { delegates: true }),
  'coverage report': tool('-m --show-missing --skip-covered'),
  'pre-commit run --files': tool(),
  'black,isort': tool('-q --check! --diff!'),
  'ruff check,format': tool('-q --output-format= --select= --statistics --check! --diff! --fix!'),
  'tox,nox': tasks('-q -v'),
  'just,task,rake,sbt': tasks(),
  pip: parent('-q'),
  'pip install': tasks('-q --quiet'),
  'pip freeze,list,show': tool(),
  uv: parent('-q -v --directory=dir --project=use --no-cache --offline'),
  'hatch,pdm,pipenv,pipx,pixi,poetry,rye': parent('-q -v -C=dir --directory=dir'),

  cargo: parent('-q -v --locked --offline', { runs: flags('--config -Z') }),
  'cargo build,check,doc,tree': tasks(CARGO),
  'cargo clippy': tasks(CARGO),
  'cargo run': tasks('-q --quiet --release -p=named --bin=named --example=named --features='),
  'cargo test,bench': tool(
    `${CARGO} --exact --list! --nocapture --show-output --skip= --test-threads= --ignored! --include-ignored!`,
  ),
  'cargo nextest run': tool(`${CARGO} --no-capture`),
  'cargo fmt': tasks('-p= --all --check!'),
  rustfmt: tool('--edition= --check!'),
  go: parent('', { runs: flags('-exec -toolexec -vettool') }),
  'go build,list,test,vet': tool(GO),
  'go doc,fmt': tool('-all -short -src'),
  staticcheck: tool(),
  'gofmt,goimports': tool('-d -e -l -s -w!'),
  'golangci-lint run': tool('-v --timeout= --fix!'),

  'make,gmake': tasks(
    '-k -s -j=number -C=dir --directory=dir --jobs --keep-going --no-print-directory --silent',
    {
      // A variable or another makefile can replace any recipe.
      runs: anyOf(flags('-E -f --eval --file --makefile'), like(/^[^-=][^=]*=/)),
    },
  ),
  ninja: tasks('-v -j= -k= -C=dir'),
  'cmake --build': tool('-v -j=number --config= --parallel=number --target=named', {
    operands: ['use', 'named'],
  }),
  'bazel,bazelisk build,test': tool('--test_filter= --test_output=', { operands: ['text'] }),
  ctest: tasks('-V -E= -R= -j=number --output-on-failure --test-dir=use --verbose'),
  'clang-format': tool('--dry-run! -i!'),
  'mvn,mvnw':
    tasks(`-am -B -e -ntp -o -q -f=use -pl= -Dtest= -DfailIfNoTests= -DtrimStackTrace= -Dsurefire.failIfNoSpecifiedTests=
    -DskipTests! --batch-mode --no-transfer-progress --offline --quiet`),
  'gradle,gradlew': tasks(
    '-i -q --console= --continue --info --no-daemon --offline --quiet --rerun --rerun-tasks --stacktrace --tests=',
    {
      runs: flags('-I --init-script'),
    },
  ),
  'dotnet build,restore,test': tool(DOTNET),
  'swift build,test': tasks('-v --filter= --parallel'),
  'zig build': tasks('--summary='),
  'zig fmt,test': tool('--test-filter= --check!'),
  'dart,flutter analyze,format,test': tool('--name= --plain-name='),
  'mix compile,credo,format,test': tool('--failed --only= --seed= --trace --check-formatted!'),
  'cabal,stack build,test': tasks(),
  rspec: tool(
    '-b -e= -f=named --format=named --backtrace --example= --fail-fast --no-color --seed= --tag= -fd -fp',
  ),
  'rails test': tool('-b -v -n= --name='),
  rubocop: tool('--only= -a! -A!'),
  'phpunit,pest': tool('--colors --filter= --group= --no-coverage --stop-on-failure --testdox --testsuite='),
  'php artisan test': tool('--filter= --parallel --stop-on-failure'),
  'phpstan analyse': tool('--level= --memory-limit= --no-progress'),
  'phpcs,psalm': tool('--no-cache --no-progress'),
  'php-cs-fixer fix': tool('--diff --dry-run!'),
  shellcheck: tool('-x -e= -S='),
}
