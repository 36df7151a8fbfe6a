import { createGate } from '@callgate/core'
import { expect, test } from 'vitest'

test("the package's README answers a question without React", async () => {
  const showQuestion = (key: string): void => void gate.respond(key, { action: 'allow' })

  const gate = createGate({ tools: [{ name: 'send_email', handler: () => 'Sent.' }] })
  gate.store.subscribe(({ calls, changed }) => {
    for (const key of changed) if (calls[key]?.status === 'pending') showQuestion(key)
  })
  const call = await gate.run({ name: 'send_email', args: { to: 'ann@example.com' } })

  expect(call).toMatchObject({ result: 'Sent.', decision: { by: 'person' } })
})
