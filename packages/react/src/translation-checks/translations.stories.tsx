import type { Call, GateState } from '@callgate/core'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState, type ReactElement } from 'react'
import { expect, screen, userEvent } from 'storybook/test'
import { arabic } from '../../examples/translations/arabic.js'
import { german } from '../../examples/translations/german.js'
import { GateProvider, ToolCallList, ToolSettings } from '../index.js'
import { sampleCall, STATUSES } from '../test-support/sample-calls.js'
import { sampleGate } from '../test-support/sample-gate.js'

const LANGUAGES = {
  de: { strings: german, dir: 'ltr', mark: 'Model-translated into German' },
  ar: { strings: arabic, dir: 'rtl', mark: 'Model-translated into Arabic' },
}

const rule = { action: 'allow', tool: 'shell', match: { command: { command: 'git push' } } } as const

const CALLS: Partial<Call>[] = [
  ...['a', 'b', 'c'].map((file) => ({
    name: 'read_file',
    kind: 'read',
    status: 'succeeded' as const,
    args: { path: `src/${file}.ts` },
  })),
  ...STATUSES.filter((status) => !['pending', 'failed'].includes(status)).map((status) => ({
    status,
    args: { query: 'TODO' },
    ...(status === 'denied' && { decision: { action: 'deny', by: 'person' } as const }),
  })),
  {
    turn: 'together',
    name: 'shell',
    kind: 'shell',
    warning: true,
    args: { command: 'npm test && git push', timeout: 120 },
    uncovered: [{ argument: 'command', start: 12, end: 20 }],
    suggestions: [{ rules: [rule] }],
  },
  {
    turn: 'together',
    name: 'edit_file',
    args: { path: 'src/limits.ts', old_string: 'const retries = 1', new_string: 'const retries = 3' },
  },
]

const SETTINGS: Partial<GateState> = {
  tools: [
    { id: 'shell', name: 'shell', mode: 'confirm', warning: true, registered: true },
    { id: 'read_file', name: 'read_file', kind: 'read', mode: 'always-allow', registered: true },
    {
      id: 'deploy',
      name: 'deploy',
      providerName: 'CI',
      mode: 'disabled',
      lock: 'managed-deny',
      claims: ['destructive'],
      registered: true,
    },
  ],
  rules: [{ action: 'deny', tool: 'read_file', match: { path: { path: 'secrets' } } }],
  grants: [{ id: '1', at: 1, scope: 'session', rule }],
}

interface TranslatedProps {
  language: keyof typeof LANGUAGES
  show: 'calls' | 'settings'
}

function Translated({ language, show }: TranslatedProps): ReactElement {
  const { strings, dir, mark } = LANGUAGES[language]
  const [gate] = useState(() =>
    sampleGate(
      CALLS.map((fields, index) => sampleCall({ key: `call-${index}`, ...fields })),
      SETTINGS,
    ),
  )
  return (
    <>
      <p lang="en" style={{ marginTop: 0 }}>
        {mark}
      </p>
      <div lang={language} dir={dir}>
        <GateProvider gate={gate} strings={strings}>
          {show === 'calls' ? <ToolCallList /> : <ToolSettings />}
        </GateProvider>
      </div>
    </>
  )
}

/** Every string replaced through `strings`. Both translations are model-translated, and unchecked. */
const meta = {
  title: 'Translations',
  component: Translated,
  argTypes: {
    language: { control: 'inline-radio', options: ['de', 'ar'] },
    show: { control: 'inline-radio', options: ['calls', 'settings'] },
  },
} satisfies Meta<typeof Translated>
export default meta
type Story = StoryObj<typeof meta>

export const German: Story = { name: 'German (model-translated)', args: { language: 'de', show: 'calls' } }

export const GermanSettings: Story = {
  name: 'German settings (model-translated)',
  args: { language: 'de', show: 'settings' },
}

/** The layout mirrors. Commands, paths and diffs still read left to right. */
export const Arabic: Story = {
  name: 'Arabic (model-translated)',
  args: { language: 'ar', show: 'calls' },
  async play({ canvas }) {
    const left = (name: string): number =>
      canvas.getAllByRole('button', { name })[0]!.getBoundingClientRect().left
    await expect(left(arabic.allow)).toBeGreaterThan(left(arabic.deny))
    await expect(getComputedStyle(canvas.getAllByRole('mark')[0]!).direction).toBe('ltr')
  },
}

export const ArabicSettings: Story = {
  name: 'Arabic settings (model-translated)',
  args: { language: 'ar', show: 'settings' },
}

/** A dialog takes its direction and language with it through the portal. */
export const ArabicDialog: Story = {
  name: 'Arabic dialog (model-translated)',
  args: { language: 'ar', show: 'settings' },
  parameters: { docs: { story: { inline: false, height: '520px' } } },
  async play({ canvas }) {
    await userEvent.click(canvas.getAllByRole('radio', { name: arabic.mode('always-allow') })[1]!)
    const dialog = await screen.findByRole('alertdialog')
    await expect(dialog.matches(':dir(rtl):lang(ar)')).toBe(true)
    await expect(dialog).toHaveTextContent(arabic.genericWarning)
  },
}
