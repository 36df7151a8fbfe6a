import type { Meta } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import * as examples from '../../examples/stories/workspace.js'
import { ToolSettings } from '../index.js'
import { example, press } from '../test-support/example.js'

export default { title: 'Components/ToolSettings/Workspace', component: ToolSettings } satisfies Meta

/** Each card says what its command touches, and offers what it still needs. */
export const Questions = example(examples.Project)

/** Grants that cross tools are listed apart from any one tool. */
export const Granted = example(examples.Project, {
  async play({ canvas }) {
    await press(/^Allow reading, edits and npm test in this project/)
    await expect(await canvas.findByRole('list', { name: 'Project files' })).toBeVisible()
  },
})
