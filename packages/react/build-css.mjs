// Writes dist/styles.css: the files that src/styles.css imports, in one cascade layer.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'

const read = (path) => readFileSync(new URL(`src/${path}`, import.meta.url), 'utf8')

const parts = read('styles.css')
  .split(/\r?\n/)
  .filter(Boolean)
  .map((line) => {
    const path = /^@import '\.\/(.+)' layer\(callgate\);$/.exec(line)?.[1]
    if (!path)
      throw new Error(`src/styles.css may hold only imports with layer(callgate). Move this: ${line}`)
    return read(path)
  })

mkdirSync(new URL('dist', import.meta.url), { recursive: true })
writeFileSync(new URL('dist/styles.css', import.meta.url), `@layer callgate {\n${parts.join('\n')}}\n`)
