import { createGate, type GateClient } from '@callgate/core'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, screen, userEvent, waitFor, within } from 'storybook/test'
import { GateProvider } from '../provider/gate-provider.js'
import { settingsGate } from './test-support/settings-gate.js'
import { ToolSettings } from './tool-settings.js'

const meta = {
  title: 'Components/ToolSettings',
  component: ToolSettings,
  render: (args, { loaded }) => (
    <GateProvider gate={loaded.gate}>
      <ToolSettings {...args} />
    </GateProvider>
  ),
} satisfies Meta<typeof ToolSettings>
export default meta
type Story = StoryObj<typeof meta>

const on = (make: () => GateClient | Promise<GateClient>): Story => ({
  loaders: async () => ({ gate: await make() }),
})

const option = (tool: string, name: string): HTMLElement =>
  within(screen.getByRole('radiogroup', { name: `Mode of ${tool}` })).getByRole('radio', { name })

/** A real gate: the choices made here take effect. */
export const Default: Story = on(async () => {
  const gate = await settingsGate()
  await gate.setMode('read_file', 'always-allow')
  return gate
})

export const Searching: Story = {
  ...on(settingsGate),
  async play({ canvas }) {
    await userEvent.type(canvas.getByRole('searchbox', { name: 'Search tools' }), 'tracker close_')
    await expect(canvas.getByText('1 tool found')).toBeVisible()
  },
}

/** An administrator's entries are locked, with the reason. */
export const Managed: Story = on(() =>
  settingsGate({
    modes: { 'tracker/list_issues': 'disabled' },
    managed: {
      deny: ['delete_file'],
      ask: ['tracker/close_issue'],
      reason: 'Ask the help desk for an exception.',
    },
  }),
)

export const DangerousTool: Story = {
  ...on(settingsGate),
  parameters: { docs: { story: { inline: false, height: '520px' } } },
  async play() {
    await userEvent.click(option('delete_file', 'Always allow'))
    await expect(await screen.findByRole('alertdialog')).toHaveTextContent(
      'Deleted files cannot be brought back.',
    )
  },
}

export const StorageFull: Story = on(() =>
  settingsGate({
    storage: {
      getItem: () => null,
      setItem: () => Promise.reject(new Error('The quota has been exceeded.')),
      removeItem() {},
    },
  }),
)

export const ChangeRefused: Story = {
  ...on(async () => ({
    ...(await settingsGate()),
    setMode: async () => ({ accepted: false, code: 'unavailable' }),
  })),
  async play({ canvas }) {
    await userEvent.click(option('read_file', 'Disabled'))
    await waitFor(() => expect(canvas.getByRole('alert')).toHaveTextContent('did not arrive'))
  },
}

export const NoTools: Story = on(() => createGate({}))
