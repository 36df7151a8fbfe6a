import { expect, test } from 'vitest'
import manifest from '../../packages/adapters/package.json' with { type: 'json' }
import { sdkVersion } from '../../packages/adapters/src/ai-sdk/test-support/sdk-version.js'

test('the adapter is tested against the oldest version 7 in its peer range here', () => {
  expect(manifest.peerDependencies.ai.split(' ').at(-1)).toBe(`^${sdkVersion}`)
})
