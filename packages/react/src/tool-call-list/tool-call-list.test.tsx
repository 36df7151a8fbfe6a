import { act, render, screen, waitFor } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { describe, expect, test } from 'vitest'
import { GateProvider } from '../provider/gate-provider.js'
import { button, choose, CLIENTS, hasButton, renderGate } from '../test-support/render-gate.js'
import { sampleCall } from '../test-support/sample-calls.js'
import { sampleGate } from '../test-support/sample-gate.js'
import { ToolCallList } from './tool-call-list.js'

const reads = (count: number): [string, unknown][] =>
  Array.from({ length: count }, (_, index) => ['read', { path: `file-${index}` }])

describe.each(CLIENTS)('with %s', (_, client) => {
  test.each([
    ['Allow all', 'succeeded'],
    ['Deny all', 'denied'],
  ])('%s answers the calls of its own turn', async (name, status) => {
    const { turn, call, user, statuses } = renderGate(<ToolCallList />, { client })
    await call('search')
    expect(hasButton(name)).toBe(false)
    await turn(reads(2))
    expect(screen.getByRole('group', { name: 'Calls made together' })).toContainElement(button(name))
    await user.click(button(name))
    await waitFor(() => expect(statuses()).toEqual(['pending', status, status]))
    expect(document.activeElement).toHaveTextContent('file-1')
    expect(document.activeElement).toHaveAttribute('data-cg-part', 'tool-call')
  })

  test('Allow all leaves out a call that is being edited', async () => {
    const { turn, user, statuses } = renderGate(<ToolCallList />, { client })
    await turn(reads(3))
    await choose('Edit', 2)
    expect(button('Allow all')).toHaveAccessibleDescription(/^2 calls/)
    await user.click(button('Allow all'))
    await waitFor(() => expect(statuses()).toEqual(['succeeded', 'succeeded', 'pending']))
  })

  test('finished calls fold to one line, and a failed or waiting call never does', async () => {
    const { turn, call, user, container } = renderGate(<ToolCallList />, {
      client,
      modes: { read: 'always-allow' },
    })
    await turn(reads(3))
    await call('read')
    await call('missing')
    await call('search')
    expect(container).toHaveTextContent(/^Read 4 files.*missing.*Failed.*search.*Needs approval/)
    expect(container).not.toHaveTextContent('file-2')
    await user.click(button('Read 4 files'))
    expect(hasButton(/file-2/)).toBe(true)
  })

  test('each list shows its own group, and forgets calls that are removed', async () => {
    const lists = ['a', 'b'].map((group) => <ToolCallList key={group} group={group} data-testid={group} />)
    const { turn, gate } = renderGate(lists, { client })
    await turn([['search']], 'a')
    await turn([['read']], 'b')
    expect(screen.getByTestId('a')).toHaveTextContent(/^search(?!.*read)/)
    await act(() => gate.remove({ group: 'a' }))
    expect(screen.queryByTestId('a')).toBeNull()
    expect(screen.getByTestId('b')).toHaveTextContent('read')
  })
})

test('a fold counts each kind of call', async () => {
  const { turn } = renderGate(<ToolCallList />, { defaultMode: 'always-allow' })
  await turn([...reads(1), ['shell', { command: 'ls' }], ['search'], ['search']])
  expect(hasButton('Read 1 file, ran 1 command, used search 2 times')).toBe(true)
})

test('a card that the person has open is not folded away', async () => {
  const { turn, user } = renderGate(<ToolCallList />, { defaultMode: 'always-allow' })
  await turn(reads(1))
  await user.click(button(/file-0/))
  await turn(reads(4))
  expect(button(/file-0/)).toHaveAttribute('aria-expanded', 'true')
  expect(hasButton('Read 4 files')).toBe(true)
})

test('when the call that has focus folds, focus moves to the fold', async () => {
  const { turn, call, user } = renderGate(<ToolCallList />, { modes: { read: 'always-allow' } })
  await turn(reads(3))
  await call('search')
  await user.click(button('Allow'))
  await waitFor(() => expect(button(/^Read 3 files/)).toHaveFocus())
})

test("a host's own card is never folded", async () => {
  const { turn } = renderGate(<ToolCallList />, {
    defaultMode: 'always-allow',
    renderers: { read: () => <p>mine</p> },
  })
  await turn(reads(5))
  expect(screen.getAllByText('mine')).toHaveLength(5)
})

describe('a group that changes', () => {
  const parallel = (key: string, revision = 1) => sampleCall({ key, turn: 't', revision })
  function setup(keys: string[]) {
    const gate = sampleGate(keys.map((key) => parallel(key)))
    render(
      <GateProvider gate={gate}>
        <ToolCallList />
      </GateProvider>,
    )
    return { gate, user: userEvent.setup() }
  }

  test('Allow all covers only the calls, and the revisions, that were shown when the press began', async () => {
    const { gate, user } = setup(['a', 'b'])
    await user.pointer({ keys: '[MouseLeft>]', target: button('Allow all') })
    act(() => gate.put(parallel('b', 2), parallel('c')))
    await user.pointer({ keys: '[/MouseLeft]' })
    expect(gate.answers).toEqual(['a', 'b'].map((key) => [key, { action: 'allow', revision: 1 }]))
  })

  test('a draft and its focus survive the arrival of a second call', async () => {
    const { gate, user } = setup(['a'])
    await choose('Deny with a reason')
    await user.keyboard('not ')
    act(() => gate.put(parallel('b'), parallel('c')))
    await user.keyboard('now')
    expect(screen.getByRole('textbox')).toHaveValue('not now')
  })

  test('answers that the gate refuses are reported', async () => {
    const { gate, user } = setup(['a', 'b'])
    gate.respond = async () => ({ accepted: false, code: 'unavailable' })
    await user.click(button('Deny all'))
    expect(await screen.findByRole('alert')).toHaveTextContent('2 calls were not answered')
  })
})

test('with a list for each message, notices appear once, beside the latest call', () => {
  const gate = sampleGate(['a', 'b'].map((group) => sampleCall({ key: group, group, status: 'succeeded' })))
  render(
    <GateProvider gate={gate}>
      <ToolCallList group="a" />
      <ToolCallList group="b" data-testid="latest" />
    </GateProvider>,
  )
  act(() => gate.set({ connection: 'offline', storageError: { operation: 'write', message: 'Quota' } }))
  expect(screen.getAllByRole('alert')).toHaveLength(2)
  expect(screen.getByTestId('latest')).toHaveTextContent(/Offline.*could not be saved.*Quota/)
  act(() => gate.set({ connection: 'online', storageError: undefined }))
  expect(screen.queryByRole('alert')).toBeNull()
})
