import { defineTool } from '@callgate/core'
import { act, render, screen, waitFor, within } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { createRef } from 'react'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { z } from 'zod'
import { GateProvider } from '../provider/gate-provider.js'
import { button, choose, CLIENTS, editAsJson, hasButton, renderGate } from '../test-support/render-gate.js'
import { sampleCall } from '../test-support/sample-calls.js'
import { sampleGate } from '../test-support/sample-gate.js'
import { ToolCallList } from '../tool-call-list/tool-call-list.js'
import { ApprovalCard } from './approval-card.js'

describe.each(CLIENTS)('with %s', (_, client) => {
  const setup = (options = {}) => renderGate(<ToolCallList />, { client, ...options })

  test('Allow runs the call once, and the next call asks again', async () => {
    const { call, user, ran } = setup()
    await call('search', { query: 'a' })
    await user.dblClick(button('Allow'))
    await screen.findByText('Done')
    await call('search', { query: 'b' })
    expect(ran).toEqual(['search {"query":"a"}'])
    expect(screen.getByRole('group', { name: 'Allow search to run?' })).toBeVisible()
  })

  test('the model reads the reason for a denial', async () => {
    const { call, user, gate, ran } = setup()
    await call('search')
    await choose('Deny with a reason')
    await user.keyboard('Look in{Shift>}{Enter}{/Shift}tests{Enter}')
    expect(await screen.findByText('Denied by you')).toBeVisible()
    expect(gate.getCalls()[0]?.error?.message).toContain('Look in\ntests')
    expect(ran).toEqual([])
  })

  test('a narrow grant covers that command and no other', async () => {
    const { call, statuses } = setup()
    await call('shell', { command: 'git status --short' })
    await choose('Always allow git status')
    await call('shell', { command: 'git status' })
    await call('shell', { command: 'git push' })
    expect(statuses()).toEqual(['succeeded', 'succeeded', 'pending'])
    expect(hasButton(/Allowed by your rule git status/)).toBe(true)
  })

  test('a folder can be allowed for this chat', async () => {
    const { call, user, gate } = setup()
    await call('write', { path: 'src/a.ts' })
    await user.click(button('Allow writes in src/ for this chat'))
    await waitFor(() =>
      expect(gate.store.getState().grants).toMatchObject([{ scope: 'session', rule: { tool: 'write' } }]),
    )
  })

  test('a grant for the whole tool, and a block, are behind More options', async () => {
    const { call, user, gate } = setup()
    await call('shell', { command: 'ls' })
    expect(hasButton(/every shell call/)).toBe(false)
    await user.click(button('More options'))
    expect(hasButton('Always allow every shell call')).toBe(true)
    await user.click(button('Always block every shell call'))
    await waitFor(() => expect(gate.getTools().map((tool) => tool.name)).not.toContain('shell'))
  })

  test.each(['Always allow every wipe call', 'Allow every wipe call for this chat'])(
    '"%s" shows the warning first, and Cancel leaves the question open',
    async (name) => {
      const { call, user, ran, statuses } = setup()
      await call('wipe')
      await act(() => vi.dynamicImportSettled())
      await choose(name)
      expect(screen.getByRole('alertdialog')).toHaveAccessibleDescription(/This erases everything/)
      await user.click(button('Cancel'))
      expect([ran, statuses()]).toEqual([[], ['pending']])

      await choose(name)
      await user.click(within(screen.getByRole('alertdialog')).getByRole('button', { name: /allow/i }))
      await call('wipe')
      expect(ran).toHaveLength(2)
    },
  )

  test('a call that needs a human offers no standing allow', async () => {
    await setup({ managed: { ask: ['search'] } }).call('search')
    await userEvent.click(button('More options'))
    expect(screen.getByText('Only a person can allow this call.')).toBeVisible()
    expect(hasButton(/Always|this chat/)).toBe(false)
  })

  test('a refused edit says why and keeps the draft; a good one is what runs', async () => {
    const { call, user, ran } = setup()
    await call('write', '{"path":"a.txt","id":12345678901234567890}')
    const editor = await editAsJson()
    expect(editor).toHaveValue('{\n  "path": "a.txt",\n  "id": 12345678901234567890\n}')
    const submit = async (text: string) => {
      await user.clear(editor)
      await user.paste(text)
      await user.click(button('Allow with changes'))
    }
    await submit('{"path":')
    expect(editor).toHaveAccessibleDescription(/not valid JSON/)
    await submit('{}')
    expect(await screen.findByRole('alert')).toHaveTextContent('path is required')
    expect([ran, (editor as HTMLTextAreaElement).value]).toEqual([[], '{}'])
    await submit('{"path":"b.txt"}')
    await waitFor(() => expect(ran).toEqual(['write {"path":"b.txt"}']))
  })

  test('an edit starts from the text before transforms, so that none is applied twice', async () => {
    const execute = vi.fn()
    const input = z.object({ euros: z.number().transform((euros) => euros * 100) })
    const { call, user } = setup({ tools: [defineTool({ name: 'pay', input, execute })] })
    await call('pay', { euros: 5 })
    expect(await editAsJson()).toHaveValue('{\n  "euros": 5\n}')
    await user.click(button('Allow with changes'))
    await waitFor(() => expect(execute.mock.calls[0]?.[0]).toEqual({ euros: 500 }))
  })

  test("a tool's claims are shown as its provider's word", async () => {
    await setup({
      tools: [{ name: 'fetch', providerName: 'Docs', claims: ['read-only', 'open-world'] }],
    }).call('fetch')
    expect(screen.getByRole('group')).toHaveTextContent(
      'Docs says that this tool only reads and reaches outside services. This is not verified.',
    )
  })
})

describe('from props alone', () => {
  test('it needs only a name, and passes className and ref through', async () => {
    const onRespond = vi.fn()
    const ref = createRef<HTMLDivElement>()
    render(
      <ApprovalCard
        call={{ name: 'send', args: { to: 'ops' } }}
        onRespond={onRespond}
        className="mine"
        ref={ref}
      />,
    )
    expect(ref.current).toHaveClass('mine')
    expect(screen.getByText('ops')).toBeVisible()
    await userEvent.click(button('More options'))
    expect(hasButton('Edit')).toBe(false)
    await userEvent.click(button('Deny'))
    expect(onRespond.mock.calls).toEqual([[{ action: 'deny' }]])
  })

  test('an answer that throws is reported, and can be given again', async () => {
    const onRespond = vi.fn().mockRejectedValueOnce(new Error('Network down'))
    render(<ApprovalCard call={sampleCall({ revision: 7 })} onRespond={onRespond} />)
    await userEvent.click(button('Allow'))
    expect(await screen.findByRole('alert')).toHaveTextContent(/did not arrive.*Network down/)
    await userEvent.click(button('Allow'))
    expect(onRespond).toHaveBeenLastCalledWith({ action: 'allow', revision: 7 })
    expect(screen.queryByRole('alert')).toBeNull()
  })

  test('while an answer travels, no second one is sent', async () => {
    const onRespond = vi.fn(() => new Promise<void>(() => {}))
    render(<ApprovalCard call={sampleCall()} onRespond={onRespond} />)
    await userEvent.click(button('Deny'))
    await userEvent.click(button('Allow'))
    expect(onRespond).toHaveBeenCalledTimes(1)
  })

  test('a person who may only watch gets no answers', () => {
    render(<ApprovalCard call={sampleCall({ scopes: [] })} />)
    expect(screen.getByRole('group')).toHaveAccessibleName(/Waiting for someone else/)
    expect(hasButton(/allow|deny|edit/i)).toBe(false)
  })

  test("hidden characters are made visible in a name, a note, a tool's suggestion and the editor", async () => {
    const suggestions = [{ label: 'c\u200B', rules: [{ action: 'allow' as const, tool: 'a' }] }]
    const { container } = render(
      <ApprovalCard
        call={sampleCall({ name: 'a\u202E', note: 'b\u2066', suggestions, args: { tag: '\u{E0041}' } })}
      />,
    )
    await userEvent.click(button('More options'))
    expect(container).toHaveTextContent(/bU\+2066.*aU\+202E.*cU\+200B/)
    await userEvent.keyboard('{Escape}')
    expect(await editAsJson()).toHaveValue('{\n  "tag": "\\uDB40\\uDC41"\n}')
  })

  test('Escape closes a form, and focus returns to the button that opened it', async () => {
    render(<ApprovalCard call={sampleCall()} />)
    await choose('Edit')
    await screen.findAllByRole('textbox')
    await userEvent.keyboard('{Escape}')
    expect(button('More options')).toHaveFocus()
  })

  test('the countdown ticks, and leaves no timer behind', () => {
    vi.useFakeTimers()
    onTestFinished(() => void vi.useRealTimers())
    const { unmount } = render(<ApprovalCard call={sampleCall({ deadline: Date.now() + 61_000 })} />)
    expect(screen.getByRole('timer')).toHaveTextContent('Denies in 1:01')
    act(() => void vi.advanceTimersByTime(2000))
    expect(screen.getByRole('timer')).toHaveTextContent('Denies in 0:59')
    unmount()
    expect(vi.getTimerCount()).toBe(0)
  })
})

describe('when the call changes under the question', () => {
  function setup(call = sampleCall({ warning: true })) {
    const gate = sampleGate([call])
    render(
      <GateProvider gate={gate}>
        <ApprovalCard callKey={call.key} />
      </GateProvider>,
    )
    return { gate, user: userEvent.setup(), revise: () => act(() => gate.put({ ...call, revision: 2 })) }
  }

  test.each([
    ['click', '[MouseLeft>]', '[/MouseLeft]'],
    ['key press', '[Space>]', '[/Space]'],
  ])(
    'a %s that began earlier does nothing, and the next one answers the new revision',
    async (kind, down, up) => {
      const { gate, user, revise } = setup()
      const send = (keys: string) =>
        kind === 'click' ? user.pointer({ keys, target: button('Allow') }) : user.keyboard(keys)
      button('Allow').focus()
      await send(down)
      revise()
      await send(up)
      expect(gate.answers).toEqual([])
      await send(down + up)
      expect(gate.answers).toEqual([['call-1', { action: 'allow', revision: 2 }]])
    },
  )

  test('an open warning closes', async () => {
    const { revise } = setup()
    await act(() => vi.dynamicImportSettled())
    await choose(/^Always allow/)
    expect(screen.getByRole('alertdialog')).toBeVisible()
    revise()
    expect(screen.queryByRole('alertdialog')).toBeNull()
  })

  test('something lost that was sent from elsewhere is reported, with no Retry to send it unseen', () => {
    setup(sampleCall({ delivery: { status: 'failed', message: 'HTTP 502' } }))
    expect(screen.getByRole('alert')).toHaveTextContent('HTTP 502')
    expect([hasButton(/Retry/), hasButton('Allow')]).toEqual([false, true])
  })
})
