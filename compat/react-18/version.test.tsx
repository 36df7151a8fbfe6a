import { expect, test } from 'vitest'
import { reactVersion } from '../../packages/react/src/test-support/react-version.js'

test('the components are tested against React 18 here', () => {
  expect(reactVersion).toMatch(/^18\./)
})
