import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'

const root = fileURLToPath(new URL('../..', import.meta.url))

/**
 * Bundles an entry from the built packages, as an app would. Gives the code that loads at once, its
 * gzipped size, and the minified bytes of each module in it. Modules behind an `import()` are `deferred`.
 */
export async function bundle(source) {
  const { metafile, outputFiles } = await build({
    stdin: { contents: source, resolveDir: root },
    absWorkingDir: root,
    outdir: 'bench/dist/size',
    external: ['react', 'react-dom'],
    define: { 'process.env.NODE_ENV': '"production"' },
    format: 'esm',
    bundle: true,
    splitting: true,
    minify: true,
    metafile: true,
    write: false,
    logLevel: 'error',
  })
  const paths = Object.keys(metafile.outputs)
  const eager = new Set(paths.filter((path) => metafile.outputs[path].entryPoint === '<stdin>'))
  for (const path of eager) {
    for (const link of metafile.outputs[path].imports) {
      if (link.kind === 'import-statement' && !link.external) eager.add(link.path)
    }
  }
  const modulesOf = (outputs) =>
    outputs
      .flatMap((path) => Object.entries(metafile.outputs[path].inputs))
      .map(([path, { bytesInOutput }]) => ({
        path: path.replace(/.*node_modules\//, ''),
        bytes: bytesInOutput,
      }))
      .filter(({ bytes }) => bytes)
      .toSorted((a, b) => b.bytes - a.bytes)
  const code = outputFiles
    .filter((file) => [...eager].some((path) => file.path.replaceAll('\\', '/').endsWith(path)))
    .map(({ text }) => text)
    .join('')
  return {
    code,
    gzipped: gzipSync(code, { level: 9 }).length,
    modules: modulesOf([...eager]),
    deferred: modulesOf(paths.filter((path) => !eager.has(path))),
  }
}
