import { fireEvent, render, screen } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { expect, test, vi } from 'vitest'
import { button } from '../test-support/render-gate.js'
import { PressGuard } from './press-guard.js'

function renderControls(subject: unknown) {
  const pressed = vi.fn()
  render(
    <PressGuard subject={subject}>
      <button onClick={pressed}>More</button>
      <textarea aria-label="Answer" />
    </PressGuard>,
  )
  return pressed
}

test('a double click and a held key that began inside work as usual', async () => {
  const pressed = renderControls(1)
  await userEvent.dblClick(button('More'))
  await userEvent.type(screen.getByRole('textbox'), 'a{ >3/}b{Enter}')
  expect(pressed).toHaveBeenCalledTimes(2)
  expect(screen.getByRole('textbox')).toHaveValue('a   b\n')
})

test.each([
  ['is ignored while a call waits', 1, 0],
  ['counts while nothing is asked', undefined, 1],
])('the second half of a double click from elsewhere %s', (_, subject, presses) => {
  const pressed = renderControls(subject)
  fireEvent.click(button('More'), { detail: 2 })
  expect(pressed).toHaveBeenCalledTimes(presses)
})
