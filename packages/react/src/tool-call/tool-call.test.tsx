import type { Call, CallContext } from '@callgate/core'
import { act, render, screen, waitFor } from '@testing-library/react'
import { createRef } from 'react'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { GateProvider } from '../provider/gate-provider.js'
import type { ArgumentViewProps, RendererProps } from '../provider/renderer.js'
import { button, choose, CLIENTS, hasButton, renderGate } from '../test-support/render-gate.js'
import { sampleCall } from '../test-support/sample-calls.js'
import { sampleGate } from '../test-support/sample-gate.js'
import { ToolCallList } from '../tool-call-list/tool-call-list.js'
import { ToolCall } from './tool-call.js'

function draw(fields: Partial<Call>) {
  const gate = sampleGate([sampleCall(fields)])
  return render(
    <GateProvider gate={gate}>
      <ToolCall callKey="call-1" defaultOpen />
    </GateProvider>,
  ).container
}

function silenceReact(): void {
  const spy = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => spy.mockRestore())
}

describe.each(CLIENTS)('with %s', (_, client) => {
  const setup = (options = {}) => renderGate(<ToolCallList />, { client, ...options })

  test.each([0, false])('a result of %j is shown once the card is opened', async (result) => {
    const { call, user } = setup({
      defaultMode: 'always-allow',
      tools: [{ name: 'get', handler: () => result }],
    })
    await call('get')
    expect(screen.queryByText(String(result))).toBeNull()
    await user.click(await screen.findByRole('button', { name: /get.*Done/ }))
    expect(screen.getByText(String(result))).toBeVisible()
  })

  test('a running call shows its progress, and Stop ends it', async () => {
    const handler = (_text: string, ctx: CallContext) =>
      new Promise(() => ctx.progress({ message: 'Half way', progress: 1, total: 2 }))
    const { call, user, statuses } = setup({
      defaultMode: 'always-allow',
      tools: [{ name: 'slow', handler }],
    })
    await call('slow')
    expect(await screen.findByRole('progressbar', { name: 'Progress of slow' })).toHaveAttribute('value', '1')
    expect(screen.getByText('Half way')).toBeVisible()
    await user.click(button('Stop slow'))
    expect(await screen.findByText(/may have taken effect/)).toBeVisible()
    expect(statuses()).toEqual(['interrupted'])
    expect(document.activeElement).toHaveAttribute('data-cg-part', 'tool-call')
  })

  test('a failure is in view without opening the card', async () => {
    await setup().call('write', {})
    expect(screen.getByText(/path is required/)).toBeVisible()
  })

  test('a remote call with no decision runs without asking, and has no Stop that cannot work', async () => {
    const { gate } = setup()
    await act(async () => {
      gate.apply({ type: 'start', ref: 'r', name: 'web', remote: true })
      gate.apply({ type: 'end', ref: 'r', text: '{}' })
    })
    expect(await screen.findByText('Running without asking')).toBeVisible()
    expect(hasButton(/Stop/)).toBe(false)
  })

  test('an answer that did not reach the backend can be sent again', async () => {
    const deliver = vi.fn().mockRejectedValueOnce(new Error('HTTP 503'))
    const { gate, user } = setup()
    await act(async () => {
      gate.apply({ type: 'start', ref: 'r', name: 'web', remote: true })
      gate.apply({ type: 'end', ref: 'r', text: '{}' })
      gate.apply({ type: 'approval-request', ref: 'r', deliver, note: 'It leaves the network.' })
    })
    expect(await screen.findByText('It leaves the network.')).toBeVisible()
    await user.click(button('More options'))
    expect(hasButton('Edit')).toBe(false)
    await user.click(button('Allow'))
    expect(await screen.findByRole('alert')).toHaveTextContent('HTTP 503')
    await user.click(button('Retry'))
    await waitFor(() => expect(screen.queryByRole('alert')).toBeNull())
    expect(deliver).toHaveBeenCalledTimes(2)
  })

  test("a host's rule is not called the person's", async () => {
    await setup({ rules: [{ action: 'deny', tool: 'shell', match: { command: { command: 'rm' } } }] }).call(
      'shell',
      {
        command: 'rm x',
      },
    )
    expect(screen.getByText(/Denied by the rule/)).toHaveTextContent('Denied by the rule rm')
  })

  test('a renderer completes a call that has no handler', async () => {
    const Ask = ({ call, complete }: RendererProps) =>
      call.status === 'running' ? (
        <button onClick={() => complete('blue')}>Blue</button>
      ) : (
        <p>{String(call.result)}</p>
      )
    const { call, user } = setup({
      defaultMode: 'always-allow',
      tools: [{ name: 'ask' }],
      renderers: { ask: Ask },
    })
    await call('ask')
    await user.click(button('Blue'))
    expect(await screen.findByText('blue')).toBeVisible()
  })
})

describe('renderers', () => {
  test('a name wins over a kind, and an inherited key is no renderer', async () => {
    const renderers = { cat: () => <p>by name</p>, read: () => <p>by kind</p> }
    const tools = ['cat', 'head'].map((name) => ({ name, kind: 'read' }))
    const { turn, container } = renderGate(<ToolCallList />, { renderers, tools })
    await turn([['cat'], ['head'], ['constructor'], ['__proto__']])
    expect(container).toHaveTextContent(/by name.*by kind.*constructor.*Failed.*__proto__.*Failed/)
  })

  test('one that throws gives way to the card, and gets another try at the next status', async () => {
    silenceReact()
    const search = ({ call }: RendererProps) => <p>{(call.result as string).toUpperCase()}</p>
    const { call, user } = renderGate(<ToolCallList />, { renderers: { search } })
    await call('search')
    await user.click(button('Allow'))
    expect(await screen.findByText('OK')).toBeVisible()
  })

  test('Default keeps a draft while the renderer renders again', async () => {
    const search = ({ Default }: RendererProps) => <Default />
    const { call, user, show } = renderGate(<ToolCallList />, { renderers: { search } })
    await call('search')
    await choose('Deny with a reason')
    await user.keyboard('draft')
    show(<ToolCallList className="again" />)
    await call('search')
    expect(screen.getByRole('textbox')).toHaveValue('draft')
  })

  test("a renderer's standing allow still passes the tool's warning", async () => {
    const wipe = ({ respond }: RendererProps) => (
      <button onClick={() => respond({ action: 'allow', scope: 'always' })}>Trust</button>
    )
    const { call, user, ran } = renderGate(<ToolCallList />, { renderers: { wipe } })
    await call('wipe')
    await act(() => vi.dynamicImportSettled())
    await user.click(button('Trust'))
    expect(ran).toEqual([])
    await user.click(button('Always allow'))
    await waitFor(() => expect(ran).toHaveLength(1))
  })

  test('an arguments view replaces only the arguments, and falls back when it throws', async () => {
    silenceReact()
    const search = ({ call }: ArgumentViewProps) => (
      <p>Looking for {(call.args as { query: string }).query.trim()}</p>
    )
    const { turn } = renderGate(<ToolCallList />, { argumentViews: { search } })
    await turn([
      ['search', { query: 'tea' }],
      ['search', { other: 'coffee' }],
    ])
    expect(screen.getByText('Looking for tea')).toBeVisible()
    expect(screen.getByText('coffee')).toBeVisible()
    expect(screen.getAllByRole('button', { name: 'Allow' })).toHaveLength(2)
  })

  test('what an arguments view leaves out is one click away', async () => {
    const { call, user } = renderGate(<ToolCallList />, { argumentViews: { search: () => <p>A search</p> } })
    await call('search', { query: 'tea'.repeat(100), upload: true })
    await user.click(button('Raw text'))
    expect(screen.getByText(/"upload":true/)).toBeVisible()
  })
})

test.each<[Partial<Call>, string]>([
  [{ status: 'succeeded', decision: { action: 'allow', by: 'person', who: 'guest' } }, 'Allowed by guest'],
  [{ status: 'succeeded', decision: { action: 'allow', by: 'tool' } }, 'Allowed by the tool’s own check'],
  [{ status: 'succeeded', decision: undefined, remote: true }, 'Ran without asking'],
  [{ status: 'running', delivery: { status: 'failed', message: 'Lost' } }, 'Not confirmed'],
  [{ status: 'succeeded', edited: true }, 'The arguments were edited'],
  [
    { status: 'denied', decision: { action: 'deny', by: 'timeout' } },
    'Denied because nobody answered in time',
  ],
  [
    { status: 'denied', decision: { action: 'deny', by: 'managed', reason: 'Policy 7' } },
    'administrator · Policy 7',
  ],
])('it says who or what decided (%#)', (fields, words) => expect(draw(fields)).toHaveTextContent(words))

test('elapsed time counts up while a call runs', () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const card = draw({ status: 'running', startedAt: Date.now() })
  act(() => void vi.advanceTimersByTime(65_000))
  expect(card).toHaveTextContent('1m 5s')
})

test.each([
  ['streaming', 4000, undefined],
  ['streaming', 12_900, '12 KB'],
  ['streaming', 1_234_000, '1,234 KB'],
  ['deciding', 12_900, undefined],
] as const)('a call that is %s with %i characters shows the size %s', (status, length, size) => {
  const card = draw({ status, argsText: '{"text":"'.padEnd(length, 'x'), args: {} })
  expect(card.querySelector('[data-cg-part=received]')?.textContent).toBe(size)
})

test('it renders nothing until its key has a call, and then fills its ref', () => {
  const gate = sampleGate()
  const ref = createRef<HTMLDivElement>()
  render(
    <GateProvider gate={gate}>
      <ToolCall callKey={undefined} />
      <ToolCall callKey="toString" />
      <ToolCall callKey="call-1" ref={ref} className="mine" />
    </GateProvider>,
  )
  expect([ref.current, hasButton(/./)]).toEqual([null, false])
  act(() => gate.put(sampleCall()))
  expect(ref.current).toHaveClass('mine')
})
