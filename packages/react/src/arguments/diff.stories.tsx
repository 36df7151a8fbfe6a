import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { Diff } from './diff.js'

const BEFORE = `// Gives up after three tries.
export async function retry(call) {
  return new Retry('send', 3).run(call.task)
}
`

const meta = {
  title: 'Parts/Diff',
  tags: ['!dev', '!autodocs'],
  component: Diff,
  args: { path: 'src/retry.js', before: BEFORE, after: BEFORE.replace('three', 'five').replace('3', '5') },
  decorators: [
    (Story) => (
      <div data-cg-root="">
        <Story />
      </div>
    ),
  ],
  play: ({ canvasElement }) =>
    waitFor(() => expect(canvasElement.querySelector('[data-cg-tint]')).not.toBeNull()),
} satisfies Meta<typeof Diff>
export default meta
type Story = StoryObj<typeof meta>

export const Replaced: Story = { args: { replaces: true } }
export const Created: Story = { args: { before: null } }
export const Deleted: Story = { args: { after: null } }
