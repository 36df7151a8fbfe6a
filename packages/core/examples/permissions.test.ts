import { expect, test } from 'vitest'
import { createGateWithModes } from './permissions.js'

test.each([
  ['read_file', { action: 'allow' }],
  ['write_file', { action: 'ask' }],
  ['deploy', { action: 'ask', needsHuman: true }],
  ['delete_file', { action: 'deny' }],
])("the guide's modes meet %s with %o", async (name, outcome) => {
  expect(await createGateWithModes([{ name }]).explain({ name })).toMatchObject(outcome)
})
