import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

const manifestOf = (name: string) =>
  JSON.parse(readFileSync(new URL(`../packages/${name}/package.json`, import.meta.url), 'utf8'))

test.each(['react', 'adapters', 'server'])(
  "%s uses core's internals, so it takes only core's exact version",
  (name) => {
    expect(manifestOf(name).peerDependencies['@callgate/core']).toBe(manifestOf('core').version)
  },
)
