import { act, render, screen } from '@testing-library/react'
import { createRef } from 'react'
import { expect, test, vi } from 'vitest'
import { Form } from './form.js'
import type { FormHandle } from './props.js'

vi.mock('./schema-form.js', () => Promise.reject(new Error('Failed to fetch')))

test('when the form’s code cannot load, the draft can still be edited and sent as JSON', async () => {
  const handle = createRef<FormHandle>()
  const form = (text: string) => (
    <Form secrets={new Map()} onSecretsChange={() => {}} text={text} onChange={() => {}} ref={handle} />
  )
  const { rerender } = render(form('{"a":1}'))
  expect(handle.current!.check()).toBeUndefined()

  await screen.findByText(/could not be loaded/)
  expect(screen.getByRole<HTMLTextAreaElement>('textbox').value).toBe('{"a":1}')
  expect(handle.current!.check()).toBe('{"a":1}')
  rerender(form('{"a":'))
  act(() => expect(handle.current!.check()).toBeUndefined())
  expect(screen.getByText(/not valid JSON/)).toBeTruthy()
})
