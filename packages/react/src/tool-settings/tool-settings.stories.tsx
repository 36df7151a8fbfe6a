import type { Meta } from '@storybook/react-vite'
import { expect, screen, userEvent, within } from 'storybook/test'
import * as examples from '../../examples/stories/tool-settings.js'
import { ToolSettings } from '../index.js'
import { example, press } from '../test-support/example.js'

export default {
  title: 'Components/ToolSettings',
  component: ToolSettings,
  parameters: { parts: ['ToolSettings'] },
} satisfies Meta

const choose = (tool: string, name: string): Promise<void> =>
  userEvent.click(
    within(screen.getByRole('radiogroup', { name: `Mode of ${tool}` })).getByRole('radio', { name }),
  )

/** The choices made here take effect. Write a file, give a standing allow, and revoke it below. */
export const Default = example(examples.Default)

/** After Revoke, the same call asks again. */
export const Revoking = example(examples.Default, {
  async play({ canvas }) {
    await press('Write a file')
    await press(/^Always allow/)
    await press(/^Revoke/)
    await press('Write a file')
    await expect(await canvas.findByRole('button', { name: 'Deny' })).toBeVisible()
  },
})

export const Searching = example(examples.Default, {
  async play({ canvas }) {
    await userEvent.type(canvas.getByRole('searchbox', { name: 'Search tools' }), 'tracker close_')
    await expect(await canvas.findByText('1 tool found')).toBeVisible()
  },
})

/** An administrator's entries are locked, with the reason. */
export const Managed = example(examples.Managed)

/** Choose Always allow for `delete_file`: its warning comes first. */
export const DangerousTool = example(examples.Default, {
  async play() {
    await choose('delete_file', 'Always allow')
    await expect(await screen.findByRole('alertdialog')).toHaveTextContent('cannot be brought back')
  },
})

/** Change a mode: the page says that the choice could not be saved. */
export const StorageFull = example(examples.StorageFull, {
  async play({ canvas }) {
    await choose('read_file', 'Disabled')
    await expect(await canvas.findByText(/quota has been exceeded/)).toBeVisible()
  },
})

export const NoTools = example(examples.NoTools)
