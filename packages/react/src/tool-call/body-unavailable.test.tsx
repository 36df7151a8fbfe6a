import { screen, waitFor } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { button, hasButton, renderGate } from '../test-support/render-gate.js'
import { ToolCall } from './tool-call.js'

vi.mock('./card-body.js', () => Promise.reject(new Error('Offline')))

test('when the rest of a card cannot be loaded, its raw arguments are shown and it can still be allowed once', async () => {
  const { call, show, user, ran } = renderGate(null)
  show(<ToolCall callKey={await call('wipe', { disk: 'a' })} />)
  expect(await screen.findByText(/could not be loaded/, {}, { timeout: 20_000 })).toBeVisible()
  expect(screen.getByText('{"disk":"a"}', { selector: 'code' })).toBeVisible()
  expect(hasButton(/More|Always/)).toBe(false)
  await user.click(button('Allow'))
  await waitFor(() => expect(ran).toEqual(['wipe {"disk":"a"}']))
})
