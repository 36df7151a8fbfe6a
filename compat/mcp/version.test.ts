import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { expect, test } from 'vitest'
import adapters from '../../packages/adapters/package.json' with { type: 'json' }
import { startServer } from '../../packages/adapters/src/mcp/test-support/server.js'
import own from './package.json' with { type: 'json' }

const SDK = '@modelcontextprotocol/sdk'

test("the adapter's tests get the oldest SDK that its peer range admits", async () => {
  expect(adapters.peerDependencies[SDK]).toBe(`^${own.devDependencies[SDK]}`)
  expect((await startServer([])).client).toBeInstanceOf(Client)
})
