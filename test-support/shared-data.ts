import { existsSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

/** The path of a file of outside test data, which lives in `shared` beside the checkout. */
export const sharedPath = (path: string) => fileURLToPath(new URL(`../../shared/${path}`, import.meta.url))

/** Reads outside test data. When it is absent, says so and returns undefined: skip the test then. */
export function readShared(path: string): string | undefined {
  if (existsSync(sharedPath(path))) return readFileSync(sharedPath(path), 'utf8')
  console.warn(`Skipping the tests that read ../shared/${path}: it is outside data, and is not there.`)
  return undefined
}
