import { defineTool, type CallContext, type Tool } from '@callgate/core'
import { askUserTool } from '@callgate/core/ask'
import { act, render, screen, waitFor, within } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import type { ReactElement } from 'react'
import { describe, expect, expectTypeOf, onTestFinished, test, vi } from 'vitest'
import { z } from 'zod'
import {
  ApprovalCard,
  ConfirmDialog,
  GateProvider,
  ToolCall,
  ToolCallList,
  ToolCallSummary,
  usePendingCalls,
  type RendererProps,
  type Renderers,
} from '../index.js'
import { button, choose, CLIENTS, hasButton, renderGate } from '../test-support/render-gate.js'
import { sampleCall } from '../test-support/sample-calls.js'
import { sampleGate } from '../test-support/sample-gate.js'

const SECRET = 'sample-secret'
const execute = vi.fn((args: { cents: number }) => ({ refunded: args.cents }))
const refund = defineTool({
  name: 'refund',
  title: 'Refund an order',
  input: z.object({ key: z.string(), cents: z.number() }),
  describe: ({ cents }) => `Refund ${cents} cents`,
  fields: { key: { sensitive: true } },
  preview: ({ cents }) => ({ text: `The balance falls by ${cents}.` }),
  policy: () => ({ action: 'ask', reason: 'Money moves.' }),
  execute,
})

const asking = (question: Parameters<CallContext['ask']>[0]): Tool => ({
  name: 'ask',
  checkAutoAction: () => ({ action: 'allow' }),
  handler: (_, ctx) => ctx.ask(question),
})
const schema = { type: 'object', properties: { city: { type: 'string', title: 'City' } }, required: ['city'] }
const agent = (name: string, child: string): Tool => ({
  name,
  checkAutoAction: () => ({ action: 'allow' }),
  handler: async (_, ctx) => (await ctx.run({ name: child, args: {} })).status,
})

function Badge(): ReactElement {
  return <output>{JSON.stringify(usePendingCalls())}</output>
}

describe.each(CLIENTS)('with %s', (_, client) => {
  const setup = (options = {}) =>
    renderGate(
      <>
        <ToolCallList />
        <Badge />
      </>,
      { client, ...options },
    )

  test('a tool’s words, preview and reason make the question, and an edit drops those that it outdates', async () => {
    const { call, user, container } = setup({ tools: [refund] })
    await call('refund', { key: SECRET, cents: 9 })
    const question = screen.getByRole('group', { name: /^Refund 9 cents ?\?$/ })
    expect(question).toHaveTextContent(/The balance falls by 9\..*Money moves\./)
    await choose('Edit')
    await user.type(await screen.findByRole('textbox', { name: /cents/i }), '0')
    expect(question).not.toHaveTextContent('9 cents')
    for (const outdated of within(question).queryAllByText(/falls by 9\./)) expect(outdated).not.toBeVisible()
    expect(container.innerHTML).not.toContain(SECRET)
    await screen.findByText('The balance falls by 90.')
    await user.click(button('Allow with changes'))
    await waitFor(() => expect(execute.mock.lastCall?.[0]).toEqual({ key: SECRET, cents: 90 }))
  })

  test.each<[string, Partial<Tool>, string]>([
    ['its format', {}, 'Amount: €0.7'],
    [
      'its description',
      { describe: (args) => `Pay €${(args as { cents: number }).cents / 100}` },
      'Pay €0.7',
    ],
  ])('an edited amount is worded by %s before it is allowed', async (_, words, shown) => {
    const fields = { cents: { label: 'Amount', format: (cents: unknown) => `€${Number(cents) / 100}` } }
    const { call, user } = setup({ tools: [{ name: 'pay', fields, handler: () => 'Paid.', ...words }] })
    await call('pay', { cents: 7 })
    await choose('Edit')
    await user.type(await screen.findByRole('textbox', { name: 'Amount' }), '0')
    expect((await screen.findByRole('group', { name: 'What would happen' })).textContent).toBe(shown)
    await user.keyboard('x')
    expect(screen.getByText(shown)).not.toBeVisible()
  })

  test('a sensitive value reaches no card, renderer or hook, at any point of its stream', async () => {
    const seen: string[] = []
    const Spy = ({ call, Default }: RendererProps) => (seen.push(JSON.stringify(call)), (<Default />))
    const { gate, container, user } = setup({ tools: [refund], renderers: { refund: Spy } })
    const shown = async (event: Parameters<typeof gate.apply>[0]) => {
      await act(async () => {
        gate.apply(event)
        await new Promise((resolve) => setTimeout(resolve, 25))
      })
      seen.push(container.innerHTML)
    }
    await shown({ type: 'start', ref: 'r', name: 'refund' })
    for (const text of ['{"key":"sample-', 'secret', '","cents":1}'])
      await shown({ type: 'delta', ref: 'r', text })
    await shown({ type: 'end', ref: 'r' })
    await user.click(await screen.findByRole('button', { name: 'Raw text' }))
    expect([...seen, container.innerHTML].filter((text) => text.includes('sample-'))).toEqual([])
    expect(seen.length).toBeGreaterThan(8)
  })

  test('a prompt waits, is announced, checks its reply and sends it', async () => {
    const { call, user, gate } = setup({ tools: [asking({ message: 'Where to?', schema })] })
    await call('ask')
    const city = await screen.findByRole('textbox', { name: /City/ })
    expect(screen.getByRole('group', { name: 'Where to?' })).toContainElement(city)
    expect(document.querySelector('output')).toHaveTextContent('Where to?')
    await screen.findByText('ask: Needs an answer.')
    await user.click(button('Send'))
    expect(city).toBeInvalid()
    await user.type(city, 'Oslo')
    await user.click(button('Send'))
    await waitFor(() =>
      expect(gate.getCalls()[0]?.result).toEqual({ action: 'accept', content: { city: 'Oslo' } }),
    )
    expect(hasButton('Copy')).toBe(false)
  })

  test.each<[string, Renderers]>([
    ['knows nothing of prompts', { ask: () => <p>mine</p> }],
    ['shows the built-in card', { ask: ({ Default }) => <Default /> }],
  ])('under a renderer that %s, a prompt is asked once', async (_, renderers) => {
    const { call, user, gate } = setup({ tools: [asking({ message: 'Go on?' })], renderers })
    await call('ask')
    await user.click(await screen.findByRole('button', { name: 'Decline' }))
    await waitFor(() => expect(gate.getCalls()[0]?.result).toEqual({ action: 'decline' }))
  })

  test('a grandchild’s question shows once, under closed parents and their renderers', async () => {
    const tools = [agent('plan', 'step'), agent('step', 'search')]
    const { gate, user, statuses } = setup({ tools, renderers: { step: () => <p>mine</p> } })
    act(() => void gate.run({ name: 'plan' }))
    const nest = within(await screen.findByRole('group', { name: 'Calls made by step' }))
    expect(screen.getByRole('group', { name: 'Calls made by plan' })).toHaveTextContent('mine')
    expect(await nest.findByRole('button', { name: 'Allow' })).toBe(button('Allow'))
    await user.click(button('Allow'))
    await waitFor(() => expect(statuses()).toEqual(Array(3).fill('succeeded')))
    expect(hasButton(/search/)).toBe(false)
    expect(document.activeElement).toHaveTextContent(/^plan/)
    await user.click(button(/^plan/))
    expect(screen.getByText('mine')).toBeVisible()
  })

  test('Allow all lists the questions of a sub-agent, and answers them', async () => {
    const survey: Tool = {
      name: 'survey',
      checkAutoAction: () => ({ action: 'allow' }),
      handler: (_, ctx) => Promise.all(['a', 'b'].map((path) => ctx.run({ name: 'read', args: { path } }))),
    }
    const { turn, user, statuses } = setup({ tools: [survey] })
    await turn([['survey']])
    const all = await screen.findByRole('button', { name: 'Allow all' })
    expect(all).toHaveAccessibleDescription(/^2 calls.*read a.*read b/)
    await user.click(all)
    await waitFor(() => expect(statuses()).toEqual(Array(3).fill('succeeded')))
    expect(document.activeElement).toHaveTextContent(/^survey/)
  })

  test('a prompt can be cancelled, which the tool can tell from a refusal', async () => {
    const { call, user, gate } = setup({ tools: [asking({ message: 'Where to?', schema })] })
    await call('ask')
    await user.click(await screen.findByRole('button', { name: 'Cancel' }))
    await waitFor(() => expect(gate.getCalls()[0]?.result).toEqual({ action: 'cancel' }))
  })

  test('Undo takes back a narrow grant, and its call is not folded away meanwhile', async () => {
    const { turn, user, gate } = setup()
    await turn(['a', 'b', 'c', 'd', 'e'].map((name) => ['read', { path: `src/${name}` }]))
    await user.click(screen.getAllByRole('button', { name: /for this chat$/ })[0]!)
    await screen.findByRole('button', { name: 'Read 4 files' })
    await user.click(button('Undo'))
    await screen.findByText('That choice is no longer remembered.')
    expect(gate.store.getState().grants).toEqual([])
  })
})

test('a list that is cut into pages keeps a parent whose child is asking', () => {
  const running = ['a', 'b', 'c'].map((key) => sampleCall({ key, status: 'running' }))
  render(
    <GateProvider gate={sampleGate([...running, sampleCall({ key: 'child', parentKey: 'c' })])}>
      <ToolCallList pageSize={1} />
    </GateProvider>,
  )
  expect(hasButton('Allow')).toBe(true)
})

test('a dialog asks a prompt too, and Escape cancels it', async () => {
  const { call, user, gate } = renderGate(<ConfirmDialog />, { tools: [asking({ message: 'Go on?' })] })
  await call('ask')
  await screen.findByRole('dialog', { name: 'Go on?' })
  await user.keyboard('{Escape}')
  await waitFor(() => expect(gate.getCalls()[0]?.result).toEqual({ action: 'cancel' }))
})

describe('a prompt with an address', () => {
  function setup(url: string) {
    const opened = vi.spyOn(window, 'open').mockReturnValue(null)
    onTestFinished(() => opened.mockRestore())
    const onReply = vi.fn()
    render(
      <ApprovalCard
        call={{ name: 'a', prompt: { id: '1', message: 'Sign in', from: 'Billing', url } }}
        onReply={onReply}
      />,
    )
    return { opened, onReply }
  }

  test('names who asks and the host that a browser would reach, and opens it only on a press', async () => {
    const url = 'https://bank.example@other.example/pay'
    const { opened, onReply } = setup(url)
    expect(screen.getByRole('group')).toHaveTextContent(`Billing asks:Sign inother.example${url}`)
    expect(opened).not.toHaveBeenCalled()
    await userEvent.click(button('Open other.example'))
    expect(opened.mock.calls).toEqual([[url, '_blank', 'noopener,noreferrer']])
    expect(onReply.mock.calls).toEqual([[{ action: 'accept', promptId: '1' }]])
  })

  test.each(['javascript:void 0', 'file:///notes.txt', ''])('%j cannot be opened', (url) => {
    setup(url)
    expect(screen.getAllByRole('button')).toEqual([button('Decline'), button('Cancel')])
  })
})

test('a call given as a prop is masked too', () => {
  const call = sampleCall({ args: { key: SECRET }, fields: { key: { sensitive: true } } })
  const { container } = render(
    <>
      <ToolCallSummary call={call} />
      <ApprovalCard call={call} />
    </>,
  )
  expect(container.innerHTML).not.toContain(SECRET)
})

test('a large result is fetched when its card opens, and again on Retry', async () => {
  const call = sampleCall({ status: 'succeeded', result: undefined, deferredResult: { size: 1e6 } })
  const gate = sampleGate([call])
  gate.loadResult = vi
    .fn(async () => (gate.put(sampleCall({ status: 'succeeded', result: 'Here' })), { accepted: true }))
    .mockResolvedValueOnce({ accepted: false })
  render(
    <GateProvider gate={gate}>
      <ToolCall callKey={call.key} />
    </GateProvider>,
  )
  expect(gate.loadResult).not.toHaveBeenCalled()
  await userEvent.click(button(/Done/))
  await userEvent.click(await screen.findByRole('button', { name: 'Retry' }))
  expect(await screen.findByText('Here')).toBeVisible()
})

test('a renderer typed by its tool knows the arguments once they are checked', () => {
  function Refund({ call }: RendererProps<typeof refund>): null {
    if (call.status === 'pending') expectTypeOf(call.args.cents).toEqualTypeOf<number>()
    if (call.status === 'succeeded') expectTypeOf(call.result?.refunded).toEqualTypeOf<number | undefined>()
    if (call.status === 'streaming') expectTypeOf(call.args).toBeUnknown()
    return null
  }
  expectTypeOf({ refund: Refund }).toExtend<Renderers>()
})

test('a model’s question is shown once, and its countdown speaks of no denial', async () => {
  const { call, container } = renderGate(<ToolCallList />, { tools: [askUserTool()], timeoutMs: 600_000 })
  await call('ask_user', { question: 'Which order?' })
  await screen.findByRole('group', { name: 'Which order?' })
  expect(container.querySelector('[data-cg-part=card]')?.textContent?.match(/Which order/g)).toHaveLength(1)
  expect(await screen.findByRole('timer')).toHaveTextContent(/^Closes in/)
})

test('a labelled order number has no quotes, and an unlabelled one keeps them', () => {
  const call = { name: 'find', args: { order: '1182', page: '2' }, fields: { order: { label: 'Order' } } }
  render(<ApprovalCard call={call} />)
  expect(screen.getAllByRole('definition').map((value) => value.textContent)).toEqual(['1182', '"2"'])
})
