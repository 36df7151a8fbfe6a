import { Client } from '@modelcontextprotocol/client'

export function createClient(): Client {
  const capabilities = { elicitation: { form: {}, url: {} } }
  const client = new Client({ name: 'my-app', version: '1.0.0' }, { capabilities })
  return client
}
