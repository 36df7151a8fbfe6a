import { createGate, type Rule } from '@callgate/core'
import { render, screen, waitFor, within } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { expect, test } from 'vitest'
import { Project } from '../../examples/stories/workspace.js'
import { RulePhrase } from '../primitives/rule-phrase.js'
import { Touches } from '../primitives/touches.js'
import { GateProvider } from '../provider/gate-provider.js'
import { sampleGate } from '../test-support/sample-gate.js'
import { ToolSettings } from './tool-settings.js'

const find = (name: string) => screen.findByRole('button', { name }, { timeout: 20_000 })
const inSrc: Rule = { action: 'allow', tool: 'write', match: { path: { path: 'src' } } }

test('a card says what a command touches, and its grants are listed and revoked one by one', async () => {
  const { container } = render(<Project />)
  const offer = await find('Allow reading, edits and npm test in this project for this chat')
  await find('Allow deleting in src/old/ for this chat')
  expect(
    [...container.querySelectorAll('[data-cg-part=touches]')].map((line) => line.textContent.trim()),
  ).toEqual([
    'Runs npm test Changes notes.txt Reads src',
    'Changes ~/backup/app.env outside this project protected Reads .env protected',
    'Deletes src/old/cart.js',
  ])
  await userEvent.click(offer)
  await userEvent.click(await find('Revoke Allow edits in the project /srv/shop This chat only'))
  await waitFor(() =>
    expect(within(screen.getByRole('list', { name: 'Project files' })).getAllByRole('listitem')).toHaveLength(
      1,
    ),
  )
  await userEvent.click(await find('Revoke Allow reading in the project /srv/shop This chat only'))
  await waitFor(() => expect(screen.getByRole('searchbox')).toHaveFocus())
  expect(screen.getByRole('list', { name: 'Rules for shell' })).toHaveTextContent(
    /Always ask about git push.*Allow npm test in the project \/srv\/shop/,
  )
})

test('the project’s own folder is named in words', () => {
  const touches = ['src', '.'].map((target) => ({ effect: 'read' as const, target }))
  expect(render(<Touches call={{ touches }} />).container).toHaveTextContent('Reads src and this project')
})

test('a folder grant names its tool when another tool writes too', () => {
  const gate = createGate({ tools: ['write', 'edit'].map((name) => ({ name, kind: 'write' })) })
  const { container } = render(
    <GateProvider gate={gate}>
      <RulePhrase rules={[inSrc]} kind="write" />
    </GateProvider>,
  )
  expect(container.textContent).toBe('write calls in src/')
})

test('a guest can read the settings but has nothing to press', () => {
  const grants = [{ id: '1', at: 1, scope: 'always' as const, rule: inSrc }]
  render(
    <GateProvider gate={sampleGate([], { role: 'guest', grants })}>
      <ToolSettings />
    </GateProvider>,
  )
  expect(screen.getByText(/Only the owner/)).toBeVisible()
  expect([...screen.queryAllByRole('radio'), ...screen.queryAllByRole('button')]).toEqual([])
})
