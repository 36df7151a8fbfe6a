import { screen, waitFor } from '@testing-library/react'
import { expect, test } from 'vitest'
import { button, renderGate } from '../test-support/render-gate.js'
import { ToolCallList } from '../tool-call-list/tool-call-list.js'

test('an edit in fields runs with its secret and its long id whole, once its error is corrected', async () => {
  let ran = ''
  const mail = {
    name: 'mail',
    parameters: { type: 'object', properties: { copies: { type: 'integer', maximum: 3, title: 'Copies' } } },
    fields: { key: { label: 'API key', sensitive: true } },
    handler: (text: string) => (ran = text.replace(/\s/g, '')),
  }
  const { user, call, container } = renderGate(<ToolCallList />, { tools: [mail] })
  await call('mail', '{"id":9007199254740993,"copies":1,"key":"sk-secret"}')
  await user.click(await screen.findByRole('button', { name: 'More options' }, { timeout: 20_000 }))
  await user.click(button(/^Edit/))
  const copies = await screen.findByRole('textbox', { name: 'Copies' }, { timeout: 20_000 })
  await user.type(copies, '4')
  await user.click(button(/^Allow with changes/))
  expect(container.textContent).toContain('Enter 3 or less.')
  expect(container.innerHTML).not.toContain('sk-secret')

  await user.keyboard('{Control>}a{/Control}2')
  await user.click(button(/^Allow with changes/))
  await waitFor(() => expect(ran).toBe('{"id":9007199254740993,"copies":2,"key":"sk-secret"}'), {
    timeout: 20_000,
  })
})
