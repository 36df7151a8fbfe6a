import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'

const root = fileURLToPath(new URL('../..', import.meta.url))

// esbuild's own splitting loads a module at once if an index re-exports it, even unused. Vite's does not.
const leaveOutDeferred = {
  name: 'leave-out-deferred',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\./ }, ({ kind }) =>
      kind === 'dynamic-import' ? { external: true } : undefined,
    ),
}

/**
 * Bundles an entry from the built packages. Gives the code that loads at once, its gzipped size, and the
 * minified bytes of each module in it. `withDeferred` adds whatever is behind an `import()`.
 */
export async function bundle(source, { withDeferred = false } = {}) {
  const { metafile, outputFiles } = await build({
    stdin: { contents: source, resolveDir: root },
    absWorkingDir: root,
    external: ['react', 'react-dom'],
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: withDeferred ? [] : [leaveOutDeferred],
    format: 'esm',
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
    logLevel: 'error',
  })
  const [{ text: code }] = outputFiles
  const [{ inputs }] = Object.values(metafile.outputs)
  const modules = Object.entries(inputs)
    .map(([path, { bytesInOutput }]) => ({
      path: path.replace(/.*node_modules\//, ''),
      bytes: bytesInOutput,
    }))
    .filter(({ bytes }) => bytes)
  return { code, gzipped: gzipSync(code, { level: 9 }).length, modules }
}
