// `npm run pack`: packs the built packages into dist/. With --git, also commits each to a branch built/NAME,
// because npm installs only the root of a git repository.
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { pnpm } from './pnpm.mjs'

const root = fileURLToPath(new URL('..', import.meta.url))

/** Packs every package into a folder, and returns the tarballs' paths by package folder name. */
export function pack(folder) {
  mkdirSync(folder, { recursive: true })
  const tarballs = {}
  for (const name of readdirSync(join(root, 'packages'))) {
    tarballs[name] = join(folder, `callgate-${name}.tgz`)
    const status = pnpm(['--dir', join('packages', name), '--silent', 'pack', '--out', tarballs[name]], {
      quiet: true,
    })
    if (status !== 0) throw new Error(`Could not pack packages/${name}.`)
  }
  return tarballs
}

/** Commits each tarball's contents to its own branch of a repository. The work tree is left alone. */
export function commitToBranches(tarballs, repository) {
  const git = (args, options) =>
    execFileSync('git', args, { cwd: repository, encoding: 'utf8', ...options }).trim()
  const gitDir = git(['rev-parse', '--absolute-git-dir'])
  for (const [name, tarball] of Object.entries(tarballs)) {
    const scratch = mkdtempSync(join(tmpdir(), 'callgate-pack-'))
    const env = {
      ...process.env,
      GIT_DIR: gitDir,
      GIT_WORK_TREE: '.',
      GIT_INDEX_FILE: join(scratch, 'index'),
    }
    const unpacked = { cwd: join(scratch, 'package'), env }
    execFileSync('tar', ['-xzf', tarball, '-C', scratch])
    // npm tries to build a git dependency that has a build script, and this one is built already.
    const manifest = join(unpacked.cwd, 'package.json')
    const built = {
      ...JSON.parse(readFileSync(manifest, 'utf8')),
      scripts: undefined,
      devDependencies: undefined,
    }
    writeFileSync(manifest, `${JSON.stringify(built, null, 2)}\n`)
    git(['add', '--all', '--force'], unpacked)
    const branch = `refs/heads/built/${name}`
    // Earlier builds stay reachable, since lockfiles name them by commit.
    const parent = git(['for-each-ref', '--format=%(objectname)', branch])
    const commit = git([
      ...['-c', 'user.name=Callgate build', '-c', 'user.email=build@callgate.invalid'],
      ...['commit-tree', git(['write-tree'], unpacked), '-m', `Build @callgate/${name}`],
      ...(parent ? ['-p', parent] : []),
    ])
    git(['update-ref', branch, commit])
    rmSync(scratch, { recursive: true })
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const tarballs = pack(join(root, 'dist'))
  console.log(`Packed:\n${Object.values(tarballs).join('\n')}`)
  if (process.argv.includes('--git')) {
    commitToBranches(tarballs, root)
    console.log(
      `Committed to: ${Object.keys(tarballs)
        .map((name) => `built/${name}`)
        .join(', ')}`,
    )
  }
}
