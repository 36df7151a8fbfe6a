import { act, fireEvent, render, screen, waitFor } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { createRef, type ReactElement } from 'react'
import { expect, onTestFinished, test, vi } from 'vitest'
import { ApprovalCard, ConfirmDialog, GateProvider, Question, SafeText, useQuestion } from '../index.js'
import { button, choose, hasButton, renderGate } from '../test-support/render-gate.js'
import { sampleCall } from '../test-support/sample-calls.js'
import { sampleGate } from '../test-support/sample-gate.js'

const KitButton = 'button' as const

test('asChild renders the host’s element with our words, and composes props, refs and handlers', async () => {
  const heard: string[] = []
  const hear = (name: string) => () => void heard.push(name)
  const ref = createRef<HTMLButtonElement>()
  render(
    <Question.Root call={sampleCall()} onRespond={hear('answer')} onKeyDown={hear('root key')} asChild>
      <section>
        <Question.Title />
        <Question.Allow asChild className="part" onClick={hear('part')} ref={ref}>
          <KitButton className="kit" onClick={hear('child')} />
        </Question.Allow>
      </section>
    </Question.Root>,
  )
  expect(screen.getByRole('group', { name: 'Allow search to run?' }).tagName).toBe('SECTION')
  expect(ref.current).toBe(button('Allow'))
  expect(ref.current).toHaveClass('part', 'kit')
  expect(ref.current).not.toHaveAttribute('data-cg-button')
  ref.current?.focus()
  await userEvent.keyboard('{Enter}')
  expect(heard).toEqual(['root key', 'child', 'part', 'answer'])
})

test('each part that holds content puts it in the host’s element', async () => {
  const call = sampleCall({ warning: true, askReason: 'It costs money.', preview: { text: 'One search.' } })
  render(
    <Question.Root call={call} onRespond={() => ({ accepted: false, code: 'locked' })}>
      {(['Arguments', 'Preview', 'Details', 'Caution', 'Form', 'Notice'] as const).map((name) => {
        const Named = Question[name]
        return (
          <Named key={name} asChild>
            <section data-testid={name} />
          </Named>
        )
      })}
      <Question.StandingChoices asChild>
        <nav>
          <Question.Edit />
          <Question.Reason />
        </nav>
      </Question.StandingChoices>
    </Question.Root>,
  )
  expect(screen.getByTestId('Arguments')).toContainElement(button(/raw/i))
  expect(screen.getByTestId('Preview')).toHaveTextContent('One search.')
  expect(screen.getByTestId('Details')).toHaveTextContent('It costs money.')
  expect(screen.getByTestId('Caution')).toHaveTextContent('Use with care')
  expect([screen.getByRole('navigation').contains(button('More options')), hasButton('Edit')]).toEqual([
    true,
    false,
  ])
  await choose('Edit')
  expect(screen.getByTestId('Form')).toContainElement(await screen.findByRole('button', { name: /JSON/ }))
  await userEvent.keyboard('{Escape}')
  await choose('Deny with a reason')
  expect(screen.getByTestId('Form')).toContainElement(screen.getByRole('textbox', { name: 'Reason' }))
  await userEvent.keyboard('{Enter}')
  expect(screen.getByTestId('Notice')).toHaveTextContent('locked')
})

test('Allowed and Denied each show after their own answer, in our words or the host’s', async () => {
  const { turn, gate, show, container } = renderGate(null)
  const [first, second] = (await turn([['search'], ['read']])) as [string, string]
  show(
    [first, second].map((key) => (
      <section key={key}>
        <Question.Allowed callKey={key}>Sent.</Question.Allowed>
        <Question.Denied callKey={key} />
      </section>
    )),
  )
  const texts = () => [...container.querySelectorAll('section')].map((section) => section.textContent)
  expect(texts()).toEqual(['', ''])
  await act(() => gate.respond(first, { action: 'allow' }))
  await act(() => gate.respond(second, { action: 'deny', reason: 'Too wide' }))
  expect(texts()).toEqual(['Sent.', 'Denied by you · Too wide'])
})

test('Allowed needs no provider for a call given as a prop', () => {
  const rules = [{ action: 'allow' as const, tool: 'search' }]
  const { container } = render(
    <Question.Allowed call={{ name: 'search', decision: { action: 'allow', by: 'rule', rules } }} />,
  )
  expect(container).toHaveTextContent('Allowed by the rule for every search call')
})

test('a host’s handler can call a press off, and never hears of a stray one', async () => {
  const [onRespond, onClick] = [vi.fn(), vi.fn((event) => event.preventDefault())]
  render(
    <Question.Root call={sampleCall()} onRespond={onRespond}>
      <Question.Allow asChild>
        <button onClick={onClick}>Go</button>
      </Question.Allow>
    </Question.Root>,
  )
  fireEvent.click(button('Go'), { detail: 2 })
  await userEvent.click(button('Go'))
  expect([onClick.mock.calls.length, onRespond.mock.calls.length]).toEqual([1, 0])
})

test('a layout with no Form or Notice still gets the form and a refusal', async () => {
  const onRespond = vi.fn(() => ({ accepted: false, code: 'locked' as const }))
  render(
    <Question.Root call={sampleCall({ revision: 4 })} onRespond={onRespond}>
      <Question.Deny />
      <Question.Reason />
    </Question.Root>,
  )
  await userEvent.click(button('Deny with a reason'))
  await userEvent.keyboard('Too wide{Enter}')
  expect(onRespond.mock.calls).toEqual([[{ action: 'deny', reason: 'Too wide', revision: 4 }]])
  expect(screen.getByRole('alert')).toHaveTextContent('locked')
})

test('a reason survives Back, and is not sent unless it is in view', async () => {
  const onRespond = vi.fn()
  render(<ApprovalCard call={sampleCall()} onRespond={onRespond} />)
  await choose('Deny with a reason')
  await userEvent.keyboard('half{Escape}')
  await choose('Deny with a reason')
  expect(screen.getByRole('textbox')).toHaveValue('half')
  await userEvent.click(button('Back'))
  await userEvent.click(button('Deny'))
  expect(onRespond.mock.calls).toEqual([[{ action: 'deny', revision: 1 }]])
})

test('a standing allow through useQuestion passes the warning first', async () => {
  function Trust(): ReactElement {
    const { respond } = useQuestion()
    return <button onClick={() => respond({ action: 'allow', scope: 'always' })}>Trust</button>
  }
  const onRespond = vi.fn()
  render(
    <Question.Root call={sampleCall({ warning: true })} onRespond={onRespond}>
      <Trust />
    </Question.Root>,
  )
  await userEvent.click(button('Trust'))
  expect(onRespond).not.toHaveBeenCalled()
  await userEvent.click(button('Always allow'))
  expect(onRespond.mock.calls).toEqual([
    [{ action: 'allow', scope: 'always', acknowledged: true, revision: 1 }],
  ])
})

test('a part outside a Root names the way out', () => {
  const spy = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => spy.mockRestore())
  expect(() => render(<Question.Allow />)).toThrow('Render this inside <Question.Root>')
})

test('SafeText keeps markup as text and spells out hidden characters', () => {
  const { container } = render(<SafeText>{'<b>a\u202E</b>'}</SafeText>)
  expect(container).toHaveTextContent('<b>aU+202E</b>')
})

test.each([
  [{ summary: 'Refund €42.10 to order 1182.' }, 'Refund €42.10 to order 1182?'],
  [{ title: 'Refund an order' }, 'Allow Refund an order to run?'],
  [{ label: { label: 'order 1182', hasMore: false } }, 'Allow search order 1182 to run?'],
  [{ args: { filePath: 'logs/build.log', force: true } }, 'Allow search logs/build.log to run?'],
  [{ args: { path: 'a', url: 'b' } }, 'Allow search to run?'],
])('a call with %j is asked as %j', (fields, name) => {
  render(<ApprovalCard call={sampleCall(fields)} />)
  expect(document.querySelector('[data-cg-part=title]')?.textContent).toBe(name)
})

test('a grant for the whole tool is never the one in view', () => {
  const suggestions = [{ rules: [{ action: 'allow' as const, tool: 'search' }] }]
  render(<ApprovalCard call={sampleCall({ suggestions })} />)
  expect(hasButton(/every search call/)).toBe(false)
})

test('Retry resends the answer that it names', async () => {
  const onRespond = vi.fn().mockReturnValueOnce({ accepted: false, code: 'unavailable' })
  render(<ApprovalCard call={sampleCall()} onRespond={onRespond} />)
  await choose('Always block every search call')
  await userEvent.click(button('Retry: Always block every search call'))
  expect(onRespond.mock.calls).toEqual(Array(2).fill([{ action: 'deny', scope: 'always', revision: 1 }]))
})

test('Retry names a grant that passed its warning, and is not offered for an answer that has no name', async () => {
  function Own(): ReactElement {
    const { respond } = useQuestion()
    return <button onClick={() => respond({ action: 'allow', args: { query: 'other' } })}>Own</button>
  }
  render(
    <Question.Root
      call={sampleCall({ warning: true })}
      onRespond={() => ({ accepted: false, code: 'unavailable' })}
    >
      <Own />
      <Question.StandingChoices />
    </Question.Root>,
  )
  await choose('Always allow every search call')
  await userEvent.click(button('Always allow'))
  expect(hasButton('Retry: Always allow every search call')).toBe(true)
  await userEvent.click(button('Own'))
  expect(screen.getByRole('alert')).toHaveTextContent('did not arrive')
  expect(hasButton(/Retry/)).toBe(false)
})

test('a backend’s own choices are shown, and the answer names the one chosen', async () => {
  const onRespond = vi.fn()
  const choices = [
    { id: 'mode', label: 'Accept all edits', action: 'allow' },
    { id: 'yes', label: 'Yes', action: 'allow', scope: 'once' },
    { id: 'never', label: 'Never', action: 'deny', scope: 'always' },
  ] as const
  render(
    <ApprovalCard call={{ name: 'edit', scopes: ['once'], choices: [...choices] }} onRespond={onRespond} />,
  )
  for (const name of ['Yes', 'Accept all edits', 'Deny']) await userEvent.click(button(name))
  await choose('Never')
  expect(onRespond.mock.calls.flat()).toEqual([
    { action: 'allow', choice: 'yes' },
    { action: 'allow', choice: 'mode' },
    { action: 'deny' },
    { action: 'deny', choice: 'never' },
  ])
})

test('someone who has approved sees who else must, and no control that would be refused', async () => {
  const approvals = [
    { id: 'me', at: 1 },
    { id: 'other', who: 'the team lead', at: 2 },
  ]
  const call = sampleCall({ approvers: 3, approvals, scopes: ['once'], actions: ['deny'] })
  render(
    <GateProvider gate={sampleGate([call], { person: 'me' })}>
      <ApprovalCard callKey={call.key} />
      <ConfirmDialog />
    </GateProvider>,
  )
  expect(screen.getByRole('status')).toHaveTextContent('Allowed by you and the team lead. 1 more person')
  await userEvent.click(button('More options'))
  expect([hasButton(/allow|edit/i), hasButton('Deny'), screen.queryByRole('dialog')]).toEqual([
    false,
    true,
    null,
  ])
})

test('a dialog says when the gate is offline, and its Stop can be the app’s own', async () => {
  const [gate, onStop] = [sampleGate([sampleCall()]), vi.fn()]
  render(
    <GateProvider gate={gate}>
      <ConfirmDialog onStop={onStop} />
    </GateProvider>,
  )
  act(() => gate.set({ connection: 'offline' }))
  await waitFor(() => expect(screen.getByRole('dialog')).toHaveTextContent('Offline'))
  await userEvent.click(button('Stop'))
  expect(onStop).toHaveBeenCalledOnce()
})
