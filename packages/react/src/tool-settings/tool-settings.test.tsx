import type { GateClient, GateOptions } from '@callgate/core'
import { act, render, screen, waitFor, within } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { describe, expect, onTestFinished, test } from 'vitest'
import { GateProvider } from '../provider/gate-provider.js'
import { button, CLIENTS, hasButton } from '../test-support/render-gate.js'
import { settingsGate } from './test-support/settings-gate.js'
import { ToolSettings } from './tool-settings.js'

const modes = (tool: string) =>
  within(screen.getByRole('radiogroup', { name: tool === 'Default' ? tool : `Mode of ${tool}` }))
const pick = (tool: string, name: string) => userEvent.click(modes(tool).getByRole('radio', { name }))
const expectMode = (tool: string, mode: string) =>
  waitFor(() => expect(modes(tool).getByRole('radio', { checked: true })).toHaveTextContent(mode))
const listed = (): string[] =>
  screen.queryAllByRole('radiogroup', { name: /^Mode of/ }).map((group) => group.ariaLabel!.slice(8))
const answerWarning = async (name: string) =>
  userEvent.click(within(await screen.findByRole('alertdialog')).getByRole('button', { name }))

describe.each(CLIENTS)('with %s', (_, toClient) => {
  async function show(options?: GateOptions, overrides?: Partial<GateClient>) {
    const gate = await settingsGate(options)
    onTestFinished(() => gate.dispose())
    render(
      <GateProvider gate={{ ...toClient(gate), ...overrides }}>
        <ToolSettings />
      </GateProvider>,
    )
    return gate
  }

  test('tools are grouped by provider, with what a provider claims marked as a claim', async () => {
    await show()
    const tracker = screen.getByRole('list', { name: 'Tracker' })
    expect(within(tracker).getAllByRole('radiogroup')).toHaveLength(2)
    expect(tracker).toHaveTextContent('Tracker says that this tool only reads')
    expect(within(screen.getByRole('list', { name: 'Built in' })).getAllByRole('radiogroup')).toHaveLength(3)
  })

  test.each([
    ['DELETE', ['delete_file']],
    ['tracker close_', ['close_issue']],
    ['replaces', ['write_file']],
    ['secrets', ['read_file']],
    ['.*', []],
  ])('searching for %j finds %j', async (query, tools) => {
    await show()
    await userEvent.type(screen.getByRole('searchbox'), query)
    expect(listed()).toEqual(tools)
    expect(screen.getByText(tools.length ? '1 tool found' : 'No tool matches.')).toBeVisible()
  })

  test('a mode is stored under the tool’s id, and Reset goes back to the default', async () => {
    const gate = await show()
    await pick('close_issue', 'Disabled')
    await expectMode('close_issue', 'Disabled')
    expect(gate.getTools().map((tool) => tool.name)).not.toContain('close_issue')
    await userEvent.click(button('Reset the mode of close_issue'))
    await expectMode('close_issue', 'Ask')
    expect(hasButton(/^Reset/)).toBe(false)
  })

  test('the default reaches neither a dangerous tool nor one with a mode of its own', async () => {
    await show()
    await pick('write_file', 'Ask')
    await pick('Default', 'Always allow')
    await expectMode('read_file', 'Always allow')
    await expectMode('write_file', 'Ask')
    await expectMode('delete_file', 'Ask')
  })

  test('always allowing a dangerous tool passes its warning', async () => {
    await show()
    await pick('delete_file', 'Always allow')
    expect(screen.getByRole('alertdialog')).toHaveTextContent('Deleted files cannot be brought back.')
    await answerWarning('Cancel')
    await expectMode('delete_file', 'Ask')
    await pick('delete_file', 'Always allow')
    await answerWarning('Always allow')
    await expectMode('delete_file', 'Always allow')
  })

  test('a reset that would bring back the host’s always-allow passes the warning too', async () => {
    const gate = await show({ modes: { delete_file: 'always-allow' } })
    await pick('delete_file', 'Ask')
    await userEvent.click(await screen.findByRole('button', { name: 'Reset the mode of delete_file' }))
    await screen.findByRole('alertdialog')
    expect(gate.store.getState().tools.find((tool) => tool.id === 'delete_file')!.mode).toBe('confirm')
    await answerWarning('Always allow')
    await expectMode('delete_file', 'Always allow')
  })

  test('arrow keys move between modes without choosing one', async () => {
    const gate = await show()
    const { grants } = gate.store.getState()
    modes('read_file').getByRole('radio', { checked: true }).focus()
    await userEvent.keyboard('{ArrowLeft}{ArrowLeft}')
    expect(gate.store.getState().grants).toEqual(grants)
    await userEvent.keyboard(' ')
    await expectMode('read_file', 'Disabled')
  })

  test('the person’s rule is revoked and focus stays near; the host’s cannot be', async () => {
    const gate = await show()
    await userEvent.click(button('Revoke Allow writes in src/'))
    await screen.findByText('Rule revoked.')
    expect(gate.store.getState().grants.map((grant) => grant.scope)).toEqual(['session'])
    expect(modes('write_file').getByRole('radio', { checked: true })).toHaveFocus()
    const hostRules = screen.getByRole('list', { name: 'Rules for read_file' })
    expect(hostRules).toHaveTextContent('Block reads in secrets/ Set by this app')
    expect(within(hostRules).queryByRole('button')).toBeNull()
  })

  test('a rule stays in reach after its tool has gone', async () => {
    const gate = await show()
    await act(async () => gate.setTools([]))
    expect(screen.getAllByRole('button', { name: /^Revoke/ })).toHaveLength(2)
    expect(screen.getByRole('list', { name: 'Rules for read_file' })).toBeVisible()
  })

  test('managed entries are locked with the reason, though a tool that must ask can be disabled', async () => {
    await show({ managed: { deny: ['delete_file'], ask: ['read_file'], reason: 'Ask the help desk.' } })
    expect(screen.getByRole('radiogroup', { name: 'Mode of delete_file' })).toHaveAccessibleDescription(
      'Disabled by your administrator. Ask the help desk.',
    )
    await pick('delete_file', 'Always allow')
    await pick('read_file', 'Always allow')
    await expectMode('delete_file', 'Disabled')
    await expectMode('read_file', 'Ask')
    await pick('read_file', 'Disabled')
    await expectMode('read_file', 'Disabled')
  })

  test('each refused change says so, with the gate’s reason', async () => {
    const refuse = async () => ({ accepted: false, code: 'unavailable', reason: 'No connection.' }) as const
    await show({}, { setMode: refuse, revoke: refuse })
    await pick('Default', 'Disabled')
    await pick('read_file', 'Disabled')
    await userEvent.click(button('Revoke Allow writes in src/'))
    await waitFor(() =>
      expect(screen.getAllByRole('alert').map((alert) => alert.textContent)).toEqual(
        Array(3).fill('The change did not arrive. Try again.No connection.'),
      ),
    )
    await expectMode('read_file', 'Ask')
  })
})
