import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import * as esbuild from 'esbuild'
import * as vite from 'vite'

const root = fileURLToPath(new URL('../..', import.meta.url))
const EXTERNAL = ['react', 'react/jsx-runtime', 'react-dom']
const define = { 'process.env.NODE_ENV': '"production"' }

// The `browser` field of core's package.json makes this swap in the built package.
const EAGER = /^\.\/start-engine\.js$/
const ON_DEMAND = join(root, 'packages/core/src/gate/engine-on-demand.ts')

async function viteChunks(source, conditions) {
  const input = join(root, 'entry.js')
  const { output } = await vite.build({
    root,
    configFile: false,
    logLevel: 'error',
    define,
    resolve: {
      conditions: [...conditions, ...vite.defaultClientConditions],
      alias: conditions.length ? [{ find: EAGER, replacement: ON_DEMAND }] : [],
    },
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === input ? id : null),
        load: (id) => (id === input ? source : null),
      },
    ],
    build: {
      write: false,
      rolldownOptions: { input, external: EXTERNAL, preserveEntrySignatures: 'allow-extension' },
    },
  })
  return output
    .filter(({ type }) => type === 'chunk')
    .map(({ fileName, isEntry, code, imports, modules }) => ({
      name: fileName,
      isEntry,
      code,
      imports,
      modules: Object.entries(modules).map(([path, { renderedLength }]) => ({ path, bytes: renderedLength })),
    }))
}

async function esbuildChunks(source, conditions) {
  const { metafile, outputFiles } = await esbuild.build({
    stdin: { contents: source, resolveDir: root },
    absWorkingDir: root,
    external: EXTERNAL,
    conditions: [...conditions, 'module'],
    plugins: conditions.length
      ? [
          {
            name: 'browser',
            setup: (build) => build.onResolve({ filter: EAGER }, () => ({ path: ON_DEMAND })),
          },
        ]
      : [],
    define,
    format: 'esm',
    outdir: 'out',
    bundle: true,
    splitting: true,
    minify: true,
    metafile: true,
    write: false,
    logLevel: 'error',
  })
  return Object.entries(metafile.outputs).map(([name, { entryPoint, imports, inputs }]) => ({
    name,
    isEntry: entryPoint === '<stdin>',
    code: outputFiles.find(({ path }) => path === join(root, name)).text,
    imports: imports.filter(({ kind }) => kind === 'import-statement').map(({ path }) => path),
    modules: Object.entries(inputs).map(([path, { bytesInOutput }]) => ({ path, bytes: bytesInOutput })),
  }))
}

const CHUNKS = { Vite: viteChunks, esbuild: esbuildChunks }
export const BUNDLERS = Object.keys(CHUNKS)

const gzippedSize = (chunks) => chunks.reduce((sum, { code }) => sum + gzipSync(code, { level: 9 }).length, 0)

const modulesOf = (chunks) =>
  chunks
    .flatMap(({ modules }) => modules)
    .filter(({ bytes }) => bytes)
    .map(({ path, bytes }) => ({
      path: path
        .replaceAll('\\', '/')
        .replace(/.*node_modules\/|^.*packages\//, '')
        .replace(/\/(src|dist)\//, '/'),
      bytes,
    }))

/**
 * Bundles an entry with code splitting, as an app would. What loads at once is the entry's chunk and all that it
 * imports statically, each gzipped by itself. `fromSource` reads the packages' source, so needs no build.
 */
export async function bundle(bundler, source, { fromSource = false } = {}) {
  const chunks = await CHUNKS[bundler](source, fromSource ? ['@callgate/source'] : [])
  const atOnce = new Set(chunks.filter(({ isEntry }) => isEntry))
  for (const { imports } of atOnce) {
    for (const chunk of chunks) if (imports.includes(chunk.name)) atOnce.add(chunk)
  }
  return {
    gzipped: gzippedSize([...atOnce]),
    allGzipped: gzippedSize(chunks),
    modules: modulesOf([...atOnce]),
    allModules: modulesOf(chunks),
  }
}
