import { fireEvent, screen, waitFor } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import { button, choose, renderGate } from '../test-support/render-gate.js'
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

test('what a tool’s own validator says shows once, beside its field, in the host’s words', async () => {
  const issues = [{ path: ['day'], message: 'closed' }]
  const book = {
    name: 'book',
    validate: (args: unknown) => ((args as { day: string }).day === 'Mon' ? {} : { error: 'closed', issues }),
    handler: () => 'Booked.',
  }
  const { user, call, container } = renderGate(<ToolCallList />, {
    tools: [book],
    strings: { formIssue: ({ path }) => `Kein gültiger Wert für ${path.join('.')}.` },
  })
  await call('book', { day: 'Mon' })
  await choose('Edit')
  const day = await screen.findByRole('textbox', { name: /day/i }, { timeout: 20_000 })
  await user.type(day, 'x')
  await user.click(button('Allow with changes'))
  await waitFor(() => expect(day).toHaveAccessibleDescription(/^Kein gültiger Wert für day/))
  expect(container).not.toHaveTextContent('closed')
})

describe('a secret that has been typed', () => {
  async function typeSecret() {
    const sent: unknown[] = []
    const query = {
      name: 'query',
      fields: { key: { label: 'API key', sensitive: true } },
      handler: (text: string) => sent.push(JSON.parse(text)),
    }
    const { user, call } = renderGate(<ToolCallList />, { tools: [query] })
    await call('query', { key: 'old' })
    await choose('Edit')
    await screen.findByRole('button', { name: /JSON/ }, { timeout: 20_000 })
    await user.type(screen.getByLabelText('API key'), 'new')
    return { user, sent }
  }

  test('survives Back, and keeps Allow from running the old one', async () => {
    const { user, sent } = await typeSecret()
    await user.click(button('Back'))
    await user.click(button('Review changes'))
    await user.click(button('Allow with changes'))
    await waitFor(() => expect(sent).toEqual([{ key: 'new' }]))
  })

  test('goes with Discard', async () => {
    const { user, sent } = await typeSecret()
    await user.click(button('Discard changes'))
    await user.click(button('Allow'))
    await waitFor(() => expect(sent).toEqual([{ key: 'old' }]))
  })

  test('gives way to a value that is then written in the JSON', async () => {
    const { user, sent } = await typeSecret()
    await user.click(button(/JSON/))
    fireEvent.change(screen.getByRole('textbox'), { target: { value: '{"key":"newer"}' } })
    await user.click(button('Allow with changes'))
    await waitFor(() => expect(sent).toEqual([{ key: 'newer' }]))
  })
})
