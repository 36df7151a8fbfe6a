import { createGate, type GateClient } from '@callgate/core'
import { act, render, screen, waitFor } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import type { ReactElement } from 'react'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { GateProvider, Question, ToolCallList, useQuestion, type RendererProps } from '../index.js'
import { jsonClient } from '../test-support/json-client.js'
import { button, choose, CLIENTS, hasButton, renderGate } from '../test-support/render-gate.js'
import { sampleCall } from '../test-support/sample-calls.js'
import { sampleGate } from '../test-support/sample-gate.js'

const released = (gate: GateClient): GateClient => ({ ...jsonClient(gate), setDraft: undefined })
type Options = Parameters<typeof renderGate>[1]

const reads = ['a', 'b', 'c'].map((name): [string, unknown] => ['read', { path: `src/${name}` }])

async function appendToPath(text: string, question = 0): Promise<void> {
  await choose('Edit', question)
  await userEvent.type(await screen.findByRole('textbox', { name: /path/i }), text)
}

function OwnField(): ReactElement {
  const { draft, setDraft } = useQuestion()
  const onChange = (path: string): void => setDraft(JSON.stringify({ path }))
  return <input value={JSON.parse(draft).path} onChange={({ target }) => onChange(target.value)} />
}

describe.each([...CLIENTS, ['a client with no setDraft', released] as (typeof CLIENTS)[0]])(
  'with %s',
  (_, client) => {
    const setup = (options = {}) => renderGate(<ToolCallList />, { client, ...options })

    test('a draft survives Back and Escape, and only runs once it is in view again', async () => {
      const { call, user, ran } = setup()
      await call(...reads[0]!)
      await appendToPath('1')
      await user.click(button('Back'))
      expect(hasButton(/^Allow/)).toBe(false)
      await user.click(button('Review changes'))
      await user.type(await screen.findByRole('textbox'), '2{Escape}')
      await user.click(button('Review changes'))
      expect([ran, await screen.findByDisplayValue('src/a12')]).toEqual([[], expect.anything()])
      await user.keyboard('{Control>}{Enter}{/Control}')
      await waitFor(() =>
        expect(ran.map((line) => line.replace(/\s/g, ''))).toEqual(['read{"path":"src/a12"}']),
      )
    })

    test.each(['Discard changes', 'nothing'])('after %s, Allow runs the original', async (pressed) => {
      const { call, user, ran, gate } = setup()
      await call(...reads[0]!)
      await appendToPath(pressed === 'nothing' ? '1{Backspace}' : '1')
      if (pressed !== 'nothing') await user.click(button(pressed))
      await user.click(button(/^Allow( with changes)?$/))
      await waitFor(() => expect(ran).toEqual(['read {"path":"src/a"}']))
      expect(gate.getCalls()[0]?.edited).toBeFalsy()
    })

    test('Allow all leaves a call whose draft is out of view, and takes it again once that is discarded', async () => {
      const { turn, user } = setup()
      await turn(reads)
      await appendToPath('1')
      await user.click(button('Back'))
      expect(button('Allow all')).toHaveAccessibleDescription(/^2 calls(?!.*src\/a).*src\/b.*src\/c/)
      await user.click(button('Discard changes'))
      await waitFor(() => expect(button('Allow all')).toHaveAccessibleDescription(/^3 calls/))
    })

    test('a host’s editor shares its draft, and Allow sends it', async () => {
      const read = ({ call }: RendererProps) => (
        <Question.Root callKey={call.key}>
          <OwnField />
          <Question.Allow />
        </Question.Root>
      )
      const { turn, user, ran, statuses } = setup({ renderers: { read } })
      await turn(reads)
      await user.type(screen.getAllByRole('textbox')[2]!, '1')
      await user.click(button('Allow all'))
      await waitFor(() => expect(statuses()).toEqual(['succeeded', 'succeeded', 'pending']))
      await user.click(button('Allow with changes'))
      await waitFor(() => expect(ran[2]).toBe('read {"path":"src/c1"}'))
    })

    test('Allow all leaves a renderer that keeps its own state, which can still answer', async () => {
      const read = ({ call, respond }: RendererProps) =>
        call.status === 'pending' && (
          <p>
            <input />
            <button onClick={() => respond({ action: 'allow' })}>Go</button>
          </p>
        )
      const { turn, user, statuses } = setup({ renderers: { read } })
      await turn(reads)
      await user.type(screen.getAllByRole('textbox')[2]!, '1')
      await user.click(button('Allow all'))
      await waitFor(() => expect(statuses()).toEqual(['succeeded', 'succeeded', 'pending']))
      await user.click(button('Go'))
      await waitFor(() => expect(statuses()[2]).toBe('succeeded'))
    })

    test.each<[string, Options]>([
      [
        'a renderer',
        {
          renderers: {
            read: ({ Default }) => (
              <>
                <input />
                <Default />
              </>
            ),
          },
        },
      ],
      ['a view of the arguments', { argumentViews: { read: () => <input /> } }],
    ])('no grant runs a call while someone types in %s', async (_, options) => {
      const { turn, user, statuses } = setup(options)
      await turn(reads)
      await user.type(screen.getAllByRole('textbox')[2]!, '1')
      // A gate that cannot be told of the edit is sent no grant.
      const [grant] = screen.queryAllByRole('button', { name: /for this chat$/ })
      await user.click(client === released ? button('Allow all') : grant!)
      await waitFor(() => expect(statuses()).toEqual(['succeeded', 'succeeded', 'pending']))
      await user.click(button('Allow'))
      await waitFor(() => expect(statuses()[2]).toBe('succeeded'))
    })

    test('what was typed can be copied after the question has closed without it', async () => {
      const { call, user, gate } = setup()
      const key = await call(...reads[0]!)
      await appendToPath('1')
      await act(() => gate.cancel(key))
      await user.click(button('Copy'))
      expect(JSON.parse(await navigator.clipboard.readText())).toEqual({ path: 'src/a1' })
    })
  },
)

test('a grant given on another card does not run a call whose editor is open', async () => {
  const { call, user, statuses } = renderGate(<ToolCallList />)
  await call(...reads[0]!)
  await call(...reads[1]!)
  await choose('Edit', 1)
  await user.click(button(/for this chat$/))
  await waitFor(() => expect(statuses()).toEqual(['succeeded', 'pending']))
})

test('with a client that has no setDraft, no grant is offered while another call is being edited', async () => {
  const { turn, user } = renderGate(<ToolCallList />, { client: released })
  await turn(reads)
  await appendToPath('1')
  expect(hasButton(/for this chat$/)).toBe(false)
  await user.click(button('Discard changes'))
  expect(screen.getAllByRole('button', { name: /for this chat$/ })).toHaveLength(3)
})

test('a draft survives a reload', async () => {
  const { call, gate, unmount, user } = renderGate(<ToolCallList />)
  await call(...reads[0]!)
  await appendToPath('123')
  await waitFor(() => expect(gate.getCalls()[0]?.draft).toContain('src/a123'))
  const saved = JSON.stringify(gate.snapshot())
  unmount()
  const next = createGate({ tools: [{ name: 'read', handler: () => 'ok' }], restore: JSON.parse(saved) })
  onTestFinished(() => next.dispose())
  render(
    <GateProvider gate={next}>
      <ToolCallList />
    </GateProvider>,
  )
  await user.click(await screen.findByRole('button', { name: 'Review changes' }))
  expect(await screen.findByRole('textbox')).toHaveValue('src/a123')
})

test('another person’s typing does not replace what is being edited here, and keystrokes are written in batches', async () => {
  const call = sampleCall({ args: { path: 'a' } })
  const gate = { ...sampleGate([call]), setDraft: vi.fn(async () => ({ accepted: true })) }
  render(
    <GateProvider gate={gate}>
      <ToolCallList />
    </GateProvider>,
  )
  await appendToPath('x'.repeat(40))
  act(() => gate.put({ ...call, draft: '{"path":"theirs"}', revision: 2, questionRevision: 1 }))
  await userEvent.click(button('Allow with changes'))
  await waitFor(() => expect(gate.answers).toHaveLength(1))
  expect(JSON.parse(gate.answers[0]![1].args as string)).toEqual({ path: `a${'x'.repeat(40)}` })
  expect(gate.setDraft.mock.calls.length).toBeLessThan(40)
})
