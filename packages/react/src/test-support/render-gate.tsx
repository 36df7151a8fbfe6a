import { createGate, type CallEvent, type GateClient, type GateOptions, type Tool } from '@callgate/core'
import { shellMatcher } from '@callgate/core/shell'
import { act, render, screen } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { StrictMode, type ReactNode } from 'react'
import { onTestFinished } from 'vitest'
import { GateProvider, type GateProviderProps } from '../provider/gate-provider.js'
import { jsonClient } from './json-client.js'

/** The two ways in which components meet a gate, for `describe.each`. */
export const CLIENTS: [string, (gate: GateClient) => GateClient][] = [
  ['a gate in the page', (gate) => gate],
  ['a client whose state has been through JSON', jsonClient],
]

/** Finds a button by its whole name, or by a pattern. */
export const button = (name: string | RegExp): HTMLElement => screen.getByRole('button', { name })

/** Whether any button has the name. */
export const hasButton = (name: string | RegExp): boolean =>
  screen.queryAllByRole('button', { name }).length > 0

/** Presses a button in a question's menu. */
export async function choose(name: string | RegExp, question = 0): Promise<void> {
  await userEvent.click(screen.getAllByRole('button', { name: 'More options' })[question]!)
  await userEvent.click(button(name))
}

/** Opens the editor at its JSON. */
export async function editAsJson(question = 0): Promise<HTMLElement> {
  await choose('Edit', question)
  await userEvent.click(await screen.findByRole('button', { name: /JSON/ }))
  return screen.getByRole('textbox', { name: 'Arguments, as JSON' })
}

interface Options extends GateOptions, Omit<GateProviderProps, 'gate'> {
  client?(gate: GateClient): GateClient
}

/** Renders inside a real gate, whose tools record what they ran with. */
export function renderGate(
  ui: ReactNode,
  { client, strings, renderers, argumentViews, theme, ...options }: Options = {},
) {
  const ran: string[] = []
  const tool = (name: string, fields?: Partial<Tool>): Tool => ({
    name,
    handler: (text) => ran.push(`${name} ${text}`) && 'ok',
    ...fields,
  })
  const gate = createGate({
    matchers: [shellMatcher],
    ...options,
    tools: [
      tool('search'),
      tool('read', { kind: 'read' }),
      tool('write', {
        kind: 'write',
        validate: (args) => ((args as { path?: string }).path ? {} : { error: 'path is required' }),
      }),
      tool('shell', { kind: 'shell' }),
      tool('wipe', { confirmAlwaysAllow: 'This erases everything.' }),
      ...(options.tools ?? []),
    ],
  })
  const shown = client?.(gate) ?? gate
  const wrap = (children: ReactNode): ReactNode => (
    <StrictMode>
      <GateProvider gate={shown} {...{ strings, renderers, argumentViews, theme }}>
        {children}
      </GateProvider>
    </StrictMode>
  )
  const view = render(wrap(ui))
  onTestFinished(() => gate.dispose())

  /** Sends one model turn, and returns the keys of its calls once each has been decided. */
  async function turn(calls: [name: string, args?: unknown][], group?: string): Promise<string[]> {
    const before = gate.getCalls().length
    const events = calls.flatMap(([name, args = {}], index): CallEvent[] => [
      { type: 'start', ref: `${index}`, name },
      { type: 'end', ref: `${index}`, text: typeof args === 'string' ? args : JSON.stringify(args) },
    ])
    const added = () => gate.getCalls().slice(before)
    await act(async () => {
      gate.ingest(events, { group }).catch(() => {})
      do await new Promise((resolve) => setTimeout(resolve))
      while (added().length < calls.length || added().some(({ status }) => /streaming|deciding/.test(status)))
    })
    return added().map((call) => call.key)
  }

  return {
    gate,
    ran,
    turn,
    user: userEvent.setup(),
    call: async (name: string, args?: unknown): Promise<string> => (await turn([[name, args]]))[0] as string,
    statuses: () => gate.getCalls().map((call) => call.status),
    show: (children: ReactNode) => view.rerender(wrap(children)),
    container: view.container,
    unmount: view.unmount,
  }
}
